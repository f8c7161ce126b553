// The files in a zip or a tar, one at a time and as streams.
import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { crc32, createGunzip } from "node:zlib";
import { extract } from "tar-stream";
import yauzl from "yauzl";
import { FeedError } from "./errors.ts";
import { type BundleFormat, UNPACK } from "./formats.ts";

export interface Member {
  /** As the bundle gives it, so not safe as a path. */
  name: string;
  size: number;
  /** Null for a link or a device. Call it, if at all, before asking for the next member. */
  open: (() => AsyncIterable<Buffer>) | null;
}

const UNIX_LINK = 0o12;

async function* zipped(zip: yauzl.ZipFile, entry: yauzl.Entry): AsyncGenerator<Buffer> {
  if (entry.isEncrypted()) throw new FeedError(`a zip with a password: ${UNPACK}`);
  if (!entry.canDecodeFileData())
    throw new FeedError(`a zip compressed by a method other than Deflate: ${UNPACK}`);
  let checksum = 0;
  for await (const chunk of await zip.openReadStreamPromise(entry)) {
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if (checksum !== entry.crc32) throw new Error("wrong checksum");
}

export async function* zipMembers(source: string | Buffer): AsyncGenerator<Member> {
  // Left to decode the names, yauzl refuses a whole zip for one that starts with a slash.
  const options = { decodeStrings: false };
  const zip = await (typeof source === "string"
    ? yauzl.openPromise(source, options)
    : yauzl.fromBufferPromise(source, options));
  for await (const entry of zip.eachEntry()) {
    const { generalPurposeBitFlag, fileNameRaw, extraFields, externalFileAttributes } = entry;
    const name = yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
    const isLink = externalFileAttributes >>> 28 === UNIX_LINK;
    yield { name, size: entry.uncompressedSize, open: isLink ? null : () => zipped(zip, entry) };
  }
}

async function* tarMembers(path: string, gzipped: boolean): AsyncGenerator<Member> {
  // The oldest tars name no format. A header's checksum still has to hold.
  const tar = extract({ allowUnknownFormat: true } as Parameters<typeof extract>[0]);
  const stages = [createReadStream(path), ...(gzipped ? [createGunzip()] : []), tar];
  // An error in any stage ends the loop below.
  pipeline(stages as NodeJS.ReadWriteStream[], () => {});
  for await (const entry of tar) {
    const { name, size, type } = entry.header;
    const isFile = type === "file" || type === "contiguous-file";
    const open = isFile ? () => entry as AsyncIterable<Buffer> : null;
    yield { name: type === "directory" ? `${name}/` : name, size, open };
    entry.resume();
  }
}

/** A folder's name ends in a slash. */
export function membersOf(path: string, format: BundleFormat): AsyncGenerator<Member> {
  return format === "zip" ? zipMembers(path) : tarMembers(path, format === "tar.gz");
}
