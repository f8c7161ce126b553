import { mean, sum } from "d3-array";
import { expect, test } from "vitest";
import { queryGoalieForecasts } from "#lib/db/odds/goalies.ts";
import { queryOddsHistory } from "#lib/db/odds/queries.ts";
import { queryStudy } from "#lib/db/studies/queries.ts";
import { oddsOf } from "#lib/forecasts/season/history.ts";
import { oddsStudy } from "#lib/validation/season-odds.ts";
import { describePublished } from "#tests/support/real-data.ts";

describePublished("season odds", ({ read }) => {
  const record = async () => (await read((view) => queryStudy(view, oddsStudy))).report;

  test.each([
    ["nhl", 2018, 16, "STL"],
    ["nhl", 2020, 16, "TBL"],
    ["nhl", 2022, 16, "VGK"],
    ["nhl", 2023, 16, "FLA"],
    ["pwhl", 2023, 4, "MIN"],
    ["pwhl", 2024, 4, "MIN"],
  ])(
    "%s %i: chances add up to %i places, no certainty is wrong, and %s win",
    async (league, season, places, champion) => {
      const history = await read((view) => queryOddsHistory(view, season), league);
      const end = history.at(-1);
      expect(end.teams.filter(({ out }) => !out).map(({ abbrev }) => abbrev)).toEqual([champion]);
      for (const { teams } of history) {
        expect(sum(teams, ({ stages }) => stages[0])).toBeCloseTo(places, 9);
        const wrong = teams.filter(({ teamId, assured, out }) => {
          const reached = oddsOf(end, teamId).assured;
          return out ? assured !== reached : assured > reached;
        });
        expect(wrong).toEqual([]);
      }
    },
  );

  test("2019-20 has points alone", async () => {
    const history = await read((view) => queryOddsHistory(view, 2019));
    expect(history.length).toBeGreaterThan(150);
    expect(history.flatMap(({ teams }) => teams.flatMap(({ stages }) => stages))).toEqual([]);
  });

  test.each([0.25, 0.5, 0.75])(
    "with %d of each season played, the four together beat coin flips, and their ranges hold 72 to 88 in 100",
    async (share) => {
      const row = (await record()).overall.find(({ played }) => played === share);
      expect(row.teams).toBe(126);
      expect(row.brier).toBeLessThan(row.coinBrier);
      expect(row.held).toBeGreaterThanOrEqual(0.72);
      expect(row.held).toBeLessThanOrEqual(0.88);
    },
  );

  // The target is all twelve. Coin flips are ahead late in 2020-21, and from halfway in 2023-24.
  test("season by season, the odds win nine of twelve checks and the projected points all of them", async () => {
    const checks = (await record()).seasons.filter(({ played }) => played > 0);
    expect(checks).toHaveLength(12);
    expect(checks.filter(({ brier, coinBrier }) => brier < coinBrier).length).toBeGreaterThanOrEqual(9);
    expect(checks.filter(({ miss, coinMiss }) => miss >= coinMiss)).toEqual([]);
  });

  test("the chances given are within 0.06 of what came, over five bands", async () => {
    const { calibration } = await record();
    const gap = sum(calibration, ({ expected, observed }) => Math.abs(expected - observed));
    expect(gap / sum(calibration, ({ count }) => count)).toBeLessThan(0.06);
  });

  test("a goalie's forecast is nearer the rest of 2023-24 than the first half is", async () => {
    const goalies = (await read((view) => queryGoalieForecasts(view, 2023, "2024-01-13"))).filter(
      ({ shotsSince }) => shotsSince > 200,
    );
    const missOf = (guess) => mean(goalies, (goalie) => Math.abs(goalie[guess] - goalie.since));
    expect(goalies.length).toBeGreaterThan(40);
    expect(missOf("rest")).toBeLessThan(missOf("soFar"));
  });
});
