import type { RowStream } from "./columns.ts";
import { csvLines } from "./csv.ts";

/** The header, then a batch of rows at a time. */
export async function* csvChunks({ columns, batches }: RowStream): AsyncGenerator<string> {
  yield csvLines([columns.map(({ name }) => name)]);
  for await (const rows of batches) if (rows.length > 0) yield csvLines(rows);
}
