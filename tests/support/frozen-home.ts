// A frozen home is what a release wrote: its database's rows, and the files beside them. See docs/contributing.md.
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import { migrate } from "drizzle-orm/node-postgres/migrator";
import { unzipSync, zipSync } from "fflate";
import type pg from "pg";
import copyStreams from "pg-copy-streams";
import type { Database } from "#lib/db/connect.ts";
import { PACKAGE_ROOT } from "#workers/runtime/package.ts";
import type { TestSite } from "./database.ts";

/** Keeps every committed file small. */
const PART_BYTES = 650_000;
const MIGRATIONS = join(PACKAGE_ROOT, "drizzle");
const journal = JSON.parse(readFileSync(join(MIGRATIONS, "meta/_journal.json"), "utf8"));
const frozenPath = (version: string, file = "") => join(PACKAGE_ROOT, "tests/db/homes", version, file);

export function digestOfMigrations(count: number) {
  const statements = journal.entries
    .slice(0, count)
    .map(({ tag }: { tag: string }) => readFileSync(join(MIGRATIONS, `${tag}.sql`), "utf8"));
  return createHash("sha1").update(statements.join("")).digest("hex");
}

/** Gives an empty database the schema of the first `count` migrations. */
export async function migrateThrough(db: Database, count: number) {
  const folder = mkdtempSync(join(tmpdir(), "slotline-migrations-"));
  cpSync(MIGRATIONS, folder, { recursive: true });
  const entries = journal.entries.slice(0, count);
  writeFileSync(join(folder, "meta/_journal.json"), JSON.stringify({ ...journal, entries }));
  await migrate(db, { migrationsFolder: folder });
  rmSync(folder, { recursive: true });
}

/** Saves the rows as COPY's text, which needs no `pg_dump` and suits any version of Postgres. */
export async function freezeHome(version: string, client: pg.Client, home: string) {
  const select = async (query: string) =>
    (await client.query(`${query} where schemaname = 'public' order by 1`)).rows;
  const tables: Record<string, string> = {};
  for (const { tablename } of await select("select tablename from pg_tables")) {
    tables[tablename] = await text(client.query(copyStreams.to(`copy "${tablename}" to stdout`)));
  }
  const sequences = await select("select sequencename, last_value from pg_sequences");
  const params = { [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS };
  const files = readdirSync(home, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .map((path) => [relative(home, path), readFileSync(path)]);
  const dump = brotliCompressSync(JSON.stringify({ tables, sequences }), { params });

  // A version is frozen once, so this fails if the folder is there.
  mkdirSync(frozenPath(version));
  for (let part = 0; part * PART_BYTES < dump.length; part++) {
    const bytes = dump.subarray(part * PART_BYTES, (part + 1) * PART_BYTES);
    writeFileSync(frozenPath(version, `database.json.br.${part}`), bytes);
  }
  writeFileSync(frozenPath(version, "files.zip"), zipSync(Object.fromEntries(files)));
  return frozenPath(version);
}

/** Fills an empty folder, and a database that has that release's schema and no rows. */
export async function thawHome(version: string, { db, home }: TestSite) {
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(frozenPath(version, "files.zip"))))) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), bytes);
  }
  const parts = readdirSync(frozenPath(version))
    .filter((name) => name.startsWith("database"))
    .sort()
    .map((name) => readFileSync(frozenPath(version, name)));
  const { tables, sequences } = JSON.parse(brotliDecompressSync(Buffer.concat(parts)).toString());
  const client = await db.$client.connect();
  try {
    // Foreign keys go unchecked, so the tables may come in any order.
    await client.query("set session_replication_role = replica");
    for (const [name, rows] of Object.entries(tables)) {
      await pipeline(Readable.from([rows]), client.query(copyStreams.from(`copy "${name}" from stdin`)));
    }
    for (const { sequencename, last_value } of sequences) {
      await client.query("select setval($1, $2)", [sequencename, last_value]);
    }
  } finally {
    client.release(true);
  }
}
