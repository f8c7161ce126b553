import { statSync } from "node:fs";
import { takeLock, writeTransaction } from "#lib/db/transaction.ts";
import { readSetAsidePaths, replaceSetAside } from "#lib/db/writers/games.ts";
import { ADAPTERS, identifyByName } from "#lib/feeds/adapters.ts";
import { archiveRoot, listArchive } from "#lib/feeds/archive.ts";
import type { SetAsideFile } from "#lib/feeds/errors.ts";
import { findFiles, isNamedAsTable } from "#lib/feeds/find-files.ts";
import type { Stated } from "#lib/feeds/peers/stated.ts";
import { markImport } from "#lib/feeds/unfinished-imports.ts";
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

function stillThere(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * Takes files and folders into the archive and the database, in one transaction. Of two files for
 * the same thing, the later in `paths` wins. Files set aside by earlier imports are tried again too.
 * So is the whole archive, after an import that did not finish.
 * `flags` say what peers' files among `paths` do not.
 */
export async function importFiles(
  context: JobContext,
  paths: readonly string[],
  flags: Stated = {},
): Promise<ImportSummary> {
  const { files, unreadable } = findFiles(paths);
  const asked = new Set(files);
  const root = archiveRoot(context.home);
  const { summary, mark } = await writeTransaction(context.db, async (tx) => {
    await takeLock(tx, "import");
    const mark = await markImport(root);
    const unconfirmed = mark.followsUnfinished ? listArchive(root) : [];
    const retried = new Set(
      (await readSetAsidePaths(tx)).filter((path) => !asked.has(path) && stillThere(path)),
    );

    const summary = await withTaskRunner(unconfirmed.length + retried.size + files.length, async (run) => {
      // Each kind of file goes its own way from here.
      const all = [...retried, ...files];
      const { identified, refused: unknown } = await identifyAll(
        all.filter((path) => !isNamedAsTable(path)),
        run,
      );
      const tables = new Set([
        ...all.filter(isNamedAsTable),
        ...unknown.map(({ path }) => path).filter(holdsPeerTable),
      ]);
      const refused = unknown.filter(({ path }) => !tables.has(path));
      const peerFiles = all
        .filter((path) => tables.has(path))
        .map((path) => ({ path, flags: asked.has(path) ? flags : {} }));
      const leagueFiles = [...unconfirmed, ...identified].filter((file) => file.kind === "league");
      const gameFiles = identified.filter((file) => file.kind === "game");

      const bios = await importLeagueFiles(tx, root, leagueFiles);
      const withNewCalendar = leagueFiles.flatMap(({ league, name }) => {
        const { feed } = LEAGUES[league];
        return name === ADAPTERS[feed].calendar ? [feed] : [];
      });
      const inDoubt = unconfirmed.flatMap((file) => (file.kind === "game" ? [file.feed] : []));
      const reread = new Set([...withNewCalendar, ...inDoubt]);
      const games = await importGameFiles(context, tx, run, gameFiles, reread);

      const peers = await importPeerFiles(tx, root, peerFiles);

      const failed = [...unreadable, ...refused, ...bios.setAside, ...games.setAside, ...peers.setAside];
      await replaceSetAside(tx, failed);
      return {
        ...games,
        peerFiles: peers.files,
        leagues: LEAGUE_IDS.filter((league) => games.leagues.has(league) || bios.revised.includes(league)),
        setAside: failed.filter(({ path }) => !retried.has(path)).sort((a, b) => (a.path < b.path ? -1 : 1)),
      };
    });
    await mark.settle();
    return { summary, mark };
  });
  mark.finish();
  return summary;
}
