import { sum } from "d3-array";
import { describe, expect, test } from "vitest";
import { teamColors } from "#components/games/side-colors.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { seriesWords } from "#lib/hockey/standings/series-words.ts";
import { gameValues } from "#lib/ratings/game-value.ts";
import { swingOf, turningPoint } from "#lib/ratings/goal-swings.ts";
import { matchUpsOf } from "#lib/ratings/match-ups.ts";
import { substintsOf } from "#lib/ratings/substints.ts";
import { keyEventsOf } from "#lib/totals/key-events.ts";
import { scheduleOf } from "#tests/standings/support.ts";
import { play, smallGame } from "#tests/totals/small-game.ts";
import { valuedGames } from "./support.ts";

const AVERAGES = { even: 0, powerPlay: 0, goalsPerMinor: 0.2 };

function valuesIn(game) {
  const xg = Float64Array.from(game.events, (event) => event.xg ?? 0);
  const valued = { game, xg, unadjustedXg: xg };
  const values = gameValues(valued, substintsOf(valued).substints, AVERAGES);
  return Object.fromEntries(values.map((value) => [value.spot.playerId, value]));
}

test("goals have their assists, strength and running score, and penalties their power play", () => {
  const { goals, penalties, powerPlays } = keyEventsOf(smallGame());
  expect(goals[0]).toMatchObject({ player: { id: 2 }, assists: [{ id: 1 }, { id: 3 }], strength: "5 on 5" });
  expect(goals[1]).toMatchObject({ strength: "Penalty shot", score: { home: 1, away: 1 } });
  expect(goals.at(-1)).toMatchObject({ strength: "Empty net", score: { home: 3, away: 1 } });
  expect(penalties).toMatchObject([{ side: "away", player: { id: 12 }, drawnBy: { id: 1 }, minutes: 2 }]);
  expect(powerPlays).toEqual([{ side: "home", start: 300, end: 420 }]);
});

test.each([
  [{ awaySkaters: 4 }, "Power play"],
  [{ homeSkaters: 4 }, "Short-handed"],
  [{ homeSkaters: 6, homeGoalieIn: false }, "Extra attacker"],
  [{ homeSkaters: 4, awaySkaters: 6, awayGoalieIn: false }, "Short-handed, empty net"],
  [{ homeSkaters: 3, awaySkaters: 3 }, "3 on 3"],
])("a home goal at %o is called %s", (manpower, strength) => {
  const events = [play(10, "goal", "home", { playerId: 1, ...manpower })];
  expect(keyEventsOf(smallGame({ events })).goals[0].strength).toBe(strength);
});

describe("a player's value in a game", () => {
  const events = [
    play(0, "faceoff", "home", { playerId: 1, opponentId: 11 }),
    play(50, "goal", "home", { playerId: 2, xg: 0.25 }),
    play(60, "penalty", "away", { playerId: 12, opponentId: 1, penaltyMinutes: 4 }),
  ];

  test("shares a chance among those on the ice, and gives the rest of a goal to its scorer", () => {
    const values = valuesIn(smallGame({ events }));
    expect(values[2]).toMatchObject({ offence: 0.05, finishing: 0.75, total: 0.8 });
    expect(values[1]).toMatchObject({ offence: 0.05, penalties: 0.4 });
    expect(values[12]).toMatchObject({ defence: -0.05, penalties: -0.4 });
    expect(values[40].goaltending).toBe(-0.75);
    expect(values[31]).toBeUndefined();
  });

  test("counts penalties as WAR does: a major is two and a half minors, and coincidental ones cancel", () => {
    const calls = [
      play(60, "penalty", "away", { playerId: 12, opponentId: 1, penaltyMinutes: 5 }),
      play(900, "penalty", "home", { playerId: 2, penaltyMinutes: 2 }),
      play(900, "penalty", "away", { playerId: 11, penaltyMinutes: 2 }),
    ];
    const values = valuesIn(smallGame({ events: calls }));
    expect([12, 1, 2, 11].map((id) => values[id].penalties)).toEqual([-0.5, 0.5, 0, 0]);
  });

  test("without shifts gives a chance to its shooter, above the game's average skater", () => {
    const values = valuesIn(smallGame({ events, shifts: [], shiftSource: "none" }));
    expect(values[2].offence).toBeCloseTo(0.25 - 0.25 / 12, 12);
    expect(sum(Object.values(values), ({ offence }) => offence)).toBeCloseTo(0, 12);
  });
});

test("match-ups add up to no more than the game's play at 5v5, and to most of it", () => {
  const [valued] = valuedGames({ seasons: 1, teams: 4, games: 2 }).valued;
  const { substints } = substintsOf(valued);
  const atFives = sum(substints, ({ home, start, end }) => (home.situation === "5v5" ? end - start : 0));
  const share = sum(matchUpsOf(valued.game, substints), ({ seconds }) => seconds) / atFives;
  expect(share).toBeGreaterThan(0.8);
  expect(share).toBeLessThanOrEqual(1);
});

test("the turning point is the winners' biggest swing, from the scorers' side", () => {
  const curve = [
    [0, 0.5],
    [100, 0.5],
    [100, 0.75],
    [900, 0.75],
    [900, 0.5],
    [3000, 0.5],
    [3000, 0.125],
    [3600, 0],
  ];
  const goals = [
    { second: 100, side: "home" },
    { second: 900, side: "away" },
    { second: 3000, side: "away" },
  ];
  expect(swingOf(curve, goals[1])).toEqual({ before: 0.25, after: 0.5 });
  expect(turningPoint(curve, goals, "away")).toEqual({ goal: goals[2], before: 0.5, after: 0.875 });
  expect(turningPoint(curve, goals.slice(0, 1), "away")).toBeUndefined();
});

describe("a playoff game's series", () => {
  function playoffs(lines, idOf = (id) => id) {
    const schedule = scheduleOf(null, lines);
    const games = schedule.games.map((game) => ({ ...game, id: idOf(game.id), type: "playoffs" }));
    return { ...schedule, games };
  }

  test("is counted from the games, with the score after each", () => {
    const schedule = playoffs(["A B 2-1", "A B 1-2", "B A 0-1", "B A 0-1", "A B 3-0", "A C"]);
    expect([2, 3, 5, 6].map((id) => seriesWords(LEAGUES.pwhl, schedule, id).join(": "))).toEqual([
      "Round 1, Game 2: Series tied 1–1",
      "Round 1, Game 3: A lead the series 2–1",
      "Round 1, Game 5: A won the series 4–1",
      "Round 2, Game 1",
    ]);
  });

  test("is read from an NHL id, and has no score while earlier games are missing", () => {
    const schedule = playoffs(["A B 2-1"], () => 2023030417);
    expect(seriesWords(LEAGUES.nhl, schedule, 2023030417)).toEqual(["Round 4, Game 7"]);
    expect(seriesWords(LEAGUES.nhl, scheduleOf(null, ["A B 2-1"]), 1)).toEqual([]);
  });
});

test("teams wear their own colours, unless some reader could not tell them apart", () => {
  expect(teamColors("nhl", { home: "TOR", away: "MTL" })).toMatchObject({
    home: { rank: 0 },
    away: { rank: 0 },
  });
  expect(teamColors("nhl", { home: "FLA", away: "EDM" })).toMatchObject({
    home: { rank: 0 },
    away: { rank: 1 },
  });
  expect(teamColors("nhl", { home: "DET", away: "NJD" })).toBeUndefined();
  expect(teamColors("nhl", { home: "DET", away: "DAL" })).toBeUndefined();
  expect(teamColors("demo", { home: "TOR", away: "MTL" })).toBeUndefined();
});
