// What kind of file this is, before anything reads it.
import { statSync } from "node:fs";
import { extname } from "node:path";
import { fileTypeFromFile } from "file-type";
import { FeedError } from "./errors.ts";

/** An archive of files, such as a zip. "The archive" is Slotline's own. */
export type BundleFormat = "zip" | "tar" | "tar.gz";

const BUNDLES = new Map<string, BundleFormat>([
  ["zip", "zip"],
  ["tar", "tar"],
  ["tgz", "tar.gz"],
  ["tar.gz", "tar.gz"],
]);
const REPLY_EXTENSIONS = ["", "json", "jsonp", "txt", "htm", "html"];
const TABLE_EXTENSIONS = ["csv", "tsv", "tab"];

export const UNPACK = "unpack it, and import the folder";
const SAVE_AS_CSV = "save the sheet as CSV";
const USE_REPLIES = "import the league's own replies, or a peer's table as CSV";

/** Formats that may well hold games or tables: their extensions, their name, and what to do. */
const UNREAD_FORMATS: [string[], string, string][] = [
  [["7z"], "a 7z archive", UNPACK],
  [["rar"], "a RAR archive", UNPACK],
  [["bz2", "tbz2", "tbz"], "a bzip2 file", UNPACK],
  [["xz", "txz"], "an xz file", UNPACK],
  [["zst", "tzst"], "a Zstandard file", UNPACK],
  [["lz4"], "an LZ4 file", UNPACK],
  [["lz", "lzma", "tlz"], "an LZMA file", UNPACK],
  [["z", "taz"], "a file of Unix compress", UNPACK],
  [["br"], "a Brotli file", UNPACK],
  [["xlsx", "xlsm", "xlsb", "xls"], "an Excel workbook", SAVE_AS_CSV],
  [["ods"], "an OpenDocument spreadsheet", SAVE_AS_CSV],
  [["numbers"], "a Numbers spreadsheet", SAVE_AS_CSV],
  [["parquet"], "a Parquet file", USE_REPLIES],
  [["arrow", "feather"], "an Arrow file", USE_REPLIES],
  [["rds", "rda", "rdata"], "an R data file", USE_REPLIES],
  [["pkl", "pickle"], "a Python pickle", USE_REPLIES],
  [["sqlite", "sqlite3", "duckdb"], "a database file", USE_REPLIES],
  [["jsonl", "ndjson"], "a JSON Lines file", "save each reply as a file of its own"],
];
/** Refused like those above when they are asked for, but passed over in a folder. */
const DOCUMENTS: typeof UNREAD_FORMATS = [
  [["pdf"], "a PDF", USE_REPLIES],
  [["docx", "odt", "rtf"], "a word processor's document", USE_REPLIES],
  [["cfb"], "an older Excel workbook or other Office file", SAVE_AS_CSV],
  [["png", "jpg", "webp", "heic"], "a picture", USE_REPLIES],
];

/** In lower case, without the dot, and before any `.gz`. */
function extensionOf(name: string): string {
  return extname(name.toLowerCase().replace(/\.gz$/, "")).slice(1);
}

export function isNamedAsTable(name: string): boolean {
  return TABLE_EXTENSIONS.includes(extensionOf(name));
}

/** In a folder or a bundle, any other file is passed over. */
export function mayHoldData(name: string): boolean {
  const extension = extensionOf(name);
  return (
    REPLY_EXTENSIONS.includes(extension) ||
    isNamedAsTable(name) ||
    BUNDLES.has(extension) ||
    UNREAD_FORMATS.some(([extensions]) => extensions.includes(extension))
  );
}

function refuseUnread(extension: string): void {
  const format = [...UNREAD_FORMATS, ...DOCUMENTS].find(([extensions]) => extensions.includes(extension));
  if (format) throw new FeedError(`${format[1]}, which Slotline does not read: ${format[2]}`);
}

/** Null for a file to be read as it is. Throws `FeedError` for a format that we do not read, whatever its name. */
export async function bundleFormatOf(path: string): Promise<BundleFormat | null> {
  const named = extensionOf(path);
  refuseUnread(named);
  let found = "";
  try {
    // Opening a pipe would wait for ever.
    if (statSync(path).isFile()) found = (await fileTypeFromFile(path))?.ext ?? "";
  } catch {
    // Its reader will give the cause.
  }
  refuseUnread(found);
  if (found === "gz" && named === "zip") return null;
  return BUNDLES.get(found) ?? BUNDLES.get(named) ?? null;
}
