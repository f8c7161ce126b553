// Peers' files in the archive: `{root}/peers/{name}.{fingerprint}.csv.gz`, each as it came, beside a `.stated` note.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { z } from "zod";
import type { LeagueId } from "#lib/hockey/league.ts";
import { words } from "#lib/hockey/peers/text.ts";
import { storeStream, visibleNames } from "../archive.ts";
import { FeedError, unlessRefused } from "../errors.ts";
import { statedSchema } from "./stated.ts";
import type { TableFile } from "./table-file.ts";

const [DATA, NOTE] = [".csv.gz", ".stated"];

const noteSchema = z.object({
  version: z.literal(1),
  /** The file's name when it was first imported. */
  name: z.string().regex(/^[^\p{Cc}\p{Cs}]*$/u),
  fingerprint: z.string(),
  /** Of two files that hold the same table, the higher is used. */
  order: z.int(),
  /** What flags and the name said. */
  stated: statedSchema,
  /** Its tables, by `tableKey`. */
  keys: z.array(z.string()),
});
export type PeerNote = z.infer<typeof noteSchema>;

export interface ArchivedPeerFile extends PeerNote {
  path: string;
}

const notePathOf = (path: string) => path.slice(0, -DATA.length) + NOTE;

export function isNote(name: string): boolean {
  return name.endsWith(NOTE);
}

/** The note beside a file of this archive or of another. */
export function noteBeside(path: string): PeerNote | undefined {
  const notePath = notePathOf(path);
  if (!path.endsWith(DATA) || !existsSync(notePath)) return undefined;
  try {
    return noteSchema.parse(JSON.parse(readFileSync(notePath, "utf8")));
  } catch {
    throw new FeedError(`${notePath} cannot be read: delete it, and import the file again`);
  }
}

/** The paths that have a note. The file itself may have been deleted. */
export function notedPaths(root: string): string[] {
  const folder = join(root, "peers");
  return visibleNames(folder)
    .filter(isNote)
    .map((name) => join(folder, name.slice(0, -NOTE.length) + DATA));
}

/** The files that hold one league's tables and no other's, each with its note. */
export function peerFilesOf(root: string, league: LeagueId): string[] {
  const isOwn = (path: string) => noteBeside(path)?.keys.every((key) => key.startsWith(`${league} `));
  return notedPaths(root)
    .filter((path) =>
      unlessRefused(
        () => isOwn(path),
        () => {},
      ),
    )
    .flatMap((path) => [path, notePathOf(path)]);
}

export function peerFilePath(
  root: string,
  { name, fingerprint }: Pick<PeerNote, "name" | "fingerprint">,
): string {
  const stem = words(name.replace(/(\.[a-z]+)+$/i, "")).join("-");
  return join(root, "peers", `${stem.slice(0, 50) || "table"}.${fingerprint}${DATA}`);
}

export async function archivePeerFile({ path, ...note }: ArchivedPeerFile, file: TableFile) {
  await storeStream(path, file.gzipped());
  writeFileAtomic.sync(notePathOf(path), `${JSON.stringify(note, null, 2)}\n`);
}
