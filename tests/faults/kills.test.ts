// Each run is killed at a seeded moment, and started again from whatever that left, until one is let finish.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { isDatabaseAway } from "#lib/db/away.ts";
import { queryStatus } from "#lib/db/operations/status.ts";
import { listSnapshots } from "#lib/db/snapshots/write.ts";
import { archiveRoot } from "#lib/feeds/archive.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { seededRandom } from "#lib/stats/random.ts";
import { runCli, startCli, until } from "#tests/support/cli.ts";
import { createTestDatabase } from "#tests/support/database.ts";
import { publishedState, shortenSchedule } from "#tests/support/published-state.ts";
import { isQuickRun } from "#tests/support/quick-run.ts";
import { publishLeague } from "#workers/publish/publish.ts";
import { tuneLeague } from "#workers/publish/tune.ts";
import { enqueue, migrateQueue } from "#workers/queue/queue.ts";
import { currentRelease, nextRelease } from "#workers/releases.ts";
import { installGates } from "./gates.ts";
import { archiveNames, importAndPublish, keepReading, openPrivateSite, writeDeliveries } from "./support.ts";

const PATIENCE_SECONDS = 300;
const TIMEOUT_MS = 900_000;
const COMMIT = "commit snapshots";
/** In this order, since a rerun that changes nothing prunes snapshots but no fits. */
const PRUNING = ["delete fits", "delete snapshots"];
const SCORING = ["shots", "talent", "scored_games", "game_sheets", "checkpoints"].map(
  (name) => `insert ${name}`,
);

const fullRunTest = test.skipIf(isQuickRun);
const league = LEAGUES.demo;
const random = seededRandom(Number(process.env.FAULT_SEED ?? 8));
const pick = (items) => items[Math.floor(random() * items.length)];
const root = mkdtempSync(join(tmpdir(), "slotline-kills-"));
const files = writeDeliveries(root);
const clean = {};
const started = [];
let kills = 0;
let site;
let gates;
let stopReading;

function start(...args) {
  started.push(startCli(args, { SLOTLINE_HOME: site.home, LOG_LEVEL: "debug" }));
  return started.at(-1);
}

/** The victims take turns, and the seed says who goes first. */
function momentsAt(...names) {
  const first = pick([0, 1]);
  return names.map((gate, index) => ({ gate, killsPostgres: index % 2 === first }));
}

const serverStart = async () =>
  (await site.db.execute("select pg_postmaster_start_time()::text as at")).rows[0].at;

/** Waits until `run` is held at the closed gate, kills there, and checks what readers are left with. */
async function strike(run, { gate, killsPostgres }, victimPid, { before, after }) {
  const held = await run.until(gates.heldPid, PATIENCE_SECONDS);
  const server = await serverStart();
  process.kill(killsPostgres ? site.serverPid() : victimPid(), "SIGKILL");
  kills++;
  // A killed server's connections go on answering for a moment.
  const restarted = async () => (await serverStart().catch(() => server)) !== server;
  if (killsPostgres) await until(restarted, PATIENCE_SECONDS);
  await until(() => gates.hasEnded(held), PATIENCE_SECONDS);
  expect(await publishedState(site.db), `killed at ${gate}`).toEqual(PRUNING.includes(gate) ? after : before);
}

async function strikeCommand(args, moment, states) {
  await gates.close(moment.gate);
  const command = start(...args);
  await strike(command, moment, () => command.child.pid, states);
  const { code, signal } = await command.finished;
  expect(code ?? signal).toBe(moment.killsPostgres ? 1 : "SIGKILL");
}

/** Kills an import as it writes one of its files: a pipe in the draft's place stops it there. */
async function strikeArchiving(season, names, index) {
  const folder = join(archiveRoot(site.home), "demo", season);
  mkdirSync(folder, { recursive: true });
  execFileSync("mkfifo", [join(root, "pipe")]);
  const command = start("import", files.older);
  renameSync(join(root, "pipe"), join(folder, `.${names[index]}.gz.${command.child.pid}-0`));
  const isArchived = (name) => existsSync(join(folder, `${name}.gz`));
  await command.until(() => isArchived(names[index - 1]), PATIENCE_SECONDS);
  await command.stop("SIGKILL");
  kills++;
  expect(isArchived(names[index])).toBe(false);
}

async function expectSameAs({ state, archive, snapshots }) {
  expect(await publishedState(site.db)).toEqual(state);
  expect(archiveNames(site.home)).toEqual(archive);
  expect(await releasesKept(site.db)).toEqual(snapshots);
}

const releasesKept = async (db) => (await listSnapshots(db, league.id)).map(({ releaseName }) => releaseName);

beforeAll(async () => {
  const { db, home, context, drop } = await createTestDatabase();
  const outcome = async (state) => ({
    state,
    archive: archiveNames(home),
    snapshots: await releasesKept(db),
  });
  await shortenSchedule(home);
  for (const step of isQuickRun ? ["first", "older"] : ["first", "older", "night"]) {
    clean[step] = await outcome(await importAndPublish(context, files[step]));
  }
  if (!isQuickRun) {
    const { release } = await tuneLeague(context, league, await currentRelease(home, league));
    await publishLeague(context, league, nextRelease(release));
    clean.refit = await outcome(await publishedState(db));
  }
  await drop();

  site = await openPrivateSite(join(root, "home"));
  await importAndPublish(site.context, files.first);
  await migrateQueue(site.db);
  gates = await installGates(site.db);
  stopReading = keepReading(site.db);
}, TIMEOUT_MS);

afterAll(async () => {
  await Promise.all(started.map((run) => run.stop("SIGKILL")));
  await stopReading?.();
  await site?.close();
  rmSync(root, { recursive: true });
});

test("an import of an older season survives its kills", { timeout: TIMEOUT_MS }, async () => {
  const [season] = readdirSync(files.older);
  const names = readdirSync(join(files.older, season))
    .filter((name) => /^\d/.test(name))
    .sort();
  const half = names.length / 2;
  for (const from of isQuickRun ? [1] : [1, half + 1])
    await strikeArchiving(season, names, from + Math.floor(random() * (half - 1)));

  const states = { before: clean.first.state, after: clean.older.state };
  const gateNames = isQuickRun
    ? [pick(SCORING), COMMIT]
    : ["insert games", "commit games", pick(SCORING), COMMIT, ...PRUNING];
  for (const moment of momentsAt(...gateNames)) await strikeCommand(["import", files.older], moment, states);
  await gates.open();
  expect(await start("import", files.older).finished).toMatchObject({ code: 0 });
  await expectSameAs(clean.older);
});

fullRunTest("a night survives six, and the worker finishes it unaided", { timeout: TIMEOUT_MS }, async () => {
  const states = { before: clean.older.state, after: clean.night.state };
  const moments = momentsAt(
    "insert games",
    "delete scored_games",
    pick(SCORING),
    "insert team_seasons",
    COMMIT,
    "delete fits",
  );
  await gates.close(moments[0].gate);
  await enqueue(site.db, { task: "import", paths: [files.night] });
  const service = start("worker");
  const workerPid = () => Number([...service.output.stderr.matchAll(/"childPid":(\d+)/g)].at(-1)[1]);
  for (const [index, moment] of moments.entries()) {
    if (index > 0) await gates.close(moment.gate);
    await strike(service, moment, workerPid, states);
  }
  await gates.open();
  const lastPublishing = async () => (await queryStatus(site.db)).runs.find(({ job }) => job === "publish");
  await service.until(async () => (await lastPublishing()).outcome === "succeeded", PATIENCE_SECONDS);
  await service.stop();
  await expectSameAs(clean.night);
});

fullRunTest("a refit survives six, and makes one release", { timeout: TIMEOUT_MS }, async () => {
  const states = { before: clean.night.state, after: clean.refit.state };
  const releaseFiles = () => readdirSync(join(site.home, "releases/demo"));
  for (const moment of momentsAt("insert fits", pick(SCORING), COMMIT)) {
    expect(releaseFiles()).toEqual(["xg-1.json"]);
    await strikeCommand(["refit"], moment, states);
  }
  // The release had been built and saved, so any run now goes on with it. Readers wait for its datasets.
  for (const moment of momentsAt(pick(SCORING), "insert skater_ratings", "commit published_snapshots")) {
    await strikeCommand(["import", files.night], moment, states);
  }
  await gates.open();
  expect(await runCli(["import", files.night], { SLOTLINE_HOME: site.home })).toMatchObject({ code: 0 });
  await expectSameAs(clean.refit);
  expect(releaseFiles()).toEqual(["xg-1.json", "xg-2.json"]);
});

test("all the while, a reader saw only a clean run's states, in order, or that Postgres was away", async () => {
  const { states, errors } = await stopReading();
  expect(kills).toBe(isQuickRun ? 3 : 20);
  expect(states).toEqual(Object.values(clean).map(({ state }) => state));
  expect(errors.filter((error) => !isDatabaseAway(error))).toEqual([]);
});
