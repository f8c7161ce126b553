import { plainText } from "#lib/hockey/plain-text.ts";
import type { Provenance } from "./provenance.tsx";
import type { Sheet } from "./sheet.ts";

const LONGEST_TITLE = 12;

export function wordsOf(text: string): string[] {
  return plainText(text).match(/[a-z0-9]+/g) ?? [];
}

/** "slotline-connor-mcdavid-nhl-2023-24-regular-season-scored-32": the scope, then what the title adds to it. */
export function fileName(title: string, provenance: Provenance | null): string {
  const scope = wordsOf(provenance?.scope?.words ?? "");
  const own = wordsOf(title).filter((word) => !scope.includes(word));
  return ["slotline", ...scope, ...own.slice(0, LONGEST_TITLE)].join("-");
}

export function download(blob: Blob, name: string, extension: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = `${name}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function downloadCsv({ header, rows }: Sheet, name: string): Promise<void> {
  const { toCsv } = await import("#lib/format/csv.ts");
  download(new Blob([toCsv(header, rows)], { type: "text/csv;charset=utf-8" }), name, "csv");
}
