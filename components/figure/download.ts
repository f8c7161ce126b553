import { plainText } from "#lib/hockey/plain-text.ts";
import type { Sheet } from "./sheet.ts";

export function download(blob: Blob, title: string, extension: string): void {
  const slug = plainText(title).match(/[a-z0-9]+/g) ?? [];
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = `${["slotline", ...slug.slice(0, 12)].join("-")}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function downloadCsv({ header, rows }: Sheet, title: string): Promise<void> {
  const { toCsv } = await import("#lib/format/csv.ts");
  download(new Blob([toCsv(header, rows)], { type: "text/csv;charset=utf-8" }), title, "csv");
}
