// Has a checkout of a release import a few simulated games, and saves the home that it wrote for the upgrade test.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { csvFormat } from "d3-dsv";
import { simulateSeasons } from "#lib/sim/league.ts";
import { runCli } from "#tests/support/cli.ts";
import { createTestDatabase } from "#tests/support/database.ts";
import { freezeHome } from "#tests/support/frozen-home.ts";
import startTestRun from "#tests/support/global-setup.ts";
import { simulatedGames } from "#tests/support/simulated.ts";
import { runFolder } from "#tests/support/test-server.ts";
import { writeSimulatedArchive } from "#workers/ingest/demo.ts";
import { connect } from "#workers/runtime/database.ts";

const DEMO_GAMES = { firstSeason: 2020, seasons: 2, teams: 2, games: 5 };
/** Short enough that those games see refits, and that studies have games to judge. */
const DEMO_SCHEDULE = { bootstrapGames: 2, segmentGames: 4, windowGames: 6, historyGames: 10 };
/** Later than the NHL's starter model, so that the shipped release scores them with no bootstrap. */
const NHL_GAMES = { firstSeason: 2025, teams: 2, games: 2 };

const checkout = resolve(process.argv[2] ?? ".");
const readJson = (path: string) => JSON.parse(readFileSync(join(checkout, path), "utf8"));

function writeNhlGames(folder: string) {
  const [{ season, skaterBios, goalieBios, games }] = simulateSeasons(NHL_GAMES);
  const save = (name: string, reply: unknown) =>
    writeFileSync(join(folder, `${name}.json`), JSON.stringify(reply));
  save("nhl-skaters", { data: skaterBios.data });
  save("nhl-goalies", { data: goalieBios.data });
  for (const { playByPlay, shiftChart } of games) {
    const id = season * 1e6 + (playByPlay.id % 1e6);
    save(`${id}.pbp`, { ...playByPlay, league: undefined, id });
    save(`${id}.shifts`, { data: shiftChart.data.map((row) => ({ ...row, gameId: id })) });
  }
}

/** An invented site's values for the shots and skaters of the demo league's second season. */
function writePeerFiles(folder: string) {
  const games = simulatedGames(DEMO_GAMES).games.filter(({ season }) => season === 2021);
  const shots = games.flatMap(({ id, events }) =>
    events
      .filter(({ type }) => type === "shot" || type === "goal")
      .map(({ second, playerId }) => ({
        game_id: id,
        game_seconds: second,
        shooter_id: playerId,
        xg: (5 + (second % 10)) / 100,
      })),
  );
  const skaters = games[0].roster
    .filter(({ position }) => position !== "G")
    .map(({ firstName, lastName, side, position, playerId }) => ({
      player: `${firstName} ${lastName}`,
      team: games[0][side].abbrev,
      position,
      games: games.length,
      ixg: shots.filter((shot) => shot.shooter_id === playerId).length / 10,
    }));
  writeFileSync(join(folder, "shots.csv"), csvFormat(shots));
  writeFileSync(join(folder, "skaters_all.csv"), csvFormat(skaters));
}

const stopTestRun = await startTestRun();
try {
  const inputs = join(runFolder(), "inputs");
  await writeSimulatedArchive(inputs, DEMO_GAMES);
  writeNhlGames(inputs);
  writePeerFiles(inputs);

  const { url, home, drop } = await createTestDatabase(async () => {});
  const edited = { ...readJson("lib/walk/releases/demo.json"), name: "xg-1", schedule: DEMO_SCHEDULE };
  mkdirSync(join(home, "releases/demo"), { recursive: true });
  writeFileSync(join(home, "releases/demo/xg-1.json"), JSON.stringify(edited));
  const { code, stdout, stderr } = await runCli(
    ["import", inputs, "--source", "Rink Notes", "--league", "demo", "--season", "2021-22"],
    { DATABASE_URL: url, SLOTLINE_HOME: home },
    { program: join(checkout, "bin/slotline.js"), cwd: checkout },
  );
  assert.equal(code, 0, stdout + stderr);

  const client = await connect(url);
  console.log(`${stdout}Saved in ${await freezeHome(readJson("package.json").version, client, home)}`);
  await client.end();
  await drop();
} finally {
  await stopTestRun();
}
