// A peer's file as a stream of bytes, however it is wrapped. It is never held whole.
import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { buffer } from "node:stream/consumers";
import { createGunzip, createGzip } from "node:zlib";
import { FINGERPRINT_LENGTH } from "../archive.ts";
import { zipMembers } from "../bundle.ts";
import { FeedError, refusalOf } from "../errors.ts";
import { checkSize, DAMAGED_GZIP, isGzip } from "../feed-file.ts";
import { isNamedAsTable, UNPACK } from "../formats.ts";

/** On disk and unzipped. It holds a few seasons of MoneyPuck's shots, with every column. */
export const MAX_PEER_MEGABYTES = 256;

/** Each call starts from the first byte. May throw `FeedError`. */
export type ByteSource = () => AsyncIterable<Buffer> | Iterable<Buffer>;

export interface TableFile {
  fingerprint: string;
  /** The table's own bytes. */
  bytes: ByteSource;
  /** As the archive keeps it. */
  gzipped: ByteSource;
}

/** At least `length` bytes, if there are so many. */
export async function headOf(source: ByteSource, length: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of source()) {
    chunks.push(chunk);
    size += chunk.length;
    if (size >= length) break;
  }
  return Buffer.concat(chunks);
}

function guarded(source: ByteSource, damaged?: string): ByteSource {
  return async function* () {
    let size = 0;
    try {
      for await (const chunk of source()) {
        size += chunk.length;
        if (size > MAX_PEER_MEGABYTES * 2 ** 20)
          throw new FeedError(`unzips to more than ${MAX_PEER_MEGABYTES} MB`);
        yield chunk;
      }
    } catch (error) {
      throw refusalOf(error, damaged);
    }
  };
}

/** Version 0.2.0 archived a zipped table as the zip. */
async function* tableInZip(zip: ByteSource): AsyncGenerator<Buffer> {
  for await (const { name, open } of zipMembers(await buffer(zip() as AsyncIterable<Buffer>))) {
    if (open && isNamedAsTable(name) && !name.startsWith("__MACOSX")) return yield* open();
  }
  throw new FeedError(`a gzipped zip with no CSV in it: ${UNPACK}`);
}

/** Reads the file through once, so that a damaged or oversized one is refused before any row is kept. */
export async function openTable(path: string): Promise<TableFile> {
  checkSize(path, MAX_PEER_MEGABYTES);
  const raw = guarded(() => createReadStream(path));
  const wasGzipped = isGzip(await headOf(raw, 2));
  // An error in a pipeline reaches whoever reads its last stream.
  const gunzip = () => pipeline(raw(), createGunzip({ chunkSize: 1 << 16 }), () => {});
  const body = wasGzipped ? guarded(gunzip, DAMAGED_GZIP) : raw;
  const hash = createHash("sha256");
  for await (const chunk of body()) hash.update(chunk);
  const isZip = (await headOf(body, 4)).toString("latin1", 0, 4) === "PK\x03\x04";
  return {
    fingerprint: hash.digest("hex").slice(0, FINGERPRINT_LENGTH),
    bytes: isZip ? guarded(() => tableInZip(body), "damaged zip, or cut short: download it again") : body,
    gzipped: wasGzipped ? raw : () => pipeline(raw(), createGzip(), () => {}),
  };
}
