import { ByteWriter, ParquetWriter, type SchemaElement } from "hyparquet-writer";
import type { Column, RowStream } from "./columns.ts";
import type { CsvCell } from "./csv.ts";

/** A row group is held whole while it is encoded, so this bounds the memory that a file takes. */
const CELLS_PER_GROUP = 500_000;
const DAY_MS = 86_400_000;

const TYPES: Record<Column["type"], { element: Partial<SchemaElement>; from(cell: CsvCell): unknown }> = {
  integer: { element: { type: "INT32" }, from: Number },
  number: { element: { type: "DOUBLE" }, from: Number },
  text: { element: { type: "BYTE_ARRAY", converted_type: "UTF8" }, from: String },
  date: {
    element: { type: "INT32", converted_type: "DATE" },
    from: (cell) => Date.parse(String(cell)) / DAY_MS,
  },
};

/** A Parquet file, a row group at a time. Every column may hold nulls. */
export async function* parquetChunks({ columns, batches }: RowStream): AsyncGenerator<Uint8Array> {
  const writer = new ByteWriter();
  const fields = columns.map(
    ({ name, type }): SchemaElement => ({ name, repetition_type: "OPTIONAL", ...TYPES[type].element }),
  );
  const file = new ParquetWriter({
    writer,
    schema: [{ name: "root", num_children: fields.length }, ...fields],
  });
  const emptyGroup = () => columns.map(({ name }) => ({ name, data: [] as unknown[] }));
  let group = emptyGroup();

  async function writeGroup() {
    const rowGroupSize = group[0].data.length;
    if (rowGroupSize > 0) await file.write({ columnData: group, rowGroupSize });
    group = emptyGroup();
  }
  function takeBytes() {
    const bytes = new Uint8Array(writer.getBuffer());
    writer.index = 0;
    return bytes;
  }

  for await (const rows of batches) {
    columns.forEach(({ type }, at) => {
      const [{ data }, { from }] = [group[at], TYPES[type]];
      for (const row of rows) data.push(row[at] == null || Number.isNaN(row[at]) ? null : from(row[at]));
    });
    if (group[0].data.length * columns.length < CELLS_PER_GROUP) continue;
    await writeGroup();
    yield takeBytes();
  }
  await writeGroup();
  await file.finish();
  yield takeBytes();
}
