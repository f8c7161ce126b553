import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { parseNhlGame } from "#lib/feeds/nhl/game.ts";
import { simulatedGames } from "#tests/support/simulated.ts";
import { writeSimulatedArchive } from "#workers/ingest/demo.ts";

test("a simulated archive is laid out as the NHL's, and every file but the shifts names its league", async () => {
  const directory = await mkdtemp(join(tmpdir(), "slotline-simulated-"));
  onTestFinished(() => rm(directory, { recursive: true }));
  const options = { seasons: 2, games: 1 };
  expect(await writeSimulatedArchive(directory, options)).toBe(2);

  expect(await readdir(directory)).toEqual(["20202021", "20212022"]);
  const names = ["921020001.pbp", "921020001.shifts", "goalie-bios", "skater-bios"].map(
    (name) => `${name}.json.gz`,
  );
  expect(await readdir(join(directory, "20212022"))).toEqual(names);
  const files = await Promise.all(
    names.map(async (name) => JSON.parse(gunzipSync(await readFile(join(directory, "20212022", name))))),
  );
  expect(files.map((file) => file.league)).toEqual(["demo", undefined, "demo", "demo"]);
  expect(parseNhlGame(files[0], files[1]).events).toEqual(simulatedGames(options).games[1].events);
});
