import { describe, expect, test } from "vitest";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { aggregateDay } from "#lib/totals/aggregate.ts";
import { cellOf, emptyTallies, weightsFrom } from "#lib/totals/score-venue.ts";
import { packSheet, unpackSheet } from "#lib/totals/sheet.ts";
import { SUBJECTS } from "#lib/totals/subject.ts";
import { simulatedGames } from "#tests/support/simulated.ts";
import { play, score, smallGame } from "./small-game.ts";
import { lineIn, linesIn } from "./support.ts";

const NO_SHIFTS = { shiftSource: "none", shifts: [] };

/** Aggregates a game, and gives a reader of anyone's line. */
function linesOf(game, league = LEAGUES.nhl, tallies = emptyTallies()) {
  const [sheet] = aggregateDay([score(game)], league, tallies);
  return (subject, id, strength = "all", split = {}) => lineIn(sheet, subject, id, { strength, ...split });
}

describe("a game worked by hand", () => {
  const line = linesOf(smallGame());

  test("ice time falls under each strength", () => {
    const seconds = (subject, id) =>
      ["all", "5v5", "ev", "pp", "pk", "en"].map((at) => line(subject, id, at).seconds);
    expect(seconds("teams", 1)).toEqual([3600, 3410, 3410, 120, 0, 70]);
    expect(seconds("skaters", 5)).toEqual([300, 300, 300, 0, 0, 0]);
    expect(seconds("skaters", 11)).toEqual([3600, 3410, 3410, 0, 120, 70]);
    expect(seconds("goalies", 40)).toEqual([3530, 3410, 3410, 0, 120, 0]);
  });

  test("a skater's own plays", () => {
    expect(line("skaters", 1)).toMatchObject({
      goals: 1,
      primary_assists: 1,
      shots: 2,
      iff: 3,
      icf: 4,
      ihd: 1,
      imd: 1,
    });
    expect(line("skaters", 1)).toMatchObject({ ixg_unadjusted: 0.75, faceoffs_won: 3, faceoffs_lost: 1 });
    expect(line("skaters", 3)).toMatchObject({ goals: 1, secondary_assists: 1, hits: 1 });
    expect(line("skaters", 14)).toMatchObject({ giveaways: 1, takeaways: 1 });
  });

  test("a block counts toward Corsi only, and a teammate's is nobody's block", () => {
    expect(line("skaters", 5)).toMatchObject({ cf: 3, ca: 1, ff: 2, fa: 0, gf: 1, xgf_unadjusted: 0.4 });
    expect([line("skaters", 4).blocks, line("skaters", 2).blocks, line("teams", 2).blocks]).toEqual([
      1, 0, 0,
    ]);
  });

  test("a penalty shot counts for shooter, team and goalie at all, and for nobody on the ice", () => {
    expect([line("skaters", 11).goals, line("teams", 2).gf, line("goalies", 30).ga]).toEqual([1, 1, 1]);
    expect([line("skaters", 11, "ev").goals, line("teams", 2, "ev").gf, line("skaters", 11).gf]).toEqual([
      0, 0, 0,
    ]);
  });

  test("an imputed shot counts at its strength, and an empty-net one at en", () => {
    expect(line("teams", 2, "5v5")).toMatchObject({ sf: 1, xgf_unadjusted: 0.03 });
    expect(line("teams", 1, "en")).toMatchObject({ gf: 1, xgf_unadjusted: 0.6 });
    expect(line("goalies", 40)).toMatchObject({ ga: 2, sa: 3, fa: 4 });
  });

  test("GSAx on goal takes every shot that reached the goalie, of whatever kind", () => {
    expect(line("goalies", 40).gsax_on_goal).toBeCloseTo(1.5 * 0.6 - 2);
    expect(line("goalies", 30).gsax_on_goal).toBeCloseTo(1.5 * 0.33 - 1);
  });

  test("a flurry's second shot is discounted by the first's chance, in each variant", () => {
    expect(line("skaters", 2).ixg_unadjusted_flurry).toBeCloseTo(0.3 * 0.9);
    expect(line("skaters", 2).ixg_shooter_adj_flurry).toBeCloseTo(0.33 * 0.89);
    expect(line("skaters", 3).ixg_unadjusted_flurry).toBe(0.2);
  });

  test("a delayed penalty counts at the strength before the goalie left", () => {
    expect(line("skaters", 12, "5v5")).toMatchObject({ penalties: 1, pim: 2 });
    expect(line("skaters", 1, "5v5").penalties_drawn).toBe(1);
  });

  test("a zone start is a faceoff that begins the skater's shift", () => {
    expect(line("skaters", 6, "pp").oz_starts).toBe(1);
    expect(line("skaters", 1)).toMatchObject({ oz_starts: 0, nz_starts: 1 });
    expect(line("teams", 2, "pk").dz_starts).toBe(1);
  });

  test("the record shows under every strength, and a backup has not played", () => {
    expect(line("teams", 1, "pk")).toMatchObject({
      games: 1,
      wins: 1,
      regulation_wins: 1,
      standings_points: 2,
    });
    expect(line("goalies", 40)).toMatchObject({ games: 1, starts: 1, losses: 1, shutouts: 0 });
    expect(line("goalies", 31).games).toBe(0);
  });
});

describe("by period and score", () => {
  const events = [
    play(0, "faceoff", "home"),
    play(600, "goal", "home", { playerId: 1, assistIds: [2] }),
    play(600, "hit", "away", { playerId: 11, opponentId: 1 }),
    play(1500, "goal", "home", { playerId: 1 }),
    play(3000, "goal", "away", { playerId: 11 }),
  ];
  const STATES = ["tied", "leading", "trailing", "within1"];

  test.each([{}, NO_SHIFTS])("time is cut at each goal and period, with shifts or without", (shifts) => {
    const line = linesOf(smallGame({ events, ...shifts }));
    const seconds = (id, split) => line("teams", id, "all", split).seconds;
    expect(STATES.map((score) => seconds(1, { score }))).toEqual([600, 3000, 0, 2100]);
    expect(STATES.map((score) => seconds(2, { score }))).toEqual([600, 0, 3000, 2100]);
    expect(["1", "2", "3", "ot"].map((period) => seconds(1, { period, score: "within1" }))).toEqual([
      1200, 300, 600, 0,
    ]);
  });

  test("a goal and its assists count at the score before it, and what follows in its second at the score after", () => {
    const line = linesOf(smallGame({ events }));
    const by = (subject, id, sum) => STATES.map((score) => line(subject, id, "all", { score })[sum]);
    expect(by("skaters", 1, "goals")).toEqual([1, 1, 0, 2]);
    expect(by("skaters", 2, "primary_assists")).toEqual([1, 0, 0, 1]);
    expect(by("goalies", 40, "ga")).toEqual([1, 0, 1, 2]);
    expect(by("skaters", 11, "goals")).toEqual([0, 0, 1, 0]);
    expect(by("skaters", 11, "hits")).toEqual([0, 0, 1, 1]);
  });

  test("a sheet is the same after it is packed", () => {
    const [sheet] = aggregateDay([score(smallGame())], LEAGUES.nhl, emptyTallies());
    expect(unpackSheet(packSheet(sheet))).toEqual(sheet);
  });
});

describe("without shifts", () => {
  test("individual and team figures stand, and skaters have no ice time", () => {
    const [timed, untimed] = [linesOf(smallGame()), linesOf(smallGame(NO_SHIFTS))];
    expect(untimed("skaters", 1)).toMatchObject({
      games: 1,
      goals: 1,
      ixg_unadjusted: 0.75,
      seconds: 0,
      cf: 0,
    });
    expect(untimed("teams", 1)).toEqual(timed("teams", 1));
  });

  test("a power play ends when the penalty does, and a goalie is pulled between events", () => {
    const line = linesOf(smallGame(NO_SHIFTS));
    expect(line("teams", 1, "pp").seconds).toBe(120);
    expect(line("goalies", 40).seconds).toBe(3530);
  });

  test("a power play does not run on to the faceoff after it", () => {
    const events = [
      play(0, "faceoff", "home"),
      play(100, "penalty", "away", { playerId: 11, penaltyMinutes: 2 }),
      play(100, "faceoff", "home", { awaySkaters: 4 }),
      play(300, "faceoff", "home"),
    ];
    expect(linesOf(smallGame({ ...NO_SHIFTS, events }))("teams", 1, "pp").seconds).toBe(120);
  });

  test("the goalie beaten by the winning goal takes the loss, and nobody shares a shutout", () => {
    const events = [
      play(0, "faceoff", "home"),
      play(600, "goal", "away", { playerId: 11 }),
      play(900, "shot", "away", { playerId: 11, goalieId: 31 }),
      play(950, "shot", "home", { playerId: 1 }),
    ];
    const line = linesOf(smallGame({ ...NO_SHIFTS, events, homeScore: 0, awayScore: 1 }));
    expect(line("goalies", 30)).toMatchObject({ seconds: 600, starts: 1, losses: 1 });
    expect(line("goalies", 31)).toMatchObject({ seconds: 3000, starts: 0, losses: 0, shutouts: 0, games: 1 });
    expect(line("goalies", 40)).toMatchObject({ wins: 1, shutouts: 1 });
  });
});

test.each([
  ["a shootout", LEAGUES.nhl, { ending: "shootout" }, null, [2, 1, 1]],
  ["overtime", LEAGUES.nhl, { ending: "overtime" }, {}, [2, 1, 1]],
  [
    "overtime, into an empty net",
    LEAGUES.nhl,
    { ending: "overtime" },
    { goalieId: null, awayGoalieIn: false },
    [2, 0, 0],
  ],
  ["playoff overtime", LEAGUES.nhl, { ending: "overtime", type: "playoffs" }, {}, [0, 0, 0]],
  ["regulation, for three points", LEAGUES.pwhl, { ending: "regulation" }, {}, [3, 0, 0]],
])("standings points after %s", (_, league, changes, goal, expected) => {
  const events = [play(0, "faceoff", "home"), ...(goal ? [play(3599, "goal", "home", goal)] : [])];
  const line = linesOf(smallGame({ ...NO_SHIFTS, events, homeScore: 1, awayScore: 0, ...changes }), league);
  expect([
    line("teams", 1).standings_points,
    line("teams", 2).standings_points,
    line("teams", 2).ot_losses,
  ]).toEqual(expected);
});

describe("score and venue", () => {
  test("weights bring each state's two sides to an equal share", () => {
    const tallies = emptyTallies();
    const [home, away] = [cellOf(-5, "home"), cellOf(-3, "away")];
    Object.assign(tallies.attempts, { [home]: 6e8, [away]: 4e8 });
    const { attempts } = weightsFrom(tallies);
    expect(attempts[home]).toBeCloseTo(5 / 6);
    expect(attempts[away]).toBeCloseTo(5 / 4);
  });

  test("a day's games are weighted by earlier days alone, and only at even strength", () => {
    const tallies = emptyTallies();
    const sameDay = aggregateDay([score(smallGame()), score(smallGame())], LEAGUES.nhl, tallies);
    expect(lineIn(sameDay[1], "teams", 1, { strength: "all" }).cf_score).toBe(6);
    const nextDay = linesOf(smallGame(), LEAGUES.nhl, tallies);
    expect(nextDay("teams", 1, "5v5").cf_score).toBeLessThan(4);
    expect(nextDay("teams", 1, "pp").cf_score).toBe(1);
  });
});

test("over simulated games, players add up to teams and strengths to the whole", () => {
  const { games } = simulatedGames({ games: 12, seed: 3 });
  for (const sheet of aggregateDay(games.map(score), LEAGUES.demo, emptyTallies())) {
    const sum = (subject, strength, name) =>
      linesIn(sheet, subject, { strength }).reduce((all, line) => all + line[name], 0);
    expect(sum("skaters", "all", "ixg_fully_adj")).toBeCloseTo(sum("teams", "all", "xga_fully_adj"));
    expect(sum("skaters", "5v5", "seconds")).toBe(5 * sum("teams", "5v5", "seconds"));
    expect(sum("goalies", "pk", "xga_shooter_adj")).toBeCloseTo(sum("teams", "pk", "xga_shooter_adj"));
    expect(sum("goalies", "all", "wins")).toBe(1);
    for (const subject of SUBJECTS) {
      const parts = ["ev", "pp", "pk", "en"].map((strength) => sum(subject, strength, "seconds"));
      expect(parts.reduce((a, b) => a + b)).toBe(sum(subject, "all", "seconds"));
    }
  }
});
