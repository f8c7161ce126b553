import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import TalentPage from "#app/[league]/talent/page.tsx";
import { formulasFor } from "#lib/boards/catalogue.ts";
import { queryTotals } from "#lib/db/boards/splits.ts";
import { readPublished } from "#lib/db/published.ts";
import { queryEnvironment, queryTalentStandings, queryTrajectories } from "#lib/db/scoring/talent.ts";
import { querySkaterMaps, queryTeamMaps } from "#lib/db/shots/chance-maps.ts";
import { formatDate } from "#lib/format/format.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { SUBJECTS } from "#lib/totals/subject.ts";
import { apiAt } from "#tests/support/api.ts";
import { createTestDatabase } from "#tests/support/database.ts";
import { textOf } from "#tests/support/pages.ts";
import { publishGames, publishSmallLeague } from "#tests/support/small-league.ts";

let site;
beforeAll(async () => {
  site = await publishSmallLeague();
  vi.stubEnv("DATABASE_URL", site.url);
});
afterAll(() => site.drop());

describe.each([
  ["in the first season", 17],
  ["in the second, after a trade", -8],
])("with a last day %s, the site equals one given only the games to that day", (_, place) => {
  let to;
  let season;
  let earlier;
  beforeAll(async () => {
    ({ date: to, season } = site.games.filter(({ type }) => type === "regular").at(place));
    earlier = await createTestDatabase();
    await publishGames(
      earlier,
      site.games.filter(({ date }) => date <= to),
    );
  });
  afterAll(() => earlier.drop());

  async function both(query) {
    const then = await readPublished(earlier.db, LEAGUES.demo, (view) => query(view, undefined));
    return [await site.read((view) => query(view, to)), then];
  }

  test.each(SUBJECTS)("in the totals of %s", async (subject) => {
    const columns = formulasFor(subject, LEAGUES.demo).flatMap(({ dataset, metric }) =>
      dataset === "totals" ? metric.id : [],
    );
    for (const filters of [
      { season },
      { season: "all", type: "all", strength: "5v5" },
      { season, last: 3, score: "within1" },
    ]) {
      const [asked, then] = await both(async (view, to) => {
        const { rows } = await queryTotals(view, subject, { ...filters, to, columns });
        return Object.fromEntries(rows.map(({ key, teams, values }) => [key, { teams, values }]));
      });
      expect(Object.keys(then).length).toBeGreaterThan(3);
      expect(asked).toEqual(then);
    }
  });

  test("in talent", async () => {
    const [asked, then] = await both(async (view, to) => ({
      standings: await queryTalentStandings(view, season, to),
      careers: await queryTrajectories(view, [site.traded], season, to),
      environment: await queryEnvironment(view, to),
    }));
    expect(
      Math.min(then.standings.length, then.careers[0].points.length, then.environment.length),
    ).toBeGreaterThan(3);
    // A player goes by their latest name on any day.
    const unnamed = (found) =>
      JSON.stringify(found, (key, value) => (/name$/i.test(key) ? undefined : value));
    expect(unnamed(asked)).toBe(unnamed(then));
    const text = await textOf(TalentPage, {}, `to=${to}`);
    expect(text).toContain(`as of ${formatDate(to)}`);
    const { data } = await apiAt("/demo").json(`/talent?to=${to}&limit=1000`);
    expect(data.map(({ mean }) => mean)).toEqual(then.standings.map(({ mean }) => mean));
  });

  test("in a profile's maps", async () => {
    const [asked, then] = await both(async (view, to) => {
      const filters = { season, type: "regular", strength: "5v5", to };
      const maps = [
        await queryTeamMaps(view, site.games[0].away.abbrev, filters),
        (await querySkaterMaps(view, site.traded, filters)).for,
      ];
      return maps
        .flatMap(Object.values)
        .flatMap(({ minutes, per60, leaguePer60 }) => [minutes, per60, leaguePer60]);
    });
    expect(asked).toEqual(then.map((value) => expect.closeTo(value, 6)));
  });
});
