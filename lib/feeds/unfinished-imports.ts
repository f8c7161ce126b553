// No transaction spans the archive and the database. So an import leaves a marker in the archive until both
// hold its work, and a marker that is found later means that the archive may be ahead of the database.
import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { changedAt, isDraft } from "./archive.ts";

const MARKER = ".importing-";
const FILES_SYNCED_AT_ONCE = 64;

export function unfinishedImports(root: string): string[] {
  const names = existsSync(root) ? readdirSync(root) : [];
  return names.filter((name) => name.startsWith(MARKER)).map((name) => join(root, name));
}

async function sync(path: string): Promise<void> {
  const handle = await open(path);
  await handle.sync().finally(() => handle.close());
}

/** Deletes drafts, and gives the files and folders changed since a moment. */
function* sweep(folder: string, since: number): Generator<string> {
  const changed = changedAt(folder) >= since;
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (isDraft(entry.name)) rmSync(path, { force: true });
    else if (entry.isDirectory() && entry.name !== "lost+found") yield* sweep(path, since);
    else if (changed && entry.isFile() && changedAt(path) >= since) yield path;
  }
  if (changed) yield folder;
}

/** Call it, `settle` and `finish` while no other import can run. */
export async function markImport(root: string) {
  const earlier = unfinishedImports(root);
  const own = join(root, MARKER + randomUUID());
  mkdirSync(root, { recursive: true });
  writeFileSync(own, "");
  await sync(root);
  const markers = [...earlier, own];
  const since = Math.min(...markers.map(changedAt).filter(Number.isFinite));
  return {
    followsUnfinished: earlier.length > 0,
    /** Before the commit, so that a power cut cannot leave the database with games that the archive lacks. */
    async settle(): Promise<void> {
      const paths = [...sweep(root, since)].filter((path) => !earlier.includes(path));
      while (paths.length > 0) await Promise.all(paths.splice(0, FILES_SYNCED_AT_ONCE).map(sync));
    },
    /** After the commit. */
    finish(): void {
      for (const marker of markers) rmSync(marker, { force: true });
    },
  };
}
