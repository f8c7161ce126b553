import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import iconv from "iconv-lite";
import { FeedError, refusalOf } from "./errors.ts";
import { detectEncoding } from "./text.ts";

/** On disk and unzipped. The largest real reply, a season's bios, is under 1 MB. */
export const MAX_FILE_MEGABYTES = 8;

export const DAMAGED_GZIP = "damaged gzip, or cut short: download it again";

/** HockeyTech may answer with `name(…)` or `(…)`. */
const CALLBACK_OPENING = /^[\w$.]*\(/;

export function hashOf(...pieces: (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const piece of pieces) hash.update(piece);
  return hash.digest("hex");
}

function orRefuse<T>(work: () => T, cause?: string): T {
  try {
    return work();
  } catch (error) {
    const isTooLarge = (error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE";
    throw isTooLarge
      ? new FeedError(`unzips to more than ${MAX_FILE_MEGABYTES} MB`)
      : refusalOf(error, cause);
  }
}

export function checkSize(path: string, maxMegabytes: number): void {
  const stats = orRefuse(() => statSync(path));
  if (!stats.isFile()) throw new FeedError("not an ordinary file");
  if (stats.size > maxMegabytes * 2 ** 20) throw new FeedError(`larger than ${maxMegabytes} MB`);
}

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** A saved reply, plain or gzipped. Each step is taken once, when first needed, and may throw `FeedError`. */
export class FeedFile {
  #bytes?: Buffer;
  #body?: Buffer;
  #gzipped?: Buffer;
  #json?: unknown;

  constructor(readonly path: string) {}

  /** A reply that is not on disk. */
  static inMemory(name: string, bytes: Buffer): FeedFile {
    const file = new FeedFile(name);
    file.#bytes = bytes;
    return file;
  }

  get bytes(): Buffer {
    this.#bytes ??= orRefuse(() => {
      checkSize(this.path, MAX_FILE_MEGABYTES);
      return readFileSync(this.path);
    });
    return this.#bytes;
  }

  get body(): Buffer {
    const limits = { maxOutputLength: MAX_FILE_MEGABYTES * 2 ** 20, chunkSize: 1 << 16 };
    this.#body ??= isGzip(this.bytes)
      ? orRefuse(() => gunzipSync(this.bytes, limits), DAMAGED_GZIP)
      : this.bytes;
    return this.#body;
  }

  /** As the archive keeps it. */
  get gzipped(): Buffer {
    this.#gzipped ??= isGzip(this.bytes) ? this.bytes : gzipSync(this.bytes);
    return this.#gzipped;
  }

  get text(): string {
    const encoding = detectEncoding(this.body);
    if (!encoding) throw new FeedError("not text, so not a league's reply or a peer's table");
    return iconv.decode(this.body, encoding);
  }

  get json(): unknown {
    if (this.#json !== undefined) return this.#json;
    const text = this.text.trim();
    if (text === "") throw new FeedError("empty");
    if (text.startsWith("<")) throw new FeedError("a web page, not JSON");
    const opening = CALLBACK_OPENING.exec(text)?.[0];
    const inner = opening ? text.slice(opening.length, text.lastIndexOf(")")) : text;
    this.#json = orRefuse(() => JSON.parse(inner), "not JSON, or cut short");
    return this.#json;
  }

  /** False if either cannot be read. */
  sameBodyAs(other: FeedFile): boolean {
    try {
      return this.bytes.equals(other.bytes) || this.body.equals(other.body);
    } catch {
      return false;
    }
  }
}
