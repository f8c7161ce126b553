import { expect, test } from "vitest";
import { parseNhlGame } from "#lib/feeds/nhl/game.ts";
import { stintIndexOfEvents, stintsOf } from "#lib/hockey/stints.ts";
import { faceoff, playByPlay, shiftChart, shiftRow, shot } from "./nhl-fixture.ts";

const parse = (chart, plays = undefined) => parseNhlGame(playByPlay(plays), shiftChart(chart));
const spans = (game) => stintsOf(game).stints.map(({ start, end }) => [start, end]);
const HALVES = [0, 600, 1200, 1800, 2400, 3000].map((start) => [start, start + 600]);

test("a game is cut at each change and each period", () => {
  const game = parse({});
  expect(game.shiftSource).toBe("recorded");
  expect(spans(game)).toEqual(HALVES);
  expect(stintsOf(game).stints[3]).toMatchObject({
    period: 2,
    homeSkaterIds: [106, 107, 108, 109, 110],
    awayGoalieId: 230,
    awaySkaters: 5,
  });
  expect(parse({ estimated: true }).shiftSource).toBe("estimated");
});

test("a faceoff belongs to the shifts that start at its second, a shot to those that end there", () => {
  const game = parse({}, [faceoff(0), shot(600), faceoff(600), shot(1200), shot(0, {}, { period: 2 })]);
  expect([...stintIndexOfEvents(game, stintsOf(game).stints)]).toEqual([0, 0, 1, 1, 2]);
});

test("zero-length, repeated, foreign and goal rows change nothing, and are counted", () => {
  const game = parse({
    extra: [
      shiftRow(111, 1, 30, 30),
      shiftRow(111, 1, 30, 30, { endTime: "" }),
      shiftRow(101, 1, 0, 600),
      shiftRow(102, 1, 100, 200),
      shiftRow(111, 1, 0, 50, { gameId: 2023020002 }),
      shiftRow(901, 1, 0, 50),
      shiftRow(111, 1, 0, 50, { typeCode: 505 }),
    ],
  });
  expect(game.shifts).toEqual(parse({}).shifts);
  expect(game.repairs).toEqual({ empty_shift: 2, duplicate_shift: 2, foreign_shift: 2 });
});

test("a phantom seventh player is taken off; a crowd that cannot be sorted out is set aside", () => {
  const phantom = stintsOf(parse({ extra: [shiftRow(111, 1, 100, 130)] }));
  expect(phantom).toMatchObject({ repaired: 1, setAside: 0 });
  expect(phantom.stints.every((stint) => stint.homeSkaterIds.length === 5)).toBe(true);

  const game = parse({ extra: [106, 107, 108, 109, 110].map((id) => shiftRow(id, 1, 590, 600)) }, [
    shot(595),
  ]);
  expect(stintsOf(game).setAside).toBe(1);
  expect([...stintIndexOfEvents(game, stintsOf(game).stints)]).toEqual([-1]);
  expect(game.events[0].homeSkaters).toBe(5);
});

test("a skater missing from the chart does not make a power play", () => {
  const chart = shiftChart();
  chart.data = chart.data.filter((row) => row.playerId !== 105);
  const { stints, repaired } = stintsOf(parseNhlGame(playByPlay(), chart));
  expect(stints[0]).toMatchObject({ homeSkaters: 5, homeSkaterIds: [101, 102, 103, 104] });
  expect(repaired).toBe(1);
});

test("a chart that is empty, or stops after two periods, is not yet available", () => {
  expect(parse({ periods: [] })).toMatchObject({ shiftSource: "none", shifts: [] });
  const game = parse({ periods: [1, 2] });
  expect(game).toMatchObject({ shiftSource: "none", shifts: [], repairs: { incomplete_shifts: 1 } });
  expect(stintsOf(game)).toEqual({ stints: [], repaired: 0, setAside: 0 });
});
