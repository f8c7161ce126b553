import { rmSync } from "node:fs";
import { join } from "node:path";
import { groups } from "d3-array";
import { takeLock, type Writer, writeTransaction } from "#lib/db/transaction.ts";
import { readSetAsidePaths, replaceSetAside } from "#lib/db/writers/games.ts";
import { ADAPTERS, identifyByName } from "#lib/feeds/adapters.ts";
import { archiveRoot, listArchive } from "#lib/feeds/archive.ts";
import type { SetAsideFile } from "#lib/feeds/errors.ts";
import { fileHolding, findFiles } from "#lib/feeds/find-files.ts";
import { isNamedAsTable } from "#lib/feeds/formats.ts";
import type { Stated } from "#lib/feeds/peers/stated.ts";
import { markImport } from "#lib/feeds/unfinished-imports.ts";
import { type InputFile, looseFile, Unpacker } from "#lib/feeds/unpack.ts";
import { LEAGUE_IDS, type LeagueId } from "#lib/hockey/league.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import type { JobContext } from "#workers/context.ts";
import { type GameCounts, importGameFiles } from "./import-games.ts";
import { importLeagueFiles } from "./import-league-files.ts";
import { holdsPeerTable, importPeerFiles, type PeerFileOutcome } from "./import-peers.ts";
import type { IdentifiedFile } from "./import-tasks.ts";
import { inBatches, type RunTask, withTaskRunner } from "./import-threads.ts";

export interface ImportSummary extends GameCounts {
  /** Those whose games the files bear on, changed or not: an earlier run may have stopped before publishing. */
  leagues: LeagueId[];
  peerFiles: PeerFileOutcome[];
  setAside: SetAsideFile[];
  /** Files that hold nothing to import, such as a README or a schedule. */
  passedOver: string[];
}

async function identifyAll(paths: readonly string[], run: RunTask) {
  const known = new Map<string, IdentifiedFile>();
  for (const path of paths) {
    const identity = identifyByName(path);
    if (identity) known.set(path, { ...identity, path });
  }
  const refused: SetAsideFile[] = [];
  await inBatches(
    paths.filter((path) => !known.has(path)),
    async (batch) => {
      const { identified, setAside } = await run("identifyFiles", batch);
      for (const file of identified) known.set(file.path, file);
      refused.push(...setAside);
    },
  );
  return { identified: paths.flatMap((path) => known.get(path) ?? []), refused };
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

/** Sorts files by what they hold. */
async function sortOut(paths: readonly string[], run: RunTask) {
  const { identified, refused: unknown } = await identifyAll(
    paths.filter((path) => !isNamedAsTable(path)),
    run,
  );
  const tables = new Set(paths.filter(isNamedAsTable));
  for (const { path } of unknown) if (await holdsPeerTable(path)) tables.add(path);
  return { identified, tables, refused: unknown.filter(({ path }) => !tables.has(path)) };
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
      const { identified, tables, refused } = await sortOut(
        all.map(({ path }) => path),
        run,
      );
      const peerFiles = all
        .map((file, at) => ({ ...file, flags: at < retried.length ? {} : flags }))
        .filter(({ path }) => tables.has(path));
      const leagueFiles = [...unconfirmed, ...identified].filter((file) => file.kind === "league");
      const gameFiles = identified.filter((file) => file.kind === "game");
      const unused = identified.filter((file) => file.kind === "unused").map((file) => shown(file).path);

      const bios = await importLeagueFiles(tx, root, leagueFiles);
      const withNewCalendar = leagueFiles.flatMap(({ league, name }) => {
        const { feed } = LEAGUES[league];
        return name === ADAPTERS[feed].calendar ? [feed] : [];
      });
      const inDoubt = unconfirmed.flatMap((file) => (file.kind === "game" ? [file.feed] : []));
      const reread = new Set([...withNewCalendar, ...inDoubt]);
      const games = await importGameFiles(context, tx, run, gameFiles, reread);

      const peers = await importPeerFiles(tx, root, peerFiles);

      const failed = [
        found.unreadable,
        unpacker.setAside,
        refused,
        bios.setAside,
        games.setAside,
        peers.setAside,
      ]
        .flat()
        .map(shown);
      await replaceSetAside(tx, failed);
      return {
        ...games,
        peerFiles: peers.files.map(shown),
        leagues: LEAGUE_IDS.filter((league) => games.leagues.has(league) || bios.revised.includes(league)),
        setAside: failed
          .filter(({ path }) => !retriedPaths.has(path))
          .sort((a, b) => (a.path < b.path ? -1 : 1)),
        passedOver: [...found.passedOver, ...unpacker.passedOver, ...unused].sort(),
      };
    });
  }

  const { summary, mark } = await writeTransaction(context.db, async (tx) => {
    await takeLock(tx, "import");
    const mark = await markImport(root);
    // An import that was killed may have left some.
    clearScratch();
    const summary = await importAll(tx, mark.followsUnfinished ? listArchive(root) : []).finally(
      clearScratch,
    );
    await mark.settle();
    return { summary, mark };
  });
  mark.finish();
  return summary;
}
