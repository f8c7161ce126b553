import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { store, visibleNames } from "../archive.ts";
import { FeedFile } from "../feed-file.ts";

/** A folder of one season's replies, fetched but not yet imported. It is what lets a stopped run resume. */
export class Inbox {
  constructor(readonly folder: string) {}

  #path(name: string): string {
    return join(this.folder, `${name}.gz`);
  }

  /** The saved replies' names. */
  get names(): string[] {
    return visibleNames(this.folder).map((file) => file.replace(/\.gz$/, ""));
  }

  /** A game's replies are named `{id}.{part}`. */
  get gameIds(): Set<number> {
    return new Set(this.names.map((name) => Number.parseInt(name, 10)));
  }

  find(name: string): { file: FeedFile; savedAt: Date } | undefined {
    const stats = statSync(this.#path(name), { throwIfNoEntry: false });
    return stats && { file: new FeedFile(this.#path(name)), savedAt: stats.mtime };
  }

  save(name: string, file: FeedFile): void {
    // `store` leaves an identical file alone, and its time would not show this fetch.
    this.discard(name);
    store(this.#path(name), file);
  }

  discard(name: string): void {
    rmSync(this.#path(name), { force: true });
  }

  discardGame(id: number): void {
    for (const name of this.names) if (name.startsWith(`${id}.`)) this.discard(name);
  }

  clear(): void {
    rmSync(this.folder, { recursive: true, force: true });
  }
}
