import { describe, expect, test } from "vitest";
import { SkippedGame } from "#lib/feeds/errors.ts";
import { parseHockeyTechGame } from "#lib/feeds/hockeytech/game.ts";
import { parseHockeyTechSeasons } from "#lib/feeds/hockeytech/seasons.ts";
import { parseHockeyTechShifts } from "#lib/feeds/hockeytech/shifts.ts";
import { parseHockeyTechSummary } from "#lib/feeds/hockeytech/summary.ts";
import { withShifts } from "#lib/feeds/shift-chart.ts";
import { isUnblockedAttempt } from "#lib/hockey/game.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { faceoff, goal, goalRow, penalty, row, seasons, shifts, shot, summary } from "./pwhl-fixture.ts";

function parse(nested, header = {}) {
  const rows = nested.flat();
  const goals = (id) => rows.filter((one) => one.event === "goal" && one.details.team.id === id).length;
  return parseHockeyTechGame(
    rows,
    parseHockeyTechSummary(LEAGUES.pwhl, summary({ home: goals(1), away: goals(2), ...header })),
  );
}
const attempts = (rows, header = {}) => parse(rows, header).events.filter(isUnblockedAttempt);
const strengths = (rows, header = {}) =>
  attempts(rows, header)
    .map((event) => `${event.homeSkaters}v${event.awaySkaters}`)
    .join(" ");

describe("strength", () => {
  test.each([
    ["a minor lasts two minutes", [penalty(10, 201), shot(10), shot(130), shot(131)], "5v5 5v4 5v5"],
    ["a power-play goal ends it, afterward", [penalty(10, 201), goal(50), shot(60)], "5v4 5v5"],
    ["so does a short-handed goal", [penalty(10, 201), goal(50, 2), shot(60)], "5v4 5v5"],
    ["no goal ends a major", [penalty(10, 201, "5.00"), goal(50), shot(300), shot(311)], "5v4 5v4 5v5"],
    ["a misconduct changes nothing", [penalty(10, 201, "10.00"), shot(20)], "5v5"],
    [
      "a double minor runs in turn",
      [penalty(10, 201), penalty(10, 201), goal(50), shot(160), shot(171)],
      "5v4 5v4 5v5",
    ],
    [
      "a third penalty waits",
      [penalty(10, 201), penalty(20, 202), penalty(30, 203), shot(135), shot(245), shot(251)],
      "5v3 5v4 5v5",
    ],
    ["a minor each is four a side", [penalty(10, 101), penalty(10, 201), goal(50), shot(60)], "4v4 4v4"],
    [
      "but cancels during a power play",
      [penalty(5, 202), penalty(10, 101), penalty(10, 201), shot(60)],
      "5v4",
    ],
    [
      "overtime adds a skater until the whistle",
      [shot(3605), penalty(3610, 201), shot(3620), shot(3740), faceoff(3750), shot(3760)],
      "3v3 4v3 4v4 3v3",
    ],
  ])("%s", (_, rows, expected) => expect(strengths(rows)).toBe(expected));

  test("playoff overtime is five a side", () => {
    expect(strengths([shot(3700)], { seasonId: 6, GameDateISO8601: "2025-05-10T19:00:00-04:00" })).toBe(
      "5v5",
    );
  });

  test("a goal's own flags are not read", () => {
    expect(strengths([goal(50, 1, { isPowerPlay: "1" })])).toBe("5v5");
  });

  test("a goalie who returns at a goal's second was out for it, whatever its shot row says", () => {
    const change = (second, goalieComingIn) => row("goalie_change", second, { team_id: "2", goalieComingIn });
    const rows = [
      change(3500, null),
      shot(3510, 2),
      change(3520, { id: 230 }),
      goal(3520, 1, { isEmptyNet: "1" }),
      shot(3530),
    ];
    expect(attempts(rows)).toMatchObject([
      { awaySkaters: 6, goalieId: 130 },
      { type: "goal", awayGoalieIn: false, goalieId: null },
      { awaySkaters: 5, goalieId: 230 },
    ]);
    expect(parse(rows).repairs).toEqual({});
    expect(parse([goal(3520, 1, { isEmptyNet: "1" })]).repairs).toEqual({ empty_net: 1 });
  });
});

describe("events", () => {
  test("a goal counts once, with its shot's place and type", () => {
    expect(attempts([goal(50)])).toMatchObject([
      { type: "goal", x: 70, y: 0, shotType: "snap", assistIds: [102], goalieId: 230 },
    ]);
  });

  test("a penalty-shot goal needs no shot row, and the foul is not served", () => {
    const taken = row("penaltyshot", 50, {
      shooter: { id: 101 },
      goalie: { id: 230 },
      shooter_team: { id: 1 },
      isGoal: true,
    });
    const foul = penalty(50, 201, "2.00", { isPowerPlay: false });
    expect(attempts([taken, goalRow(50, 1, { isPenaltyShot: "1" }), foul, shot(60)])).toMatchObject([
      { type: "goal", penaltyShot: true },
      { type: "shot", awaySkaters: 5 },
    ]);
  });

  test("the canvas becomes feet, and a shot at the wrong end is turned", () => {
    const rows = [
      shot(10, 1, { yLocation: 60 }),
      shot(20, 2),
      shot(30, 1, { xLocation: 510, yLocation: 60, shotType: "Default" }),
    ];
    expect(attempts(rows)).toMatchObject([
      { x: 70, y: -25.5 },
      { x: -70 },
      { x: 70, y: 25.5, shotType: "other" },
    ]);
  });

  test("overtime is 4 or OT1; blocks, shootouts and new events are not unblocked attempts", () => {
    const rows = [
      { ...shot(10), event: "blocked_shot" },
      row("video_review", 20, {}),
      shot(10, 1, { period: { id: "OT1" } }),
      shot(20, 1, { period: { id: 4 } }),
      { event: "shootout", details: { isGoal: true } },
    ];
    const header = { hasShootout: true, home: 1 };
    expect(attempts(rows, header).map((event) => event.second)).toEqual([3610, 3620]);
    expect(parse(rows, header)).toMatchObject({
      ending: "shootout",
      seconds: 3900,
      repairs: { unknown_event: 1 },
    });
  });

  test("a shot comes before the faceoff that it caused", () => {
    expect(parse([faceoff(30), shot(30)]).events.slice(1, 3)).toMatchObject([
      { type: "shot" },
      { type: "faceoff", side: "away" },
    ]);
  });

  test("the shift clock counts down", () => {
    const game = parse([shot(10)]);
    const shifted = withShifts(game, parseHockeyTechShifts(shifts(), game));
    expect(shifted.shiftSource).toBe("recorded");
    expect(shifted.shifts.slice(0, 2)).toEqual([
      { playerId: 101, start: 0, end: 300 },
      { playerId: 101, start: 1200, end: 1500 },
    ]);
  });
});

describe("summary", () => {
  const on = (seasonId, date, calendar = undefined) =>
    parseHockeyTechSummary(
      LEAGUES.pwhl,
      summary({ seasonId, GameDateISO8601: `${date}T19:00:00-05:00` }),
      calendar,
    );

  test("the day is local, the time is UTC, and teams are named as they were", () => {
    expect(parseHockeyTechSummary(LEAGUES.pwhl, summary())).toMatchObject({
      date: "2025-01-15",
      startTime: "2025-01-16T00:00:00.000Z",
      venue: "Harbour Rink",
      home: { place: "Port", name: "Gulls" },
      away: { place: "PWHL", name: "Lakeside" },
    });
  });

  test("an expansion team whose nickname is the league's is named like the first season's teams", () => {
    const feed = summary();
    Object.assign(feed.homeTeam.info, { name: "PWHL Las Vegas", nickname: "PWHL", abbreviation: "LV" });
    expect(parseHockeyTechSummary(LEAGUES.pwhl, feed).home).toMatchObject({
      place: "PWHL",
      name: "Las Vegas",
      abbrev: "LV",
    });
  });

  test("a season id never seen is worked out, and the league's own list overrules that", () => {
    expect(on(1, "2024-01-01")).toMatchObject({ season: 2023, type: "regular" });
    expect(on(11, "2026-12-05")).toMatchObject({ season: 2026, type: "regular" });
    expect(on(12, "2027-05-05")).toMatchObject({ season: 2026, type: "playoffs" });
    expect(() => on(13, "2027-11-05")).toThrow(SkippedGame);
    expect(() => on(12, "2026-12-05")).toThrow(/"seasons" reply/);
    expect(on(12, "2026-12-05", parseHockeyTechSeasons(seasons(["12", "1", "0"]))).type).toBe("regular");
  });

  test.each([
    [5, "2125-01-15"],
    [5, "1970-01-01"],
    [5, "2024-01-15"],
    [6, "2026-05-10"],
    [1, "2024-12-01"],
    [1, "2023-08-15"],
  ])("a game of season id %i cannot be dated %s, with the league's list or without", (seasonId, date) => {
    const listed = seasons(["1", "1", "0", "2024-01-01"], ["5", "1", "0", "2024-11-25"], ["6", "1", "1"]);
    expect(() => on(seasonId, date)).toThrow(`dated ${date}, `);
    expect(() => on(seasonId, date, parseHockeyTechSeasons(listed))).toThrow(
      `dated ${date}, outside its season`,
    );
  });

  test("the league's list gives the season of an id that is out of order", () => {
    const calendar = parseHockeyTechSeasons(seasons(["14", "1", "0", "2026-11-20"]));
    expect(on(14, "2027-01-05", calendar)).toMatchObject({ season: 2026, type: "regular" });
  });

  test("an unfinished game is skipped", () => {
    expect(() => parseHockeyTechSummary(LEAGUES.pwhl, summary({ final: "0" }))).toThrow(SkippedGame);
  });
});

test("a hit comes before a shot of the same second, whether or not the shot scores", () => {
  const hit = row("hit", 90, { teamId: "1", player: { id: 102 }, onPlayer: { id: 201 } });
  const order = (rows) => parse(rows).events.flatMap(({ type, second }) => (second === 90 ? type : []));
  expect(order([shot(90), hit])).toEqual(["hit", "shot"]);
  expect(order([hit, goal(90)])).toEqual(["hit", "goal"]);
});
