import { beforeAll, expect, test } from "vitest";
import { queryProjectedSeasons, queryProjections } from "#lib/db/projections/queries.ts";
import { queryStudy } from "#lib/db/studies/queries.ts";
import { heldShare } from "#lib/validation/projections/scores.ts";
import { pooled, projectionStudy } from "#lib/validation/projections/study.ts";
import { describePublished } from "#tests/support/real-data.ts";

describePublished("the NHL's projections", ({ read }) => {
  let report;
  beforeAll(async () => {
    ({ report } = await read((view) => queryStudy(view, projectionStudy)));
  });

  test("every season after the first is projected, across the missing one and at its scheduled length", async () => {
    const lengths = {};
    for (const { target } of await read(queryProjectedSeasons))
      lengths[target] = (await read((view) => queryProjections(view, target, "season")))[0].teamGames;
    expect(lengths).toEqual({ 2019: 82, 2020: 56, 2021: 82, 2022: 82, 2023: 82, 2024: 82 });
    expect(report.seasons).toEqual([2019, 2020, 2023]);
  });

  test.each([2019, 2020, 2023, null])("points a game have 5% less error than Marcel's in %s", (season) => {
    const { saving } = report.next.accuracy.find(
      (row) => row.season === season && !row.slice && row.measure === "points",
    );
    expect(saving.value).toBeGreaterThanOrEqual(0.05);
    // Luck alone leaves most of the error, so a far larger saving would be a leak.
    expect(saving.value).toBeLessThan(0.15);
  });

  test.each(["next", "rest"])("80%% ranges of the %s hold 75%% to 85%%", (horizon) => {
    const rows = pooled(report[horizon].coverage);
    expect(rows).toHaveLength(5);
    for (const row of rows) {
      expect(heldShare(row), row.range).toBeGreaterThanOrEqual(0.75);
      expect(heldShare(row), row.range).toBeLessThanOrEqual(0.85);
    }
  });

  test("projected players with their real ice time correlate at 0.69 or more with teams' points", () => {
    const [all] = report.teamTests;
    expect(all).toMatchObject({ season: null, teams: 94 });
    expect(all.projected.value).toBeGreaterThanOrEqual(0.69);
  });
});
