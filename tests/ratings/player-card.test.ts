import { greatestIndex, range, sum } from "d3-array";
import { expect, test } from "vitest";
import { standingOf } from "#lib/boards/value-card.ts";
import { impactMap, KNOTS, knotsAround } from "#lib/ratings/impact-map.ts";
import { rapmByPlace } from "#lib/ratings/rapm-by-place.ts";
import { rateSkaters } from "#lib/ratings/skater-ratings.ts";
import { cellCentre, HEAT_GRID } from "#lib/totals/heat-map.ts";
import { rateSeason, valuedGames } from "./support.ts";

test("a place is shared among its knots, and one off the grid goes to the nearest", () => {
  expect(knotsAround(66, 0).filter(([, weight]) => weight > 0)).toEqual([
    [9, 0.5],
    [10, 0.5],
  ]);
  expect(knotsAround(-50, 40).filter(([, weight]) => weight > 0)).toEqual([[16, 1]]);
});

test("a map holds its effects' sum, around their knot", () => {
  const league = { density: Array(HEAT_GRID.width * HEAT_GRID.height).fill(1000), per60: 2 };
  const map = impactMap(
    range(KNOTS).map((knot) => (knot === 10 ? 0.5 : 0)),
    league,
  );
  expect(sum(map) / sum(league.density)).toBeCloseTo(0.25, 4);
  expect(cellCentre(greatestIndex(map))).toEqual({ x: 75, y: 0 });
});

test("RAPM by place adds up to RAPM, and finds a skater who is on for chances from one spot", () => {
  const { valued } = valuedGames({ seasons: 1, teams: 4, games: 40 });
  const { playerId, side } = valued[0].game.roster.find(({ position }) => position === "C");
  const team = valued[0].game[side].id;
  for (const { game, xg } of valued) {
    game.events.forEach((event, index) => {
      const isOn = game.shifts.some(
        (shift) => shift.playerId === playerId && shift.start < event.second && event.second <= shift.end,
      );
      if (!isOn || xg[index] === 0 || game[event.side].id !== team) return;
      const turn = event.side === "home" ? 1 : -1;
      Object.assign(event, { x: turn * 58, y: turn * 27 });
    });
  }
  const season = { season: valued[0].game.season, ...rateSeason(valued) };
  const { even } = rateSkaters([season]).fits;
  const maps = rapmByPlace(season.even, even);
  for (const map of maps) {
    expect(sum(map.impact.for)).toBeCloseTo(even.attack.get(map.playerId).estimate, 3);
    expect(sum(map.impact.against)).toBeCloseTo(-even.defence.get(map.playerId).estimate, 3);
  }
  const [[planted]] = knotsAround(58, 27).filter(([, weight]) => weight === 1);
  expect(greatestIndex(maps.find((map) => map.playerId === playerId).impact.for)).toBe(planted);
});

test("a card ranks a player among regulars of the position, and special teams among those who play them", () => {
  const skater = (war, minutes, more = {}) => ({
    ...{ position: "C", games: 10, seconds: 600 * minutes, evenSeconds: 600 * minutes },
    ...{ powerPlaySeconds: 0, penaltyKillSeconds: 0, war, offence: war, defence: -war },
    ...{ powerPlay: 0, penaltyKill: 0, finishing: 0, penalties: 0, ...more },
  });
  const league = [
    skater(3, 20, { powerPlaySeconds: 900, powerPlay: 1 }),
    skater(4, 15, { powerPlaySeconds: 900, powerPlay: 2 }),
    skater(1, 10),
    skater(9, 2),
    skater(9, 25, { position: "D" }),
  ];
  const standing = standingOf(league[0], league, true);
  expect(standing).toMatchObject({ rank: 2, count: 3, percentile: 50, role: "First line, power play" });
  expect(standing.parts.map(({ percentile }) => percentile)).toEqual([50, 50, 0, null, 50, 50]);
  expect(standingOf(league[3], league, true)).toMatchObject({
    rank: null,
    percentile: null,
    role: "Fourth line",
  });
  expect(standingOf(league[0], league, false).role).toBeNull();
});
