import { type Dirent, readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import { FeedError, type SetAsideFile } from "./errors.ts";

/** In a folder, a file with any other extension (before `.gz`) is passed over. */
const EXTENSIONS = new Set(["", ".json", ".jsonp", ".txt", ".htm"]);

const TABLE_EXTENSIONS = new Set([".csv", ".tsv", ".zip"]);

function extensionOf(name: string): string {
  return extname(name.toLowerCase().replace(/\.gz$/, ""));
}

function mayBeFeedFile(name: string): boolean {
  return EXTENSIONS.has(extensionOf(name)) || TABLE_EXTENSIONS.has(extensionOf(name));
}

/** A workbook is among them only so that it is refused in the right words. */
export function isNamedAsTable(path: string): boolean {
  return TABLE_EXTENSIONS.has(extensionOf(path)) || [".xlsx", ".ods"].includes(extensionOf(path));
}

/** Absolute paths of the files named, and of those under the folders named, in order and once each. */
export function findFiles(paths: readonly string[]): { files: string[]; unreadable: SetAsideFile[] } {
  const files = new Set<string>();
  const unreadable: SetAsideFile[] = [];
  // By real path, so that a link back up the tree ends.
  const walked = new Set<string>();

  function visit(path: string, entry: Dirent | Stats, wanted: boolean): void {
    try {
      if (!(entry.isSymbolicLink() ? statSync(path) : entry).isDirectory()) {
        if (wanted) files.add(path);
        return;
      }
      const realPath = realpathSync(path);
      if (walked.has(realPath)) return;
      walked.add(realPath);
      const children = readdirSync(path, { withFileTypes: true }).filter(({ name }) => !name.startsWith("."));
      for (const child of children.sort((a, b) => (a.name < b.name ? -1 : 1))) {
        visit(join(path, child.name), child, mayBeFeedFile(child.name));
      }
    } catch (error) {
      unreadable.push({ path, cause: `cannot be read (${(error as Error).message})` });
    }
  }

  for (const path of paths) {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new FeedError(`No such file or folder: ${path}`);
    visit(resolve(path), stats, true);
  }
  return { files: [...files], unreadable };
}
