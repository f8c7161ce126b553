import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { GET } from "#app/api/health/route.ts";
import { queryStatus } from "#lib/db/operations/status.ts";
import { archiveRoot } from "#lib/feeds/archive.ts";
import { findArchiveGaps } from "#lib/feeds/archive-gaps.ts";
import { GAME_ID, playByPlay, shiftChart } from "#tests/feeds/nhl-fixture.ts";
import { runCli, startCli } from "#tests/support/cli.ts";
import { createTestDatabase } from "#tests/support/database.ts";
import { checkArchive } from "#workers/ingest/check-archive.ts";
import { takeIn } from "#workers/ingest/intake.ts";

let site;
vi.mock("#lib/db/read.ts", () => ({ readSite: (read) => read(site.db) }));
beforeEach(async () => {
  site = await createTestDatabase();
});
afterEach(() => site.drop());

async function bring(name, body) {
  const path = join(site.home, name);
  writeFileSync(path, JSON.stringify(body));
  await takeIn(site.context, [path]);
  return path;
}
const bringPlays = () => bring(`${GAME_ID}.pbp.json`, playByPlay());
const bringShifts = () => bring(`${GAME_ID}.shifts.json`, shiftChart());
const settings = (home = site.home) => ({ DATABASE_URL: site.url, SLOTLINE_HOME: home });

async function health() {
  const response = await GET();
  expect(response.status).toBe(200);
  return response.json();
}
const OK = { status: "ok", problems: [] };
const amber = (problem) => ({ status: "attention", problems: [problem] });
const LOST = amber("1 game is missing from the archive, so a backup would be incomplete");

test("a file set aside is amber until an import finds it gone", async () => {
  const path = await bring(`${GAME_ID}.pbp.json`, { id: GAME_ID });
  expect(await health()).toMatchObject({ ...amber("1 file is set aside"), filesSetAside: 1 });
  rmSync(path);
  await takeIn(site.context, []);
  expect(await health()).toMatchObject(OK);
});

test("a waiting game is amber through other imports, until its part comes", async () => {
  await bringShifts();
  await takeIn(site.context, []);
  expect(await health()).toMatchObject({ ...amber("1 game is waiting for a file"), gamesWaiting: 1 });
  await bringPlays();
  expect(await health()).toMatchObject({ ...OK, gamesWaiting: 0 });
});

test("a lost chart of shifts is amber until it is imported again", async () => {
  await bringPlays();
  await bringShifts();
  rmSync(join(archiveRoot(site.home), `nhl/20232024/${GAME_ID}.shifts.json.gz`));
  await checkArchive(site.context);
  expect(await health()).toMatchObject({ ...LOST, gamesMissingFromArchive: 1 });
  expect((await queryStatus(site.db)).archive.missing.first).toEqual([
    { league: "nhl", gameId: GAME_ID, lacks: ["shifts.json"] },
  ]);
  await bringShifts();
  expect(await health()).toMatchObject(OK);
});

test("`status` finds a lost archive and tells the site, but only when run in the site's home", async () => {
  await bringPlays();
  mkdirSync(join(site.home, "releases"));
  renameSync(archiveRoot(site.home), join(site.home, "moved"));
  const elsewhere = await runCli(["status", "--json"], settings(join(site.home, "elsewhere")));
  expect([elsewhere.code, JSON.parse(elsewhere.stdout)]).toMatchObject([0, OK]);

  const { code, stdout } = await runCli(["status"], settings());
  expect(code).toBe(2);
  expect(stdout).toContain(`Needs attention\n  ${LOST.problems[0]}`);
  expect(stdout).toContain(`NHL game ${GAME_ID} lacks pbp.json`);
  expect(await health()).toMatchObject(LOST);
});

test("a worker finds a lost archive by itself", async () => {
  await bringPlays();
  rmSync(archiveRoot(site.home), { recursive: true });
  const worker = startCli(["worker"], settings());
  await worker.until(async () => (await health()).gamesMissingFromArchive).finally(() => worker.stop());
  expect((await health()).problems).toContain(LOST.problems[0]);
});

test("one side's shift report waits for the other's, and a game that never had shifts lacks nothing", () => {
  const folder = join(archiveRoot(site.home), "nhl/20232024");
  mkdirSync(folder, { recursive: true });
  const [home, away] = ["home-shifts.htm", "away-shifts.htm"];
  const files = { 1: [], 2: [home], 3: [home], 4: [home, away] };
  for (const [id, parts] of Object.entries(files))
    for (const part of ["pbp.json", ...parts]) writeFileSync(join(folder, `${id}.${part}.gz`), "");
  const imported = ["none", "none", "recorded", "recorded"].map((shiftSource, at) => ({
    league: "nhl",
    id: at + 1,
    shiftSource,
  }));
  expect(findArchiveGaps(archiveRoot(site.home), imported)).toEqual({
    waiting: [{ league: "nhl", gameId: 2, lacks: [away] }],
    missing: [{ league: "nhl", gameId: 3, lacks: [away] }],
  });
});
