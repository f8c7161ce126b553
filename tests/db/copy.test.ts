import { sql } from "drizzle-orm";
import * as pg from "drizzle-orm/pg-core";
import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { bytea } from "#lib/db/bytea.ts";
import { CopyBatch } from "#lib/db/copy.ts";
import { readTransaction, writeTransaction } from "#lib/db/transaction.ts";
import { createTestDatabase } from "#tests/support/database.ts";

const samples = pg.pgTable("samples", {
  rowNumber: pg.integer(),
  small: pg.smallint(),
  words: pg.text(),
  single: pg.real(),
  exact: pg.doublePrecision(),
  flag: pg.boolean(),
  day: pg.date(),
  moment: pg.timestamp({ withTimezone: true }),
  document: pg.jsonb(),
  bytes: bytea(),
  list: pg.integer().array(),
  texts: pg.text().array(),
  doubles: pg.doublePrecision().array(),
});

let database;
beforeAll(async () => {
  database = await createTestDatabase();
  await database.db.execute(sql`create table samples (row_number integer, small smallint, words text, single real,
    exact double precision, flag boolean, day date, moment timestamptz, document jsonb, bytes bytea, list integer[],
    texts text[], doubles double precision[])`);
});
afterAll(() => database.drop());

const words = fc.string({ unit: "grapheme" }).filter((text) => !text.includes("\0"));
const moment = fc.date({ min: new Date("1970-01-01"), max: new Date("2100-01-01"), noInvalidDate: true });
const row = fc.record({
  small: fc.option(fc.integer({ min: -32768, max: 32767 })),
  words: fc.option(words),
  single: fc.option(fc.integer({ min: -999, max: 999 }).map((quarters) => quarters / 4)),
  exact: fc.option(fc.double({ noNaN: true })),
  flag: fc.option(fc.boolean()),
  day: fc.option(moment.map((date) => date.toISOString().slice(0, 10))),
  moment: fc.option(moment),
  document: fc.option(words.map((text) => ({ text }))),
  bytes: fc.option(fc.nat(200_000).map((length) => Buffer.alloc(length, length))),
  list: fc.option(fc.array(fc.integer())),
  texts: fc.option(fc.array(fc.stringMatching(/^[a-zé-]{1,12}$/))),
  doubles: fc.option(fc.array(fc.double({ noNaN: true }))),
});

test("every column type comes back as it was written", async () => {
  const batch = new CopyBatch(samples);
  const hexed = (rows) => rows.map(({ bytes, ...rest }) => ({ ...rest, bytes: bytes?.toString("hex") }));
  await fc.assert(
    fc.asyncProperty(fc.array(row), async (drawn) => {
      const rows = drawn.map((values, rowNumber) => ({ rowNumber, ...values }));
      const stored = await writeTransaction(database.db, async (tx) => {
        await tx.delete(samples);
        for (const values of rows) batch.add(values);
        await tx.copy(batch);
        return tx.select().from(samples).orderBy(samples.rowNumber);
      });
      expect(hexed(stored)).toEqual(hexed(rows));
    }),
    { seed: 1, numRuns: 25 },
  );
});

test("a number too large for its column is refused, not wrapped", () => {
  expect(() => new CopyBatch(samples).addValues([2 ** 31])).toThrow("does not fit the column rowNumber");
  expect(() => new CopyBatch(samples).addValues([1, 40_000])).toThrow("does not fit the column small");
});

test("a reader sees one state throughout, and cannot write", async () => {
  await readTransaction(database.db, async (tx) => {
    const before = await tx.$count(samples);
    await database.db.insert(samples).values({ rowNumber: -1 });
    expect(await tx.$count(samples)).toBe(before);
  });
  await expect(readTransaction(database.db, (tx) => tx.execute(sql`delete from samples`))).rejects.toThrow();
});

test("a transaction with a swallowed error does not report success", async () => {
  const work = (tx) => tx.execute(sql`select 1 / 0`).catch(() => {});
  await expect(writeTransaction(database.db, work)).rejects.toThrow("rolled back");
});

test("a query that outlives its transaction is refused", async () => {
  const ended = await readTransaction(database.db, async (tx) => ({ tx }));
  await expect(ended.tx.execute(sql`select 1`)).rejects.toMatchObject({
    cause: { message: "The transaction has ended" },
  });
});
