import { range } from "d3-array";
import { beforeAll, expect, it } from "vitest";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { shotDays } from "#lib/walk/shot-days.ts";
import { buildShots } from "#lib/xg/features.ts";
import { describeRealData } from "#tests/support/real-data.ts";
import { realGames } from "#tests/support/real-games.ts";
import { checkClockShift, checkOutcomeFlip, checkTruncation } from "#tests/walk/look-ahead.ts";
import { byDay, smallRelease, walkGames } from "#tests/walk/support.ts";

const release = smallRelease(LEAGUES.nhl);
const opening = (count) => range(20_001, 20_001 + count);

describeRealData("no look-ahead on real games", () => {
  const rescore = async (games) => (await walkGames(games, { league: LEAGUES.nhl, release })).games;
  let scored;

  beforeAll(async () => {
    scored = await rescore([2018, 2019, 2020, 2023].flatMap((season) => realGames(season, opening(30))));
  });

  it("truncation", () => checkTruncation(scored, rescore, 75));
  it("outcome flip", () => checkOutcomeFlip(scored, rescore, 85, 30));
  it("clock shift, in the era whose clock leaks", () => checkClockShift(scored, rescore, 100, 2, 2));
});

describeRealData("rink maps on real games", () => {
  /** The games whose shots were moved. */
  async function mappedGames(league, games) {
    const mapped = [];
    for await (const day of shotDays(league, release.rinkMap, byDay(games))) {
      for (const { game, shots } of day.games) {
        if (buildShots(game).x.some((x, row) => !Object.is(x, shots.x[row]))) mapped.push(game);
      }
    }
    return mapped;
  }

  it.each([
    ["the bubble", 2019, 30_111],
    ["a neutral site", 2023, 20_242],
  ])("leave %s alone, and map the same team at home", async (_, season, number) => {
    const games = realGames(season, [...opening(120), number]);
    const away = games.at(-1);
    // Mapping every season, so that only the place can be the reason.
    const mapped = await mappedGames({ ...LEAGUES.nhl, rinkMapThrough: season }, games);
    expect(mapped.map((game) => game.home.id)).toContain(away.home.id);
    expect(mapped.map((game) => game.id)).not.toContain(season * 1_000_000 + number);
  });
});
