import { isDatabaseAway } from "#lib/db/away.ts";
import { queryStatus } from "#lib/db/operations/status.ts";
import { readSite } from "#lib/db/read.ts";
import { healthOf } from "#lib/site/health.ts";

export const dynamic = "force-dynamic";

const headers = { "Cache-Control": "no-store" };

/**
 * Anyone can read this, so it leaves out error messages and paths; `slotline status` has them.
 * `attention` answers 200: a restart mends none of its causes, so it must not fail a container's health check.
 */
export async function GET() {
  try {
    const status = await readSite((db) => queryStatus(db));
    const { leagues, workers, nextRun, progress, runs, setAside, archive } = status;
    const [last] = runs;
    return Response.json(
      {
        ...healthOf(status),
        leagues: leagues.map((league) => ({ ...league, drift: league.drift.state })),
        workers,
        lastRun: last ? { ...last, error: undefined } : null,
        nextRun,
        progress,
        filesSetAside: setAside.total,
        gamesWaiting: archive?.waiting.total ?? null,
        gamesMissingFromArchive: archive?.missing.total ?? null,
        archiveCheckedAt: archive?.checkedAt ?? null,
      },
      { headers },
    );
  } catch (error) {
    if (!isDatabaseAway(error)) throw error;
    return Response.json(
      { status: "unavailable", problems: ["the database is not answering"] },
      { status: 503, headers: { ...headers, "Retry-After": "5" } },
    );
  }
}
