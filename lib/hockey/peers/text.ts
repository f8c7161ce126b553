import { plainText } from "../plain-text.ts";

/** A cell without what a reader cannot see: odd spaces, control characters, full-width forms. */
export function tidy(cell: string): string {
  if (/^[!-~]*$/.test(cell)) return cell;
  return cell
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\s\p{Cc}\p{Cs}]+/gu, " ")
    .trim();
}

/** Lower-case words without accents or punctuation. */
export function words(text: string): string[] {
  return plainText(text)
    .split(/[^\p{L}\p{N}]+/u)
    .filter((word) => word !== "");
}

/** The same for every way of casing, spacing and punctuating a name. */
export function compact(text: string): string {
  return words(text).join("");
}
