import { beforeAll, expect, test } from "vitest";
import { queryRatedSeasons } from "#lib/db/ratings/queries.ts";
import { queryAwardRaces } from "#lib/db/ratings/war-board.ts";
import { queryStudy } from "#lib/db/studies/queries.ts";
import { warStudy } from "#lib/validation/war-study.ts";
import { describePublished } from "#tests/support/real-data.ts";

describePublished("WAR", ({ read }) => {
  let report;
  beforeAll(async () => {
    ({ report } = await read((view) => queryStudy(view, warStudy)));
  });

  test("teams' WAR correlates at 0.90 or more with their goal difference in every NHL season", () => {
    expect(report.teams.map(({ season }) => season)).toEqual([2018, 2019, 2020, 2022, 2023]);
    for (const { season, correlation } of report.teams)
      expect(correlation, season).toBeGreaterThanOrEqual(0.9);
  });

  test("in every pair of seasons, the WAR of everyone on the ice beats xG share at the next one's goals", () => {
    const pairs = report.forward.filter(({ season }) => season !== null);
    expect(pairs.map(({ season }) => season)).toEqual([2018, 2019, 2022]);
    for (const { season, results } of pairs) expect(results.onIce.edge.value, season).toBeGreaterThan(0);
  });

  test("a skater's own WAR is never clearly worse than xG share", () => {
    for (const { results } of report.forward) expect(results.own.edge.high).toBeGreaterThan(0);
  });

  test("the PWHL has all five races, from the box score", async () => {
    const { head, races } = await read(async (view) => {
      const head = (await queryRatedSeasons(view)).at(-1);
      return { head, races: await queryAwardRaces(view, head) };
    }, "pwhl");
    expect(head.summary.war.hasShifts).toBe(false);
    expect(races.map(({ contenders }) => contenders.length)).toEqual([10, 10, 10, 10, 10]);
  });
});
