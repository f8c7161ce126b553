import { getTableColumns, getTableName } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import type { PgTable } from "drizzle-orm/pg-core";
import { DAY_MS } from "#lib/hockey/days.ts";

// Postgres's binary COPY format: no number is printed and parsed again, and doubles arrive exact.
const HEADER = Buffer.from("PGCOPY\n\xff\r\n\0\0\0\0\0\0\0\0\0", "latin1");
const POSTGRES_EPOCH = Date.UTC(2000, 0, 1);
const [
  SMALLINT,
  INTEGER,
  REAL,
  DOUBLE,
  BOOLEAN,
  DATE,
  TIMESTAMP,
  TEXT,
  JSONB,
  BYTEA,
  INTEGERS,
  DOUBLES,
  TEXTS,
] = Array(13).keys();
const FIELD_TYPES: Record<string, number> = {
  smallint: SMALLINT,
  integer: INTEGER,
  real: REAL,
  "double precision": DOUBLE,
  boolean: BOOLEAN,
  date: DATE,
  "timestamp with time zone": TIMESTAMP,
  text: TEXT,
  jsonb: JSONB,
  bytea: BYTEA,
  "integer[]": INTEGERS,
  "double precision[]": DOUBLES,
  "text[]": TEXTS,
};
type ArrayType = { oid: number; element: number };
const ARRAY_TYPES: Record<number, ArrayType> = {
  [INTEGERS]: { oid: 23, element: INTEGER },
  [DOUBLES]: { oid: 701, element: DOUBLE },
  [TEXTS]: { oid: 25, element: TEXT },
};
const WIDEST_FIXED_FIELD = 12;

/** Rows gathered for `Writer.copy`. Every column is sent, so no default applies. NaN is stored as null. */
export class CopyBatch<Table extends PgTable> {
  private readonly keys: string[];
  private readonly types: Uint8Array;
  private readonly statement: string;
  private bytes = Buffer.allocUnsafeSlow(1 << 16);
  private view = new DataView(this.bytes.buffer);
  private end = 0;

  constructor(table: Table) {
    const columns = Object.entries(getTableColumns(table));
    this.keys = columns.map(([key]) => key);
    this.types = Uint8Array.from(columns, ([, column]) => {
      const type = FIELD_TYPES[column.getSQLType()];
      if (type === undefined) throw new Error(`COPY cannot write a column of type ${column.getSQLType()}`);
      return type;
    });
    const names = columns.map(([, { name, keyAsName }]) => `"${keyAsName ? toSnakeCase(name) : name}"`);
    this.statement = `copy "${getTableName(table)}" (${names.join(", ")}) from stdin (format binary)`;
  }

  add(row: Table["$inferSelect"]): void {
    this.addValues(this.keys.map((key) => row[key]));
  }

  /** A row's values in the table's column order, for hot paths that build no object. */
  addValues(values: ArrayLike<unknown>): void {
    const { types } = this;
    this.reserve(0);
    this.view.setInt16(this.end, types.length);
    let at = this.end + 2;
    for (let column = 0; column < types.length; column++) {
      const value = values[column];
      const type = types[column];
      const { view } = this;
      if (value == null || Number.isNaN(value)) {
        view.setInt32(at, -1);
        at += 4;
      } else if (type === SMALLINT) {
        if ((value as number) > 32767 || (value as number) < -32768) throw this.outOfRange(column, value);
        view.setInt32(at, 2);
        view.setInt16(at + 4, value as number);
        at += 6;
      } else if (type === REAL) {
        view.setInt32(at, 4);
        view.setFloat32(at + 4, value as number);
        at += 8;
      } else if (type === INTEGER) {
        if (((value as number) | 0) !== value) throw this.outOfRange(column, value);
        view.setInt32(at, 4);
        view.setInt32(at + 4, value as number);
        at += 8;
      } else {
        this.end = at;
        const length = this.writeRarer(type, value, at + 4);
        this.view.setInt32(at, length);
        at += 4 + length;
      }
    }
    this.end = at;
  }

  /** The rows so far, or null when there are none. */
  take(): { statement: string; bytes: Buffer } | null {
    if (this.end === 0) return null;
    const bytes = Buffer.concat([HEADER, this.bytes.subarray(0, this.end), Buffer.from([255, 255])]);
    this.end = 0;
    return { statement: this.statement, bytes };
  }

  /** Writes a field's body and returns its length. */
  private writeRarer(type: number, value: unknown, at: number): number {
    switch (type) {
      case INTEGER:
        this.view.setInt32(at, value as number);
        return 4;
      case DOUBLE:
        this.view.setFloat64(at, value as number);
        return 8;
      case BOOLEAN:
        this.view.setUint8(at, value ? 1 : 0);
        return 1;
      case DATE:
        this.view.setInt32(at, (Date.parse(value as string) - POSTGRES_EPOCH) / DAY_MS);
        return 4;
      case TIMESTAMP:
        this.view.setBigInt64(at, BigInt((value as Date).getTime() - POSTGRES_EPOCH) * 1000n);
        return 8;
      case JSONB:
        return this.writeText(`\x01${JSON.stringify(value)}`, at);
      case BYTEA:
        this.reserve((value as Buffer).length);
        return (value as Buffer).copy(this.bytes, at);
      case TEXT:
        return this.writeText(value as string, at);
      default:
        return this.writeArray(ARRAY_TYPES[type], value as unknown[], at);
    }
  }

  private writeText(text: string, at: number): number {
    this.reserve(text.length * 3);
    return this.bytes.write(text, at);
  }

  private writeArray({ oid, element }: ArrayType, items: unknown[], at: number): number {
    this.reserve(20);
    // One dimension, no nulls, the element type, the length, and a lower bound of 1.
    for (const [index, word] of [1, 0, oid, items.length, 1].entries())
      this.view.setInt32(at + index * 4, word);
    this.end = at + 20;
    for (const item of items) {
      this.reserve(WIDEST_FIXED_FIELD);
      const length = this.writeRarer(element, item, this.end + 4);
      this.view.setInt32(this.end, length);
      this.end += 4 + length;
    }
    return this.end - at;
  }

  /** Makes room for `extra` bytes and a whole row of fixed-width fields. */
  private reserve(extra: number): void {
    const needed = this.end + extra + 2 + this.types.length * WIDEST_FIXED_FIELD;
    if (needed <= this.bytes.length) return;
    const grown = Buffer.allocUnsafeSlow(needed * 2);
    this.bytes.copy(grown, 0, 0, this.end);
    this.bytes = grown;
    this.view = new DataView(grown.buffer);
  }

  private outOfRange(column: number, value: unknown): RangeError {
    return new RangeError(`${value} does not fit the column ${this.keys[column]}`);
  }
}
