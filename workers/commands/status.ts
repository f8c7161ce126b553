import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Run } from "#lib/db/operations/queries.ts";
import type { IncompleteGames } from "#lib/db/operations/schema.ts";
import { queryStatus, type Status } from "#lib/db/operations/status.ts";
import { readTransaction } from "#lib/db/transaction.ts";
import { describeIncomplete } from "#lib/feeds/archive-gaps.ts";
import { formatCount, formatMoment } from "#lib/format/format.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { healthOf } from "#lib/site/health.ts";
import { describeProgress, runTitle } from "#lib/site/status-words.ts";
import { describeDrift } from "#lib/validation/drift.ts";
import { checkArchive } from "#workers/ingest/check-archive.ts";
import { withDatabase } from "#workers/runtime/database.ts";
import { NEEDS_ATTENTION } from "#workers/runtime/exit.ts";
import { firstFew } from "#workers/runtime/first-few.ts";
import { readSettings, type Settings } from "#workers/runtime/settings.ts";
import { feedLines } from "./feed-lines.ts";
import { explainUnpublished } from "./unpublished.ts";

const describeRun = (run: Run) =>
  `${runTitle(run)}, started ${formatMoment(run.startedAt)}: ${run.outcome}${run.error ? `: ${run.error}` : ""}`;

function section(title: string, lines: string[], whenEmpty: string): string {
  return [title, ...(lines.length > 0 ? lines : [whenEmpty])].join("\n  ");
}

/** The first few of `total` things, and what to do about them. */
function listed(lines: string[], total: number, remedy: string): string[] {
  return total === 0 ? [] : [...firstFew(lines, total), remedy];
}

function gameSection(title: string, games: IncompleteGames | undefined, remedy: string): string {
  const lines = (games?.first ?? []).map(describeIncomplete);
  return section(title, listed(lines, games?.total ?? 0, remedy), games ? "None" : "Not checked yet");
}

function describeStatus(status: Status, whyUnpublished: string): string {
  const { leagues, feeds, workers, nextRun, progress, runs, failures, setAside, archive } = status;
  const health = healthOf(status);
  const published = leagues.flatMap(({ league, games, dataThrough, release, publishedAt, drift }) => [
    `${LEAGUES[league].name}: ${formatCount(games, "game")} through ${dataThrough}, release ${release}, published ${formatMoment(publishedAt)}`,
    `  ${drift.state === "alarm" ? "DRIFT ALARM. " : ""}${describeDrift(drift)}`,
  ]);
  const work = [
    `Last run: ${runs[0] ? describeRun(runs[0]) : "none in the last week"}`,
    `Next run: ${nextRun ? `${formatMoment(nextRun)} (${formatCount(workers, "worker")} running)` : "none, as no worker is running"}`,
    ...progress.map((step) => `Under way: ${step.label}, ${describeProgress(step)}`),
  ];
  const files = setAside.latest.map(({ path, cause }) => `${path}: ${cause}`);
  return [
    health.status === "ok" ? "Nothing needs attention" : section("Needs attention", health.problems, ""),
    section("Data", published, `Nothing is published; ${whyUnpublished}`),
    section("Feeds", feeds.flatMap(feedLines), 'Never fetched. Run "slotline sync", or start with --live.'),
    section("Work", work, ""),
    section("Failures", failures.map(describeRun), "None"),
    section(
      "Files set aside",
      listed(files, setAside.total, "Mend or delete them, then run any import."),
      "None",
    ),
    gameSection(
      "Games waiting for a file",
      archive?.waiting,
      "Import what they lack, or delete their other files from the archive.",
    ),
    gameSection(
      "Games missing from the archive",
      archive?.missing,
      "Put archive/ back from an earlier backup, or import their files again. Until then, keep that backup.",
    ),
  ].join("\n\n");
}

/** With an outside Postgres, `status` may be run away from the site's home, where no archive is to be expected. */
function isSiteHome({ DATABASE_URL, SLOTLINE_HOME }: Settings): boolean {
  return !DATABASE_URL || existsSync(join(SLOTLINE_HOME, "releases"));
}

export async function run({ json }: { json?: boolean }): Promise<void> {
  await withDatabase(async (db) => {
    const settings = readSettings();
    if (isSiteHome(settings)) await checkArchive({ db, home: settings.SLOTLINE_HOME });
    const status = await readTransaction(db, (tx) => queryStatus(tx));
    const health = healthOf(status);
    const why = !json && status.leagues.length === 0 ? await explainUnpublished(db) : "";
    console.log(json ? JSON.stringify({ ...health, ...status }, null, 2) : describeStatus(status, why));
    if (health.status === "attention") process.exitCode = NEEDS_ATTENTION;
  });
}
