import { rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { archiveRoot } from "#lib/feeds/archive.ts";
import { describeIncomplete } from "#lib/feeds/archive-gaps.ts";
import type { Stated } from "#lib/feeds/peers/stated.ts";
import { unfinishedImports } from "#lib/feeds/unfinished-imports.ts";
import { formatCount, formatNumber } from "#lib/format/format.ts";
import { DEMO } from "#lib/sim/options.ts";
import type { JobContext } from "#workers/context.ts";
import { checkArchive } from "#workers/ingest/check-archive.ts";
import { writeSimulatedArchive } from "#workers/ingest/demo.ts";
import { type ImportSummary, importFiles } from "#workers/ingest/import-files.ts";
import { hasStaleGames } from "#workers/ingest/import-games.ts";
import { firstFew } from "#workers/runtime/first-few.ts";
import { needsRestoring } from "#workers/runtime/restoring.ts";

/** Of the games that wait, and of the files passed over. */
const MOST_NAMED = 10;

/** Takes in what an import that was stopped had already archived, and games that an older parser read. */
export async function catchUpWithArchive(context: JobContext): Promise<void> {
  const wasStopped = unfinishedImports(archiveRoot(context.home)).length > 0;
  if (wasStopped || (await hasStaleGames(context))) await takeIn(context, []);
}

/** Imports files and logs what became of them. A database that was deleted is first refilled from the archive. */
export async function takeIn(
  context: JobContext,
  paths: string[],
  flags: Stated = {},
): Promise<ImportSummary> {
  const { home, log } = context;
  const restoring = await needsRestoring(context);
  if (restoring) log.info("The database has no games: filling it from the archive");
  const summary = await importFiles(context, restoring ? [archiveRoot(home), ...paths] : paths, flags);
  await checkArchive(context);
  for (const { path, cause } of summary.setAside) log.warn({ path, cause }, `Set aside ${path}: ${cause}`);
  log.info(describeImport(summary));
  return summary;
}

const named = (names: readonly string[]) => firstFew(names.slice(0, MOST_NAMED), names.length).join("; ");

export function describeImport({
  imported,
  unchanged,
  skipped,
  waiting,
  peerFiles,
  schedules,
  formats,
  setAside,
  passedOver,
}: ImportSummary): string {
  const others = {
    unchanged,
    "skipped as preseason or unfinished": skipped,
    [`waiting for their other files (${named(waiting.map(describeIncomplete))})`]: waiting.length,
  };
  const counts = Object.entries(others)
    .filter(([, count]) => count > 0)
    .map(([what, count]) => `${formatNumber(count)} ${what}`);
  for (const [what, count] of Object.entries({
    schedule: schedules,
    "season format": formats,
    "peer file": peerFiles.length,
  }))
    if (count > 0) counts.push(`${formatCount(count, what)} read`);
  if (setAside.length > 0) counts.push(`${formatCount(setAside.length, "file")} set aside`);
  if (passedOver.length > 0) {
    const names = named(passedOver.map((path) => basename(path)));
    counts.push(`${formatCount(passedOver.length, "file")} passed over as neither game nor table (${names})`);
  }
  return [`${formatCount(imported, "game")} imported`, ...counts].join(", ");
}

/** The demo league arrives as feed files, like any other. */
export async function importDemo(context: JobContext): Promise<void> {
  const folder = join(context.home, "demo-files");
  const progress = context.progress("Playing the demo league", DEMO.seasons * DEMO.games, "demo");
  await writeSimulatedArchive(folder, DEMO, () => progress.advance());
  progress.finish();
  await takeIn(context, [folder]);
  await rm(folder, { recursive: true });
}
