import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { sum } from "d3-array";
import { expect, test } from "vitest";
import { queryTotals } from "#lib/db/boards/splits.ts";
import { correlation } from "#lib/stats/correlation.ts";
import { describePublished, REAL_DATA } from "#tests/support/real-data.ts";

describePublished("2023-24 totals", ({ read }) => {
  const totals = (subject, filters = {}) =>
    read(async (view) => {
      return (await queryTotals(view, subject, { season: 2023, columns: ["all"], ...filters })).rows;
    });
  const sumOf = (rows, id) => sum(rows.map(({ values }) => values[id]));

  /** Natural Stat Trick's files have no ids, so names are matched, leaving out any that two players share. */
  async function besideNaturalStatTrick(file, rate, leastMinutes) {
    const columns = (names) => names.map((name) => name.replace(/\s/g, " "));
    const theirs = parse(readFileSync(join(REAL_DATA, "archive/peers/nst", file)), { bom: true, columns });
    const ours = await totals("skaters", { strength: "5v5", rate });
    const pairs = theirs.flatMap((row) => {
      const named = ours.filter(({ name }) => name === row.Player);
      return named.length === 1 && row.TOI >= leastMinutes ? [[named[0].values, row]] : [];
    });
    const compare = (id, heading) => {
      const [x, y] = [pairs.map(([values]) => values[id]), pairs.map(([, row]) => Number(row[heading]))];
      return { r: correlation(x, y), gap: Math.abs(sum(x) / sum(y) - 1) };
    };
    return { matched: pairs.length, compare };
  }

  test("5v5 on-ice totals agree with Natural Stat Trick", async () => {
    const { matched, compare } = await besideNaturalStatTrick("on-ice_5v5_2023.csv", "totals", 0);
    expect(matched).toBeGreaterThan(900);
    for (const heading of ["GP", "TOI", "CF", "CA", "FF", "FA", "SF", "SA", "GF", "GA"]) {
      const { r, gap } = compare(heading.toLowerCase(), heading);
      expect(r, heading).toBeGreaterThanOrEqual(0.999);
      expect(gap, heading).toBeLessThan(0.005);
    }
    expect(compare("oz_starts", "Off. Zone Starts").r).toBeGreaterThan(0.995);
    expect(compare("dz_starts", "Def. Zone Starts").r).toBeGreaterThan(0.995);
  });

  test("5v5 individual rates agree with its other table", async () => {
    const { matched, compare } = await besideNaturalStatTrick("individual-rates_5v5_2023.csv", "per60", 200);
    expect(matched).toBeGreaterThan(600);
    const headings = {
      goals: "Goals",
      assists: "Total Assists",
      primary_assists: "First Assists",
      shots: "Shots",
      icf: "iCF",
      iff: "iFF",
      giveaways: "Giveaways",
      takeaways: "Takeaways",
      hits: "Hits",
      blocks: "Shots Blocked",
      faceoffs_won: "Faceoffs Won",
    };
    for (const [id, heading] of Object.entries(headings)) {
      const { r, gap } = compare(id, `${heading}/60`);
      expect(r, id).toBeGreaterThan(0.998);
      expect(gap, id).toBeLessThan(0.015);
    }
    expect(compare("penalties", "Total Penalties/60").r).toBeGreaterThan(0.98);
    expect(compare("ixg", "ixG/60").r).toBeGreaterThan(0.9);
  });

  test.each([
    // Tristan Jarry scored the one goal that no skater did.
    ["regular", { goals: 8086, attempts: 114_839, byGoalies: 1, games: 1312 }],
    ["playoffs", { goals: 504, attempts: 7690, byGoalies: 0, games: 88 }],
  ])("%s: players add up to teams, and teams to the league", async (type, known) => {
    const [skaters, goalies, teams] = await Promise.all(
      ["skaters", "goalies", "teams"].map((subject) => totals(subject, { type })),
    );
    expect(["gf", "ga", "ff"].map((id) => sumOf(teams, id))).toEqual([
      known.goals,
      known.goals,
      known.attempts,
    ]);
    expect(sumOf(skaters, "goals")).toBe(known.goals - known.byGoalies);
    expect(sumOf(skaters, "goals") - sumOf(skaters, "ixg")).toBeCloseTo(sumOf(skaters, "gax"), 2);
    expect(sumOf(skaters, "faceoffs_won")).toBe(sumOf(teams, "faceoffs_won"));
    expect(sumOf(goalies, "xga") - sumOf(goalies, "ga")).toBeCloseTo(sumOf(goalies, "gsax"), 3);
    expect([sumOf(goalies, "wins"), sumOf(goalies, "starts")]).toEqual([known.games, 2 * known.games]);
  });

  test("power plays are the league's own count", async () => {
    const teams = await totals("teams");
    const powerPlay = (abbrev) => {
      const { values } = teams.find((row) => row.teams[0] === abbrev);
      return `${values.pp_goals} for ${values.pp_chances}`;
    };
    expect(["TBL", "CAR", "NYR", "COL"].map(powerPlay)).toEqual([
      "71 for 248",
      "67 for 249",
      "65 for 246",
      "68 for 277",
    ]);
  });

  test("standings and goalies' records are the real ones", async () => {
    const record = ({ values }) => [values.wins, values.losses, values.ot_losses];
    const teams = await totals("teams");
    const standing = (abbrev) =>
      teams
        .filter((row) => row.teams[0] === abbrev)
        .flatMap((row) => [...record(row), row.values.standings_points]);
    expect(standing("NYR")).toEqual([55, 23, 4, 114]);
    expect(standing("TOR")).toEqual([46, 26, 10, 102]);
    expect(standing("SJS")).toEqual([19, 54, 9, 47]);
    // Minnesota lost once in overtime with its goalie pulled, which earns no point.
    expect(standing("MIN")).toEqual([39, 34, 9, 87]);
    const hellebuyck = (await totals("goalies")).find(({ name }) => name === "Connor Hellebuyck");
    expect([...record(hellebuyck), hellebuyck.values.shutouts]).toEqual([37, 19, 4, 5]);
  });
});
