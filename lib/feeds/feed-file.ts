import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { FeedError } from "./errors.ts";

/** On disk and unzipped. The largest real reply, a season's bios, is under 1 MB. */
export const MAX_FILE_MEGABYTES = 8;

/** The PWHL may answer with `name(…)` or `(…)`. */
const CALLBACK_OPENING = /^[\w$.]*\(/;

export function hashOf(...pieces: (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const piece of pieces) hash.update(piece);
  return hash.digest("hex");
}

function orRefuse<T>(cause: string, work: () => T, megabytes = MAX_FILE_MEGABYTES): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof FeedError) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "ERR_BUFFER_TOO_LARGE") throw new FeedError(`unzips to more than ${megabytes} MB`);
    throw new FeedError(`${cause} (${message})`);
  }
}

/** A saved reply, plain or gzipped. Each step is taken once, when first needed, and may throw `FeedError`. */
export class FeedFile {
  #bytes?: Buffer;
  #body?: Buffer;
  #gzipped?: Buffer;
  #json?: unknown;

  constructor(
    readonly path: string,
    readonly maxMegabytes = MAX_FILE_MEGABYTES,
  ) {}

  /** A reply that is not on disk. */
  static inMemory(name: string, bytes: Buffer): FeedFile {
    const file = new FeedFile(name);
    file.#bytes = bytes;
    return file;
  }

  get bytes(): Buffer {
    this.#bytes ??= orRefuse("cannot be read", () => {
      const stats = statSync(this.path);
      if (!stats.isFile()) throw new FeedError("not an ordinary file");
      if (stats.size > this.maxMegabytes * 2 ** 20)
        throw new FeedError(`larger than ${this.maxMegabytes} MB`);
      return readFileSync(this.path);
    });
    return this.#bytes;
  }

  get #isGzip(): boolean {
    return this.bytes[0] === 0x1f && this.bytes[1] === 0x8b;
  }

  get body(): Buffer {
    this.#body ??= this.#isGzip
      ? orRefuse(
          "damaged gzip",
          () => gunzipSync(this.bytes, { maxOutputLength: this.maxMegabytes * 2 ** 20, chunkSize: 1 << 16 }),
          this.maxMegabytes,
        )
      : this.bytes;
    return this.#body;
  }

  /** As the archive keeps it. */
  get gzipped(): Buffer {
    this.#gzipped ??= this.#isGzip ? this.bytes : gzipSync(this.bytes);
    return this.#gzipped;
  }

  get text(): string {
    return orRefuse("not UTF-8 text", () => new TextDecoder("utf-8", { fatal: true }).decode(this.body));
  }

  get json(): unknown {
    if (this.#json !== undefined) return this.#json;
    const text = this.text.trim();
    if (text === "") throw new FeedError("empty");
    if (text.startsWith("<")) throw new FeedError("a web page, not JSON");
    const opening = CALLBACK_OPENING.exec(text)?.[0];
    const inner = opening ? text.slice(opening.length, text.lastIndexOf(")")) : text;
    this.#json = orRefuse("not JSON, or cut short", () => JSON.parse(inner));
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
