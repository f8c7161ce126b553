import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseHockeyTechGame } from "#lib/feeds/hockeytech/game.ts";
import { parseHockeyTechShifts } from "#lib/feeds/hockeytech/shifts.ts";
import { parseHockeyTechSummary } from "#lib/feeds/hockeytech/summary.ts";
import { parseNhlGame } from "#lib/feeds/nhl/game.ts";
import { withShifts } from "#lib/feeds/shift-chart.ts";
import { isAttempt, sameManpower } from "#lib/hockey/game.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { stintIndexOfEvents, stintsOf } from "#lib/hockey/stints.ts";
import { simulateSeasons } from "#lib/sim/league.ts";
import { excerpt, faceoff, play, shiftChart, shiftRow, shot } from "./nhl-fixture.ts";
import * as pwhl from "./pwhl-fixture.ts";

const parse = (chart, plays = undefined) => parseNhlGame(excerpt(plays), shiftChart(chart));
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
      shiftRow(111, 1, 30, 30, { startTime: "", endTime: "" }),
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

/** The fixture's chart, with `changes` made to the first-period rows of some players. Null drops the row. */
function edited(changes, plays = undefined, options = {}) {
  const chart = shiftChart(options);
  const data = chart.data.slice(0, 66).flatMap((row) => {
    const change = row.period === 1 ? changes[row.playerId] : undefined;
    return change === null ? [] : { ...row, ...change };
  });
  return parseNhlGame(excerpt(plays), { ...chart, data: [...data, ...chart.data.slice(66)] });
}
const firstPeriod = (game, id) =>
  game.shifts
    .filter((shift) => shift.playerId === id && shift.start < 1200)
    .map(({ start, end }) => [start, end]);
const stintAt = (game, second) => stintsOf(game).stints.find(({ end }) => second < end);

describe("skaters", () => {
  test.each([
    ["a blank end, from its duration", { 101: { endTime: "", duration: "10:00" } }, { shift_time: 1 }],
    ["a blank start, from its duration", { 106: { startTime: null, duration: "10:00" } }, { shift_time: 1 }],
    ["an end of 00:00", { 106: { endTime: "00:00" } }, { shift_time: 1 }],
    ["a stuck end, from its duration", { 101: { endTime: "20:00", duration: "10:00" } }, { shift_time: 1 }],
    ["a blank end, from the head count", { 101: { endTime: "" } }, { shift_time: 1, crowded_shift: 1 }],
    ["a blank start, from the head count", { 106: { startTime: "" } }, { shift_time: 1, crowded_shift: 1 }],
    ["a stuck end, from the head count", { 103: { endTime: "20:00" } }, { crowded_shift: 1 }],
    ["an overlap at a change", { 101: { endTime: "10:04" } }, { crowded_shift: 1 }],
    ["a gap at a change", { 101: { endTime: "09:57" }, 102: { endTime: "09:52" } }, { shift_gap: 2 }],
    ["a blank team", { 101: { teamId: null } }, {}],
  ])("%s is mended", (_, changes, repairs) => {
    const game = edited(changes);
    expect(game.shifts).toEqual(parse({}).shifts);
    expect(game.repairs).toEqual(repairs);
  });

  test("a stuck row does not swallow the player's next shift", () => {
    const extra = [shiftRow(101, 1, 900, 1200)];
    const game = edited({ 101: { endTime: "20:00" }, 106: { endTime: "15:00" } }, undefined, { extra });
    expect(firstPeriod(game, 101)).toEqual([
      [0, 600],
      [900, 1200],
    ]);
  });

  test("a phantom is taken off", () => {
    expect(parse({ extra: [shiftRow(111, 1, 100, 130)] }).shifts).toEqual(parse({}).shifts);
  });

  test("of two who overlap, the one who shot stays on", () => {
    const game = edited({ 101: { endTime: "10:04" } }, [shot(603)]);
    expect(stintAt(game, 602).homeSkaterIds).toContain(101);
    expect(stintAt(game, 602).homeSkaterIds).toHaveLength(5);
  });

  test("a gap after a faceoff goes to the skater coming on", () => {
    expect(edited({ 106: { startTime: "10:03" } }, [faceoff(600)]).shifts).toEqual(parse({}).shifts);
  });

  test("one missing from the chart does not make a power play, even with no event to say so", () => {
    const game = edited({ 110: null });
    expect(stintAt(game, 900)).toMatchObject({ homeSkaters: 5, homeSkaterIds: [106, 107, 108, 109] });
  });

  test("a power play lasts as long as its penalty, whenever the chart brings the player back", () => {
    const short = { situationCode: "1451" };
    const plays = [
      play("penalty", 100, { eventOwnerTeamId: 2, duration: 2 }),
      faceoff(100, short),
      faceoff(300),
    ];
    const game = edited({ 205: { endTime: "01:40" } }, plays, { extra: [shiftRow(205, 1, 226, 600)] });
    const powerPlay = stintsOf(game).stints.filter((stint) => stint.awaySkaters === 4);
    expect(powerPlay).toMatchObject([{ start: 100, end: 220 }]);
    expect(firstPeriod(game, 205)).toEqual([
      [0, 100],
      [220, 600],
    ]);
  });

  test("a change charted just before the goal that it followed is moved after it", () => {
    const game = parse({}, [shot(602, {}, { type: "goal" })]);
    expect(spans(game).slice(0, 2)).toEqual([
      [0, 602],
      [602, 1200],
    ]);
    expect(game.repairs).toEqual({ rolled_over: 1 });
  });

  test("a goal's own lists win", () => {
    const [attempt, goal] = pwhl.goal(700);
    const people = (base) => [1, 2, 3, 4, 5].map((n) => ({ id: base + n }));
    Object.assign(goal.details, { plus_players: people(100), minus_players: people(200) });
    const summary = pwhl.summary({ home: 1 });
    summary.homeTeam.skaters.push({ info: { ...summary.homeTeam.skaters[0].info, id: 106 } });
    const chart = pwhl.shifts();
    const shifts = [{ period: "1", start_time: "15:00", end_time: null, length: "15:00" }];
    chart.SiteKit.Gameshifts.home.push({ player_id: 106, shifts });
    const plain = parseHockeyTechGame([attempt, goal], parseHockeyTechSummary(LEAGUES.pwhl, summary));
    const game = withShifts(plain, parseHockeyTechShifts(chart, plain));
    expect(stintAt(game, 699).homeSkaterIds.toSorted()).toEqual([101, 102, 103, 104, 105]);
    expect(firstPeriod(game, 106)).toEqual([
      [300, 699],
      [700, 1200],
    ]);
    expect(game.repairs).toEqual({ shift_time: 1, goal_list: 1 });
  });
});

describe("goalies", () => {
  const pulled = { situationCode: "0651" };
  const extraAttacker = { extra: [shiftRow(211, 1, 1100, 1200)] };

  test.each([
    ["a period", { 230: null }],
    ["part of a period", { 230: { endTime: "05:00" } }],
  ])("one missing for %s was in the net", (_, changes) => {
    const game = edited(changes);
    expect(game.shifts).toEqual(parse({}).shifts);
    expect(game.repairs).toEqual({ goalie_shift: 1 });
  });

  test.each([
    ["sound", { 230: { endTime: "18:20" } }],
    ["missing", { 230: null }],
    ["stuck", {}],
  ])("a net empties as the extra attacker comes on, when the goalie's row is %s", (_, changes) => {
    const game = edited(changes, [shot(30), faceoff(1150, pulled), faceoff(0, { period: 2 })], extraAttacker);
    expect(firstPeriod(game, 230)).toEqual([[0, 1100]]);
    expect(stintAt(game, 1100)).toMatchObject({ end: 1200, awaySkaters: 6, awayGoalieIn: false });
    expect(stintAt(game, 1200).awayGoalieId).toBe(230);
  });

  test("a pull that no event saw is believed only with an extra attacker", () => {
    expect(firstPeriod(edited({ 230: { endTime: "18:20" } }, undefined, extraAttacker), 230)).toEqual([
      [0, 1100],
    ]);
  });

  test("one event that contradicts a pull does not undo a later one", () => {
    const extra = [shiftRow(211, 1, 1000, 1050), shiftRow(230, 1, 1050, 1100), ...extraAttacker.extra];
    const game = edited({ 230: { endTime: "16:40" } }, [shot(1040)], { extra });
    expect(firstPeriod(game, 230)).toEqual([[0, 1100]]);
  });

  test("a relief that the chart lacks begins at the last goal against the starter", () => {
    const game = parse({}, [shot(100, {}, { type: "goal" }), shot(300, { goalieInNetId: 231 })]);
    expect([firstPeriod(game, 230), firstPeriod(game, 231)]).toEqual([[[0, 100]], [[100, 1200]]]);
  });

  test.each([
    ["a recorded chart is believed", false, [faceoff(100)], [[100, 160]]],
    ["an estimate is believed between whistles", true, [faceoff(100), faceoff(160)], [[100, 160]]],
    ["an estimate is not believed if it ends during play", true, [faceoff(100)], []],
  ])("of a minute's relief with no shot, %s", (_, estimated, plays, expected) => {
    const extra = [shiftRow(231, 1, 100, 160), shiftRow(230, 1, 160, 1200)];
    const game = edited({ 230: { endTime: "01:40" } }, plays, { extra, estimated });
    expect(firstPeriod(game, 231)).toEqual(expected);
  });
});

test("however a chart is damaged, stints cover the game and have each attempt's strength and goalie", () => {
  const games = [...[...simulateSeasons({ seasons: 1, games: 6 })][0].games];
  const damage = fc.record({
    at: fc.nat(),
    change: fc.constantFrom({ typeCode: 0 }, { endTime: "" }, { startTime: "" }, { endTime: "20:00" }),
  });
  fc.assert(
    fc.property(
      fc.constantFrom(...games),
      fc.array(damage, { minLength: 40, maxLength: 80 }),
      (files, damages) => {
        const data = files.shiftChart.data.map((row) => ({ ...row }));
        for (const { at, change } of damages) Object.assign(data[at % data.length], change);
        const game = parseNhlGame(files.playByPlay, { data });
        const { stints } = stintsOf(game);
        const stintOf = stintIndexOfEvents(game, stints);
        const wrong = game.events.filter((event, at) => {
          if (!isAttempt(event) || event.penaltyShot) return false;
          const stint = stints[stintOf[at]];
          const goalieId = event.side === "home" ? stint.awayGoalieId : stint.homeGoalieId;
          return !sameManpower(event, stint) || (event.type === "shot" && event.goalieId !== goalieId);
        });
        expect(wrong).toEqual([]);
        expect(stints.reduce((sum, { start, end }) => sum + end - start, 0)).toBe(game.seconds);
      },
    ),
    { seed: 3, numRuns: 30 },
  );
});

test("a chart that is empty, or stops after two periods, is not yet available", () => {
  expect(parse({ periods: [] })).toMatchObject({ shiftSource: "none", shifts: [] });
  const game = parse({ periods: [1, 2] });
  expect(game).toMatchObject({ shiftSource: "none", shifts: [], repairs: { incomplete_shifts: 1 } });
  expect(stintsOf(game)).toEqual({ stints: [] });
});
