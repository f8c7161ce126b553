import { isUtf8 } from "node:buffer";
import { chardet } from "jschardet";

/** What editors, shells and spreadsheets save in. Told of more, the detector takes `Tomáš` for Hebrew. */
const ENCODINGS = ["ascii", "utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1252"];

/** A name that iconv-lite knows, judged from the first `maxBytes`. Null for bytes that are not text. */
export function detectEncoding(bytes: Uint8Array, maxBytes = bytes.length + 1): string | null {
  // Detection costs more than all the rest of reading a game. UTF-16 can pass for UTF-8, but has zero bytes.
  if (isUtf8(bytes) && !bytes.includes(0)) return "utf-8";
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes });
  // ASCII is UTF-8, and accents may come after the part that was judged.
  return encoding === "ascii" ? "utf-8" : encoding;
}
