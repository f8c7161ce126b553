import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { queryTotals } from "#lib/db/boards/splits.ts";
import { queryStudy } from "#lib/db/studies/queries.ts";
import { toCsv } from "#lib/format/csv.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { peerShotStudy } from "#lib/validation/peers/shot-study.ts";
import { peerTotalsStudy } from "#lib/validation/peers/totals-study.ts";
import { runStudies } from "#tests/support/datasets.ts";
import { publishSmallLeague } from "#tests/support/small-league.ts";
import { importFiles } from "#workers/ingest/import-files.ts";

test("files that come after the games bring the studies up to date, once", async () => {
  const site = await publishSmallLeague();
  onTestFinished(site.drop);
  const study = () => runStudies(site.context, LEAGUES.demo, [peerShotStudy, peerTotalsStudy]);
  await study();
  expect((await site.read((view) => queryStudy(view, peerTotalsStudy))).state).toBe("needs");

  const filters = { season: 2021, strength: "5v5", variant: "unadjusted", columns: ["gp", "ixg", "goals"] };
  const { rows } = await site.read((view) => queryTotals(view, "skaters", filters));
  const skaters = rows.map(({ name, teams, position, values }) => [
    name,
    teams.join(", "),
    position,
    values.gp,
    2 * values.ixg,
    values.goals,
  ]);
  const [skaterFile, shotFile] = ["skaters_5v5.csv", "shots.csv"].map((name) => join(site.home, name));
  writeFileSync(
    skaterFile,
    toCsv(
      ["player", "team", "position", "games", "ixg", "goals"],
      [...skaters, ["No One", "", "C", 1, 1, 1]],
    ),
  );
  const game = site.games.findLast(({ type }) => type === "regular");
  const goals = game.events
    .filter(({ type }) => type === "goal")
    .map(({ second, playerId }) => [game.id, second, playerId, 0.5]);
  writeFileSync(
    shotFile,
    toCsv(["game_id", "game_seconds", "shooter_id", "xg"], [...goals, [game.id, 1, 1, 0.5]]),
  );
  const flags = { source: "Rink Notes", league: "demo", season: 2021 };
  expect((await importFiles(site.context, [skaterFile, shotFile], flags)).setAside).toEqual([]);

  expect(await study()).toEqual(["peers", "peer-totals"]);
  const { matches, agreements } = (await site.read((view) => queryStudy(view, peerTotalsStudy))).report;
  expect(matches).toMatchObject([
    { compared: rows.length, leftOut: [{ name: "No One", reason: "unknown" }] },
  ]);
  const [{ ours, theirs, totals }] = agreements[0].measures;
  expect([theirs / ours, totals]).toEqual([expect.closeTo(2, 3), expect.closeTo(1, 5)]);
  const { comparisons } = (await site.read((view) => queryStudy(view, peerShotStudy))).report;
  expect(comparisons).toMatchObject([{ rows: goals.length + 1, found: goals.length, states: [] }]);

  await importFiles(site.context, [skaterFile, shotFile], flags);
  expect(await study()).toEqual([]);
});
