import { describeProgress } from "#lib/db/progress-report.ts";
import { feedLines } from "#lib/db/queries/feeds.ts";
import type { Run } from "#lib/db/queries/operations.ts";
import { concerns, queryStatus, runTitle, type Status } from "#lib/db/queries/status.ts";
import { readTransaction } from "#lib/db/transaction.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { describeDrift } from "#lib/metrics/drift.ts";
import { formatCount, formatMoment } from "#lib/metrics/format.ts";
import { withDatabase } from "#workers/runtime/database.ts";
import { NEEDS_ATTENTION } from "#workers/runtime/exit.ts";
import { explainUnpublished } from "./unpublished.ts";

const describeRun = (run: Run) =>
  `${runTitle(run)}, started ${formatMoment(run.startedAt)}: ${run.outcome}${run.error ? `: ${run.error}` : ""}`;

function section(title: string, lines: string[], whenEmpty: string): string {
  return [title, ...(lines.length > 0 ? lines : [whenEmpty])].join("\n  ");
}

function describeStatus(status: Status, whyUnpublished: string): string {
  const { leagues, feeds, workers, nextRun, progress, runs, failures, setAside } = status;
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
  if (setAside.total > files.length) files.push(`and ${setAside.total - files.length} more`);
  return [
    section("Data", published, `Nothing is published; ${whyUnpublished}`),
    section("Feeds", feeds.flatMap(feedLines), 'Never fetched. Run "slotline sync", or start with --live.'),
    section("Work", work, ""),
    section("Failures", failures.map(describeRun), "None"),
    section("Files set aside", files, "None"),
  ].join("\n\n");
}

export async function run({ json }: { json?: boolean }): Promise<void> {
  await withDatabase(async (db) => {
    const status = await readTransaction(db, (tx) => queryStatus(tx));
    const why = !json && status.leagues.length === 0 ? await explainUnpublished(db) : "";
    console.log(json ? JSON.stringify(status, null, 2) : describeStatus(status, why));
    if (concerns(status).length > 0) process.exitCode = NEEDS_ATTENTION;
  });
}
