import { type Dirent, existsSync, readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { FeedError, refusalOf, type SetAsideFile } from "./errors.ts";
import { mayHoldData } from "./formats.ts";
import { isNote } from "./peers/archive.ts";

export interface FoundFiles {
  files: string[];
  setAside: SetAsideFile[];
  /** In a folder, and not named as games or tables are: a README, a script. */
  passedOver: string[];
}

/** Absolute paths of the files named, and of those under the folders named, in order and once each. */
export function findFiles(paths: readonly string[]): FoundFiles {
  const files = new Set<string>();
  const setAside: SetAsideFile[] = [];
  const passedOver = new Set<string>();
  // By real path, so that a link back up the tree ends.
  const walked = new Set<string>();

  function visit(path: string, entry: Dirent | Stats, wanted: boolean): void {
    try {
      if (!(entry.isSymbolicLink() ? statSync(path) : entry).isDirectory()) {
        if (wanted) files.add(path);
        else if (!isNote(path)) passedOver.add(path);
        return;
      }
      const realPath = realpathSync(path);
      if (walked.has(realPath)) return;
      walked.add(realPath);
      const children = readdirSync(path, { withFileTypes: true }).filter(({ name }) => !name.startsWith("."));
      for (const child of children.sort((a, b) => (a.name < b.name ? -1 : 1))) {
        visit(join(path, child.name), child, mayHoldData(child.name));
      }
    } catch (error) {
      setAside.push({ path, cause: refusalOf(error).message });
    }
  }

  for (const path of paths) {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new FeedError(`No such file or folder: ${path}`);
    visit(resolve(path), stats, true);
  }
  return { files: [...files], setAside, passedOver: [...passedOver].filter((path) => !files.has(path)) };
}

/** The file itself, or the bundle that it is in. Null if it has gone. */
export function fileHolding(path: string): string | null {
  if (!existsSync(path)) return dirname(path) === path ? null : fileHolding(dirname(path));
  return statSync(path).isFile() ? path : null;
}
