import { createHash } from "node:crypto";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { migrate as applyMigrations } from "drizzle-orm/node-postgres/migrator";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { migrate } from "#lib/db/migrate.ts";
import { readPublished } from "#lib/db/published.ts";
import { queryLeagueRates } from "#lib/db/queries/league-rates.ts";
import { queryStudy } from "#lib/db/queries/studies.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { dataStudy } from "#lib/validation/data-quality.ts";
import { createTestDatabase } from "#tests/support/database.ts";
import { publishedState } from "#tests/support/published-state.ts";
import { publishSmallLeague } from "#tests/support/small-league.ts";
import { publishLeague } from "#workers/jobs/publish.ts";
import { runStudies } from "#workers/jobs/studies.ts";

/** How many migrations each release had, and a digest of them: a released one must never change. */
const RELEASES = [{ version: "0.1.0", migrations: 1, digest: "51322a155e7f6ea2be18737f72b85925a2d40581" }];

const journal = JSON.parse(readFileSync("drizzle/meta/_journal.json", "utf8"));

async function migrateThrough(db, entries) {
  const folder = mkdtempSync(join(tmpdir(), "slotline-migrations-"));
  cpSync("drizzle", folder, { recursive: true });
  writeFileSync(join(folder, "meta/_journal.json"), JSON.stringify({ ...journal, entries }));
  await applyMigrations(db, { migrationsFolder: folder });
  rmSync(folder, { recursive: true });
}

/** Fills each of the older database's tables with the columns that it has. */
async function copyRows(from, to) {
  const client = await to.$client.connect();
  await client.query("set session_replication_role = replica");
  const { rows } = await client.query("select tablename as name from pg_tables where schemaname = 'public'");
  for (const { name } of rows) {
    const [{ json }] = (await from.$client.query(`select json_agg(t)::text as json from ${name} t`)).rows;
    await client.query(
      `insert into ${name} overriding system value select * from json_populate_recordset(null::${name}, $1)`,
      [json],
    );
  }
  client.release(true);
}

let site;
beforeAll(async () => {
  site = await publishSmallLeague();
  await runStudies(site.context, LEAGUES.demo, [dataStudy]);
});
afterAll(() => site.drop());

test.each(RELEASES)(
  "a database of $version opens whole, with no game to score again",
  async ({ migrations, digest }) => {
    const entries = journal.entries.slice(0, migrations);
    const statements = entries.map(({ tag }) => readFileSync(`drizzle/${tag}.sql`, "utf8")).join("");
    expect(createHash("sha1").update(statements).digest("hex")).toBe(digest);
    const old = await createTestDatabase((db) => migrateThrough(db, entries));
    onTestFinished(old.drop);
    await copyRows(site.db, old.db);

    await migrate(old.db);
    const context = { ...old.context, home: site.home };
    const study = (db) => readPublished(db, LEAGUES.demo, (view) => queryStudy(view, dataStudy));
    const rates = (db) =>
      readPublished(db, LEAGUES.demo, (view) =>
        queryLeagueRates(view, { season: 2021, type: "regular", strength: "pp" }),
      );
    expect((await rates(old.db)).per60).toBeGreaterThan(1);
    expect(await study(old.db)).toEqual(await study(site.db));
    expect(await publishLeague(context, LEAGUES.demo)).toEqual({ changed: false, gamesScored: 0 });
    expect(await publishedState(old.db)).toEqual(await publishedState(site.db));
    expect(await runStudies(context, LEAGUES.demo, [dataStudy])).toEqual([]);
  },
);
