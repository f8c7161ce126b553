import { existsSync } from "node:fs";
import { basename } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { listPeerTables } from "#lib/db/peers/queries.ts";
import { deletePeerTable, savePeerTable } from "#lib/db/peers/write.ts";
import type { Writer } from "#lib/db/transaction.ts";
import { type SetAsideFile, unlessRefusedAsync } from "#lib/feeds/errors.ts";
import {
  type ArchivedPeerFile,
  archivePeerFile,
  noteBeside,
  notedPaths,
  peerFilePath,
} from "#lib/feeds/peers/archive.ts";
import { PEER_PARSER_VERSION, readPeerFile } from "#lib/feeds/peers/read.ts";
import { findHeader } from "#lib/feeds/peers/rows.ts";
import type { Stated } from "#lib/feeds/peers/stated.ts";
import { openTable } from "#lib/feeds/peers/table-file.ts";
import { coverageOf, shortShare } from "#lib/hockey/peers/coverage.ts";
import { KIND_NAMES, type PeerTable, tableKey } from "#lib/hockey/peers/table.ts";
import { tidy } from "#lib/hockey/peers/text.ts";
import { seasonLabel } from "#lib/hockey/season.ts";

export interface PeerFileOutcome {
  path: string;
  /** What it was read as, in words. */
  holds: string;
  /** `superseded`: later files hold all of its tables. */
  state: "imported" | "unchanged" | "superseded";
}

export interface IncomingPeerFile {
  path: string;
  /** The path whose words may give its season and strength. */
  namedAs: string;
  flags: Stated;
}

/** For a file whose name does not say: a spreadsheet's "Unicode text" ends in `.txt`. */
export async function holdsPeerTable(path: string): Promise<boolean> {
  const header = async () => findHeader((await openTable(path)).bytes);
  return (await unlessRefusedAsync(header, () => {})) !== undefined;
}

function describe(tables: readonly PeerTable[]): string {
  const each = (word: (table: PeerTable) => string) => [...new Set(tables.map(word))].join(" and ");
  const what = `${each(({ source }) => source)}, ${each(({ kind }) => KIND_NAMES[kind])}`;
  return `${what}, ${each(({ league }) => league)} ${each(({ season }) => seasonLabel(season))}, ${each(({ strength }) => strength)}`;
}

/** For each table, the latest file that holds it. */
function holders(files: Iterable<ArchivedPeerFile>): Map<string, ArchivedPeerFile> {
  const inOrder = [...files].filter(({ path }) => existsSync(path)).sort((a, b) => a.order - b.order);
  return new Map(inOrder.flatMap((file) => file.keys.map((key) => [key, file] as const)));
}

type Incoming = Awaited<ReturnType<typeof readIncoming>>;
type TablesOf = (file: ArchivedPeerFile) => Promise<PeerTable[]>;

/** Why a file must not replace those that hold its tables, if it must not: a playoff table seldom says so. */
async function shortfall(
  { entry, tables }: Incoming,
  held: ReadonlyMap<string, ArchivedPeerFile>,
  tablesOf: TablesOf,
) {
  for (const table of tables) {
    const key = tableKey(table);
    const holder = held.get(key);
    if (!holder || holder.fingerprint === entry.fingerprint) continue;
    const kept = (await tablesOf(holder)).find((one) => tableKey(one) === key);
    const share = kept ? shortShare(coverageOf(table), coverageOf(kept)) : null;
    if (share === null) continue;
    return (
      `covers about ${Math.round(100 * share)}% as many games as ${holder.name} (${describe([table])}), ` +
      "so it may be playoffs or part of the season, and that table is kept: " +
      `delete this file. To use it all the same, delete ${holder.path} and import it again`
    );
  }
  return null;
}

/**
 * Archives peers' files, then brings the database into line with the archive, which also refills one that was
 * deleted. Of two files for the same table the later wins, unless it covers far fewer games.
 */
export async function importPeerFiles(tx: Writer, root: string, incoming: readonly IncomingPeerFile[]) {
  const setAside = new Map<string, SetAsideFile>();
  const attempt = <T>(path: string, work: () => Promise<T>) =>
    unlessRefusedAsync(work, (cause) => setAside.set(path, { path, cause }));
  const archived = new Map<string, ArchivedPeerFile>();
  for (const path of notedPaths(root)) {
    const note = await attempt(path, async () => noteBeside(path));
    if (note) archived.set(note.fingerprint, { ...note, path });
  }

  const readable: Incoming[] = [];
  for (const file of incoming) {
    const one = await attempt(file.path, () => readIncoming(root, archived, file));
    if (one) readable.push(one);
  }
  // Files out of an archive keep the order in which they first came, and go before any others.
  readable.sort((a, b) => a.firstOrder - b.firstOrder);
  const parsed = new Map(readable.map(({ entry, tables }) => [entry.fingerprint, tables]));
  const tablesOf: TablesOf = async ({ path, fingerprint, stated }) => {
    const reread = async () => (await readPeerFile((await openTable(path)).bytes, "", {}, stated)).tables;
    const tables = parsed.get(fingerprint) ?? (await attempt(path, reread)) ?? [];
    parsed.set(fingerprint, tables);
    return tables;
  };

  const fresh: Incoming[] = [];
  const latest = holders(archived.values());
  for (const one of readable.filter(({ path, entry }) => path !== entry.path)) {
    const { path, entry } = one;
    const cause = await shortfall(one, latest, tablesOf);
    if (cause === null) {
      fresh.push(one);
      for (const key of entry.keys) latest.set(key, entry);
    } else if (!isDeepStrictEqual(archived.get(entry.fingerprint)?.keys, entry.keys)) {
      // An early-season file that was archived in its day is only superseded.
      setAside.set(path, { path, cause });
    }
  }
  const read = readable.filter(({ path }) => !setAside.has(path));

  for (const [at, { file, entry }] of fresh.entries()) {
    const later = new Set(fresh.slice(at + 1).flatMap((other) => other.entry.keys));
    const [known, held] = [archived.get(entry.fingerprint), holders(archived.values())];
    const same =
      known &&
      existsSync(known.path) &&
      isDeepStrictEqual([known.stated, known.keys], [entry.stated, entry.keys]);
    if (same && entry.keys.every((key) => later.has(key) || held.get(key) === known)) continue;
    const order = 1 + Math.max(0, ...Array.from(archived.values(), (one) => one.order));
    await archivePeerFile({ ...entry, order }, file);
    archived.set(entry.fingerprint, { ...entry, order });
  }

  const held = holders(archived.values());
  const stored = new Map((await listPeerTables(tx)).map((table) => [table.key, table]));
  const changed = new Set<string>();
  for (const [key, holder] of held) {
    const [current, { fingerprint }] = [stored.get(key), holder];
    if (current?.fingerprint === fingerprint && current.parserVersion === PEER_PARSER_VERSION) continue;
    for (const table of (await tablesOf(holder)).filter((one) => tableKey(one) === key))
      await savePeerTable(tx, table, fingerprint);
    changed.add(fingerprint);
  }
  for (const { key, fingerprint } of stored.values()) {
    // A table whose file this archive has never seen came through another home, and is left alone.
    if (!held.has(key) && archived.has(fingerprint)) await deletePeerTable(tx, key);
  }

  const files = read.map(({ path, entry: { fingerprint, keys }, tables }): PeerFileOutcome => {
    const used = keys.some((key) => held.get(key)?.fingerprint === fingerprint);
    const state = changed.has(fingerprint) ? "imported" : "unchanged";
    return { path, holds: describe(tables), state: used ? state : "superseded" };
  });
  return { files, setAside: [...setAside.values()] };
}

async function readIncoming(
  root: string,
  archived: ReadonlyMap<string, ArchivedPeerFile>,
  { path, namedAs, flags }: IncomingPeerFile,
) {
  const file = await openTable(path);
  const { fingerprint, bytes } = file;
  const [beside, known] = [noteBeside(path), archived.get(fingerprint)];
  const name = beside?.name ?? tidy(basename(namedAs));
  // An archived file's note is the whole story: its name is ours, and the flags are for the other files.
  const { tables, stated } = beside
    ? await readPeerFile(bytes, "", {}, beside.stated)
    : await readPeerFile(bytes, namedAs, flags, known?.name === name ? known.stated : {});
  const entry: ArchivedPeerFile = {
    version: 1,
    name,
    fingerprint,
    order: 0,
    stated,
    keys: tables.map(tableKey),
    path: known?.path ?? peerFilePath(root, { name, fingerprint }),
  };
  return { path, file, entry, tables, firstOrder: beside?.order ?? Number.MAX_SAFE_INTEGER };
}
