// From the files that were found to files that can be read: bundles are unpacked, and other formats refused.
import { createWriteStream, mkdirSync, statSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { pipeline } from "node:stream/promises";
import { identifyByName } from "./adapters.ts";
import { membersOf } from "./bundle.ts";
import { FeedError, refusalOf, type SetAsideFile, unlessRefusedAsync } from "./errors.ts";
import { type BundleFormat, bundleFormatOf, isNamedAsTable, mayHoldData, UNPACK } from "./formats.ts";
import { isNote } from "./peers/archive.ts";
import { MAX_PEER_MEGABYTES } from "./peers/table-file.ts";

/** Twenty NHL seasons, with shift reports, are about 100,000 files. */
const MAX_MEMBERS = 200_000;
/** A bundle may unpack to `megabytes` plus `timesItsSize` its own size. Games shrink about twelvefold. */
const MAX_UNPACKED = { megabytes: 512, timesItsSize: 100 };
/** A zip of each season's zip is two deep. */
const MAX_DEPTH = 2;

export interface InputFile {
  /** Where its bytes are. */
  path: string;
  /** As the operator knows it: `games.zip/2023020001.json`. */
  shownAs: string;
  /** The path whose words may give a table's season and strength. */
  namedAs: string;
}

/** What a bundle, with those inside it, may still unpack. */
interface Allowance {
  members: number;
  bytes: number;
  depth: number;
}

export const looseFile = (path: string): InputFile => ({ path, shownAs: path, namedAs: path });

const isWithin = (inner: string, outer: string) => (inner + sep).startsWith(outer + sep);

/** A member's path with no way out of its folder. Null for folders, hidden files and macOS's shadows. */
function safePath(name: string): string | null {
  const steps = name
    .replace(/[\p{Cc}\p{Cs}]/gu, " ")
    .split(/[/\\]/)
    .filter((step) => !/^\.{0,2}$/.test(step));
  // A tar of an archive often keeps the default home's folder in its names.
  const isHidden = steps.some(
    (step) => (step.startsWith(".") && step !== ".slotline") || step === "__MACOSX",
  );
  return isHidden || steps.length === 0 || name.endsWith("/") ? null : join(...steps);
}

export class Unpacker {
  readonly setAside: SetAsideFile[] = [];
  readonly passedOver: string[] = [];
  #bundles = 0;

  /** The caller deletes `scratch` when it is done with the files. */
  constructor(private readonly scratch: string) {}

  /** The file itself, or those in it. `only` picks some of a bundle's by their `shownAs`. */
  async filesIn(file: InputFile, only?: readonly string[], outer?: Allowance): Promise<InputFile[]> {
    if (identifyByName(file.path)) return [file];
    const files = await unlessRefusedAsync(
      async () => {
        const format = await bundleFormatOf(file.path);
        return format ? this.#unpack(file, format, only, outer) : [file];
      },
      (cause) => this.setAside.push({ path: file.shownAs, cause }),
    );
    return files ?? [];
  }

  /** A damaged bundle gives nothing, not even the members before the damage. */
  async #unpack(bundle: InputFile, format: BundleFormat, only?: readonly string[], outer?: Allowance) {
    if (outer?.depth === MAX_DEPTH) {
      throw new FeedError(`a ${format} packed more than ${MAX_DEPTH} deep: ${UNPACK}`);
    }
    // The names of the bundle and its folder are kept, as either may give a season.
    const stem = basename(bundle.path).replace(/(?<=.)\.(zip|tgz|tar(\.gz)?)$/i, "");
    const folder = join(this.scratch, String(this.#bundles++), basename(dirname(bundle.path)), stem);
    const written = new Map<string, InputFile>();
    const passedOver: string[] = [];
    const tooLarge: SetAsideFile[] = [];
    let dataFiles = 0;
    let left: Allowance;
    try {
      const { megabytes, timesItsSize } = MAX_UNPACKED;
      const bytes = megabytes * 2 ** 20 + timesItsSize * statSync(bundle.path).size;
      left = outer ?? { members: MAX_MEMBERS, bytes, depth: 0 };
      for await (const { name, size, open } of membersOf(bundle.path, format)) {
        spend(left, size);
        const inside = safePath(name);
        if (inside === null) continue;
        const [path, shownAs] = [join(folder, inside), join(bundle.shownAs, inside)];
        if (!open || !(mayHoldData(inside) || isNote(inside))) {
          passedOver.push(shownAs);
          continue;
        }
        dataFiles++;
        const isPicked = only?.some((one) => isWithin(one, shownAs) || isWithin(shownAs, one)) ?? true;
        if (!isPicked && !isNote(inside)) continue;
        if (size > MAX_PEER_MEGABYTES * 2 ** 20) {
          const remedy = isNamedAsTable(inside) ? "split it by season" : UNPACK;
          tooLarge.push({ path: shownAs, cause: `unzips to more than ${MAX_PEER_MEGABYTES} MB: ${remedy}` });
          continue;
        }
        mkdirSync(dirname(path), { recursive: true });
        await pipeline(open(), createWriteStream(path));
        if (!isNote(inside)) written.set(path, { path, shownAs, namedAs: path });
      }
    } catch (error) {
      throw refusalOf(error, `damaged ${format}, or cut short: download it again or, if it opens, ${UNPACK}`);
    }
    if (dataFiles === 0) throw new FeedError(`a ${format} with no games or tables in it`);
    this.setAside.push(...tooLarge);
    if (!only) for (const path of passedOver) this.passedOver.push(path);

    const files: InputFile[][] = [];
    left.depth++;
    for (const member of [...written.values()].sort((a, b) => (a.path < b.path ? -1 : 1))) {
      // A table that is alone in a bundle goes by both names.
      if (dataFiles === 1)
        member.namedAs = [bundle.namedAs, ...relative(folder, member.path).split(sep)].join(" ");
      files.push(await this.filesIn(member, only, left));
    }
    left.depth--;
    return files.flat();
  }
}

function spend(left: Allowance, bytes: number): void {
  left.bytes -= bytes;
  if (--left.members < 0) throw new FeedError(`holds more than ${MAX_MEMBERS} files: split it by season`);
  if (left.bytes < 0) {
    const { megabytes, timesItsSize } = MAX_UNPACKED;
    throw new FeedError(
      `unpacks to more than ${megabytes} MB plus ${timesItsSize} times its size: ${UNPACK}`,
    );
  }
}
