import { existsSync } from "node:fs";
import { basename } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { listPeerTables } from "#lib/db/queries/peers.ts";
import type { Writer } from "#lib/db/transaction.ts";
import { deletePeerTable, savePeerTable } from "#lib/db/writers/peers.ts";
import { fingerprint as fingerprintOf } from "#lib/feeds/archive.ts";
import { type SetAsideFile, unlessRefused } from "#lib/feeds/errors.ts";
import { FeedFile } from "#lib/feeds/feed-file.ts";
import {
  type ArchivedPeerFile,
  archivePeerFile,
  noteBeside,
  notedPaths,
  peerFilePath,
} from "#lib/feeds/peers/archive.ts";
import { PEER_PARSER_VERSION, readPeerFile } from "#lib/feeds/peers/read.ts";
import { MAX_PEER_MEGABYTES, readSheet } from "#lib/feeds/peers/sheet.ts";
import type { Stated } from "#lib/feeds/peers/stated.ts";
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

const open = (path: string) => new FeedFile(path, MAX_PEER_MEGABYTES);

/** For a file whose name does not say: a spreadsheet's "Unicode text" ends in `.txt`. */
export function holdsPeerTable(path: string): boolean {
  return Boolean(
    unlessRefused(
      () => readSheet(open(path).body),
      () => {},
    ),
  );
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

/**
 * Archives peers' files, then brings the database into line with the archive, which also refills one that was
 * deleted. Of two files for the same table the later wins.
 */
export async function importPeerFiles(
  tx: Writer,
  root: string,
  incoming: readonly { path: string; flags: Stated }[],
) {
  const setAside = new Map<string, SetAsideFile>();
  const attempt = <T>(path: string, work: () => T) =>
    unlessRefused(work, (cause) => setAside.set(path, { path, cause }));
  const archived = new Map<string, ArchivedPeerFile>();
  for (const path of notedPaths(root)) {
    const note = attempt(path, () => noteBeside(path));
    if (note) archived.set(note.fingerprint, { ...note, path });
  }

  const read = incoming.flatMap(
    ({ path, flags }) => attempt(path, () => readIncoming(root, archived, path, flags)) ?? [],
  );
  // Files out of an archive keep the order in which they first came, and go before any others.
  read.sort((a, b) => a.firstOrder - b.firstOrder);
  const fresh = read.filter(({ path, entry }) => path !== entry.path);
  for (const [at, { path, entry }] of fresh.entries()) {
    const later = new Set(fresh.slice(at + 1).flatMap((other) => other.entry.keys));
    const [known, held] = [archived.get(entry.fingerprint), holders(archived.values())];
    const same =
      known &&
      existsSync(known.path) &&
      isDeepStrictEqual([known.stated, known.keys], [entry.stated, entry.keys]);
    if (same && entry.keys.every((key) => later.has(key) || held.get(key) === known)) continue;
    const order = 1 + Math.max(0, ...Array.from(archived.values(), (file) => file.order));
    archivePeerFile({ ...entry, order }, open(path));
    archived.set(entry.fingerprint, { ...entry, order });
  }

  const held = holders(archived.values());
  const stored = new Map((await listPeerTables(tx)).map((table) => [table.key, table]));
  const parsed = new Map(read.map(({ entry, tables }) => [entry.fingerprint, tables]));
  const changed = new Set<string>();
  for (const [key, { path, fingerprint, stated }] of held) {
    const current = stored.get(key);
    if (current?.fingerprint === fingerprint && current.parserVersion === PEER_PARSER_VERSION) continue;
    const tables =
      parsed.get(fingerprint) ??
      attempt(path, () => readPeerFile(open(path).body, "", {}, stated).tables) ??
      [];
    parsed.set(fingerprint, tables);
    for (const table of tables.filter((one) => tableKey(one) === key))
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

function readIncoming(
  root: string,
  archived: ReadonlyMap<string, ArchivedPeerFile>,
  path: string,
  flags: Stated,
) {
  const file = open(path);
  const fingerprint = fingerprintOf(file);
  const [beside, known] = [noteBeside(path), archived.get(fingerprint)];
  // An archived file's note is the whole story: its name is ours, and the flags are for the other files.
  const { tables, stated } = beside
    ? readPeerFile(file.body, "", {}, beside.stated)
    : readPeerFile(file.body, path, flags, known?.name === tidy(basename(path)) ? known.stated : {});
  const name = beside?.name ?? tidy(basename(path));
  const entry: ArchivedPeerFile = {
    version: 1,
    name,
    fingerprint,
    order: 0,
    stated,
    keys: tables.map(tableKey),
    path: known?.path ?? peerFilePath(root, { name, fingerprint }),
  };
  return { path, entry, tables, firstOrder: beside?.order ?? Number.MAX_SAFE_INTEGER };
}
