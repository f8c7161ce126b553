import { rmSync } from "node:fs";
import { join } from "node:path";
import { groups } from "d3-array";
import { readSetAsidePaths, replaceSetAside } from "#lib/db/imports/write.ts";
import { takeLock, type Writer, withSessionLock, writeTransaction } from "#lib/db/transaction.ts";
import { adapterOf } from "#lib/feeds/adapters.ts";
import { archiveRoot, listArchive } from "#lib/feeds/archive.ts";
import type { SetAsideFile } from "#lib/feeds/errors.ts";
import { fileHolding, findFiles } from "#lib/feeds/find-files.ts";
import { isNamedAsTable } from "#lib/feeds/formats.ts";
import type { Stated } from "#lib/feeds/peers/stated.ts";
import { isFormat, isSchedule } from "#lib/feeds/season-files.ts";
import { markImport } from "#lib/feeds/unfinished-imports.ts";
import { type InputFile, looseFile, Unpacker } from "#lib/feeds/unpack.ts";
import { LEAGUE_IDS } from "#lib/hockey/league.ts";
import type { JobContext } from "#workers/context.ts";
import { type GamesImported, importGameFiles } from "./import-games.ts";
import { importLeagueFiles } from "./import-league-files.ts";
import { holdsPeerTable, importPeerFiles, type PeerFileOutcome } from "./import-peers.ts";
import type { IdentifiedFile } from "./import-tasks.ts";
import { inBatches, type RunTask, withTaskRunner } from "./import-threads.ts";

export interface ImportSummary extends GamesImported {
  peerFiles: PeerFileOutcome[];
  /** How many files of each were read. */
  schedules: number;
  formats: number;
  /** Files that hold nothing to import, such as a README or a box score. */
  passedOver: string[];
}

/** The files to read: those set aside before and not asked for now, then those asked for, with bundles unpacked. */
async function gather(tx: Writer, unpacker: Unpacker, files: readonly string[]) {
  const isAsked = new Set<string | null>(files);
  const retriedPaths = new Set<string>();
  const [retried, asked]: InputFile[][][] = [[], []];
  for (const [holder, paths] of groups(await readSetAsidePaths(tx), fileHolding)) {
    if (holder === null || isAsked.has(holder)) continue;
    for (const path of paths) retriedPaths.add(path);
    // Only these of a bundle's files: its others went in, and may since have been replaced.
    retried.push(await unpacker.filesIn(looseFile(holder), paths.includes(holder) ? undefined : paths));
  }
  for (const path of files) asked.push(await unpacker.filesIn(looseFile(path)));
  return { retried: retried.flat(), asked: asked.flat(), retriedPaths };
}

/** Sorts files by what they hold, keeping their order. */
async function sortOut(files: readonly InputFile[], run: RunTask) {
  const paths = files.map(({ path }) => path);
  const tables = new Set(paths.filter(isNamedAsTable));
  const replies = new Map<string, IdentifiedFile>();
  await inBatches(
    paths.filter((path) => !tables.has(path)),
    async (batch) => {
      for (const file of await run("identifyFiles", batch)) replies.set(file.path, file);
    },
  );
  const identified = paths.flatMap((path) => replies.get(path) ?? []);
  const setAside: SetAsideFile[] = [];
  for (const { path, cause } of identified.filter((file) => file.kind === "refused")) {
    if (await holdsPeerTable(path)) tables.add(path);
    else setAside.push({ path, cause });
  }
  return { identified, tables, setAside };
}

/**
 * Takes files, folders and bundles into the archive and the database, in one transaction. Of two files for
 * the same thing, the later in `paths` wins. Files set aside by earlier imports are tried again too.
 * So is the whole archive, after an import that did not finish.
 * `flags` say what peers' files among `paths` do not.
 */
export async function importFiles(
  context: JobContext,
  paths: readonly string[],
  flags: Stated = {},
): Promise<ImportSummary> {
  const found = findFiles(paths);
  const root = archiveRoot(context.home);
  const scratch = join(context.home, ".unpacked");
  const clearScratch = () => rmSync(scratch, { recursive: true, force: true });

  async function importAll(tx: Writer, unconfirmed: ReturnType<typeof listArchive>): Promise<ImportSummary> {
    const unpacker = new Unpacker(scratch);
    const { retried, asked, retriedPaths } = await gather(tx, unpacker, found.files);
    const all = [...retried, ...asked];
    const shownAs = new Map(all.map((file) => [file.path, file.shownAs]));
    const shown = <File extends { path: string }>(file: File) => ({
      ...file,
      path: shownAs.get(file.path) ?? file.path,
    });

    return withTaskRunner(unconfirmed.length + all.length, async (run) => {
      const sorted = await sortOut(all, run);
      const { identified, tables } = sorted;
      const peerFiles = all
        .map((file, at) => ({ ...file, flags: at < retried.length ? {} : flags }))
        .filter(({ path }) => tables.has(path));
      const leagueFiles = [...unconfirmed, ...identified].filter((file) => file.kind === "league");
      const gameFiles = identified.filter((file) => file.kind === "game");
      const unused = identified.filter((file) => file.kind === "unused").map((file) => shown(file).path);

      const bios = await importLeagueFiles(tx, root, leagueFiles);
      const calendars = leagueFiles.filter(({ league, name }) => name === adapterOf(league).calendar);
      const reread = new Set([...calendars, ...unconfirmed].map(({ league }) => league));
      const games = await importGameFiles(context, tx, run, gameFiles, reread);

      const peers = await importPeerFiles(tx, root, peerFiles);

      const steps = [found, unpacker, sorted, bios, games, peers];
      const failed = steps.flatMap((step) => step.setAside).map(shown);
      await replaceSetAside(tx, failed);
      return {
        ...games,
        peerFiles: peers.files.map(shown),
        schedules: leagueFiles.filter(isSchedule).length,
        formats: leagueFiles.filter(isFormat).length,
        leagues: LEAGUE_IDS.filter((league) => [...games.leagues, ...bios.revised].includes(league)),
        setAside: failed
          .filter(({ path }) => !retriedPaths.has(path))
          .sort((a, b) => (a.path < b.path ? -1 : 1)),
        passedOver: [...found.passedOver, ...unpacker.passedOver, ...unused].sort(),
      };
    });
  }

  async function markAndImport(tx: Writer) {
    await takeLock(tx, "import");
    const mark = await markImport(root);
    // An import that was killed may have left some.
    clearScratch();
    const summary = await importAll(tx, mark.followsUnfinished ? listArchive(root) : []).finally(
      clearScratch,
    );
    await mark.settle();
    return { summary, mark };
  }

  // The transaction's lock ends with the commit, and an import let in then would find this one's marker.
  return withSessionLock(context.db, "import marker", async () => {
    const { summary, mark } = await writeTransaction(context.db, markAndImport);
    mark.finish();
    return summary;
  });
}
