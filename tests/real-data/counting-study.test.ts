import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { beforeAll, expect, test } from "vitest";
import { SHOT_TYPES } from "#lib/hockey/game.ts";
import { countedXg, countingModel } from "#lib/xg/rivals/counting.ts";
import { allocateShots } from "#lib/xg/shot-columns.ts";
import { describeRealData, REAL_DATA } from "#tests/support/real-data.ts";

const TEAMS = ["MIN", "OTT", "TOR", "MTL", "BOS", "NY"];

/** Evan Graham-Murray's published figures: categories (a fallback is one), its value, and xG for and against. */
const PUBLISHED = {
  "": [1, null, [87.4, 73.2, 60.3, 56.7, 68.5, 68.5, 71.6, 74.2, 76.5, 81.5, 54.6, 64.9]],
  type: [6, null, [84.3, 71.8, 62.7, 58.7, 71.3, 69.8, 68.0, 71.1, 77.8, 81.5, 54.9, 65.9]],
  position: [2, null, [86.2, 73.4, 61.9, 56.2, 70.4, 66.3, 71.4, 74.1, 74.9, 81.9, 54.2, 67.0]],
  "type position": [11, 0.069, [83.4, 72.3, 63.8, 58.1, 73.3, 67.9, 67.8, 70.7, 76.1, 82.0, 54.6, 68.1]],
  zone: [8, 0.1667, [85.2, 73.2, 61.4, 55.7, 69.9, 66.9, 72.3, 75.0, 74.6, 81.3, 55.7, 66.8]],
  "type zone": [19, 0.029, [83.6, 72.2, 63.5, 57.4, 71.8, 68.4, 68.8, 72.2, 75.2, 81.2, 56.1, 67.7]],
  "position zone": [13, 0.0293, [85.9, 72.7, 62.6, 55.5, 71.1, 66.4, 71.6, 74.4, 73.7, 81.8, 54.2, 68.2]],
  "type position zone": [
    22,
    0.0279,
    [83.2, 71.7, 64.1, 56.7, 73.1, 67.7, 68.8, 72.0, 74.6, 81.7, 55.3, 69.3],
  ],
};

describeRealData("the PWHL counting study", () => {
  let rows;
  let shots;

  beforeAll(() => {
    const text = readFileSync(`${REAL_DATA}/pwhl-counting-study/shots.csv`, "utf8");
    rows = parse(text.replaceAll(/\bMON\b/g, "MTL"), { columns: true }).filter(
      (row) => row.goalie !== "Empty Net" && row.shooterPosition !== "G",
    );
    // A blocked shot names no goalie's team.
    for (const row of rows) row.goalieTeam = row.shooterTeam === row.homeTeam ? row.awayTeam : row.homeTeam;
    shots = allocateShots(rows.length);
    rows.forEach((row, at) => {
      const turn = row.x < 300 ? -1 : 1;
      shots.x[at] = turn * (row.x / 3 - 100);
      shots.y[at] = turn * (42.5 - (85 * row.y) / 300);
      shots.shotType[at] = SHOT_TYPES.indexOf(row.shotType.toLowerCase().replace("default", "other"));
      shots.shooterIsDefence[at] = +row.shooterPosition.endsWith("D");
      shots.goal[at] = +(row.isGoal === "true");
    });
  });

  function run(name) {
    const traits = name.split(" ").filter(Boolean);
    const artifact = countingModel(traits).fit(shots, new Float64Array(shots.length), { recentFrom: 0 });
    const xg = countedXg(artifact, shots);
    const total = (side, team) =>
      xg.reduce((sum, value, at) => sum + (rows[at][side] === team ? value : 0), 0);
    const table = TEAMS.flatMap((team) => [total("shooterTeam", team), total("goalieTeam", team)]);
    return { artifact, table, categories: artifact.categories.length + Math.sign(artifact.fallback.shots) };
  }

  test("the sample is the write-up's", () => {
    expect(run("").artifact).toMatchObject({ shots: 6687, goals: 419, xg: expect.closeTo(0.06266, 5) });
  });

  test.each(["", "type", "position", "type position"])(
    "by [%s], every team matches to one decimal",
    (name) => {
      const [categories, fallback, table] = PUBLISHED[name];
      const ours = run(name);
      expect(ours.table.map((xg) => Number(xg.toFixed(1)))).toEqual(table);
      expect(ours.categories).toBe(categories);
      if (fallback) expect(ours.artifact.fallback.xg).toBeCloseTo(fallback, 3);
      else expect(ours.artifact.fallback.shots).toBe(0);
    },
  );

  // The write-up draws its zones but gives no coordinates, so these can only come close.
  test.each(["zone", "type zone", "position zone", "type position zone"])(
    "by [%s], every team is within 0.8 goals",
    (name) => {
      const [categories, , table] = PUBLISHED[name];
      const ours = run(name);
      expect(Math.max(...ours.table.map((xg, at) => Math.abs(xg - table[at])))).toBeLessThan(0.8);
      expect(Math.abs(ours.categories - categories)).toBeLessThanOrEqual(1);
    },
  );
});
