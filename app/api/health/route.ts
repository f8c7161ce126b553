import { isDatabaseAway } from "#lib/db/away.ts";
import { concerns, queryStatus } from "#lib/db/queries/status.ts";
import { readSite } from "#lib/db/read.ts";

export const dynamic = "force-dynamic";

const headers = { "Cache-Control": "no-store" };

/** Anyone can read this, so it leaves out error messages and paths; `slotline status` has them. */
export async function GET() {
  try {
    const status = await readSite((db) => queryStatus(db));
    const { leagues, workers, nextRun, progress, runs, setAside } = status;
    const problems = concerns(status);
    const [last] = runs;
    return Response.json(
      {
        status: problems.length > 0 ? "attention" : "ok",
        problems,
        leagues: leagues.map((league) => ({ ...league, drift: league.drift.state })),
        workers,
        lastRun: last ? { ...last, error: undefined } : null,
        nextRun,
        progress,
        filesSetAside: setAside.total,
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
