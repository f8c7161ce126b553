import { sum } from "d3-array";
import { describe, expect, test } from "vitest";
import { isAttempt } from "#lib/hockey/game.ts";
import { situationOf } from "#lib/hockey/strength.ts";
import { storyOf } from "#lib/ratings/game-story.ts";
import { netRatings } from "#lib/ratings/net-rating.ts";
import { noPlay } from "#lib/ratings/on-ice.ts";
import { substintsOf } from "#lib/ratings/substints.ts";
import { rateSeason, valuedGames } from "./support.ts";

const { valued } = valuedGames({ games: 45 });
const season = rateSeason(valued);

/** A team's 5v5 totals straight from the events, with no shifts involved. */
function fromEvents(teamId) {
  const totals = { xgf: 0, xga: 0, gf: 0, ga: 0, cf: 0, ca: 0 };
  for (const { game, xg } of valued.filter(({ game }) => [game.home.id, game.away.id].includes(teamId))) {
    game.events.forEach((event, index) => {
      if (!isAttempt(event) || event.penaltyShot || situationOf(event, event.side) !== "5v5") return;
      const end = game[event.side].id === teamId ? "f" : "a";
      totals[`xg${end}`] += xg[index];
      totals[`g${end}`] += Number(event.type === "goal");
      totals[`c${end}`]++;
    });
  }
  return totals;
}

describe("totals reconcile", () => {
  test("substints hold every second and every attempt but penalty shots", () => {
    for (const one of valued) {
      const { substints, unplaced } = substintsOf(one);
      const attempts = one.game.events.filter((event) => isAttempt(event) && !event.penaltyShot);
      expect(unplaced).toBe(0);
      expect(sum(substints, ({ start, end }) => end - start)).toBe(one.game.seconds);
      expect(sum(substints, ({ home, away }) => home.attempts + away.attempts)).toBe(attempts.length);
    }
  });

  test.each(["five", "line", "pair"])("every %s of a team adds up to the team", (kind) => {
    for (const teamId of new Set(season.units.map((unit) => unit.teamId))) {
      const units = season.units.filter((unit) => unit.kind === kind && unit.teamId === teamId);
      for (const [field, total] of Object.entries(fromEvents(teamId))) {
        expect(sum(units, (unit) => unit[field])).toBeCloseTo(total, 6);
      }
    }
  });

  test("a skater's season agrees with his units, his shifts and the regression's hours", () => {
    const shifts = valued.flatMap(({ game }) => game.shifts);
    for (const { playerId, play, seconds, shifts: count } of season.skaters) {
      const units = season.units.filter(
        ({ kind, playerIds }) => kind === "five" && playerIds.includes(playerId),
      );
      const own = shifts.filter((shift) => shift.playerId === playerId);
      expect(sum(units, (unit) => unit.xgf)).toBeCloseTo(play["5v5"].xgf, 9);
      expect([seconds, count]).toEqual([sum(own, ({ start, end }) => end - start), own.length]);
    }
    expect(sum(season.skaters, ({ play }) => play["5v5"].seconds) / 5 / 3600).toBeCloseTo(
      season.even.hours,
      6,
    );
  });
});

test("a game without shifts adds nothing to any skater or line, but has a win probability", () => {
  const last = valued.at(-1);
  const bare = { ...last, game: { ...last.game, shifts: [], shiftSource: "none" } };
  const withBare = rateSeason([...valued.slice(0, 5), bare]);
  const without = rateSeason(valued.slice(0, 5));
  for (const part of ["skaters", "units", "even", "attempts"]) expect(withBare[part]).toEqual(without[part]);
  expect(withBare.games.at(-1).winCurve.length).toBeGreaterThan(100);
});

test("an attempt's strength overrules the shifts, and is left out only if another in its second differs", () => {
  const game = structuredClone(valued[0].game);
  const at = game.events.findIndex(
    (event) => event.type === "shot" && event.awaySkaters === 5 && event.homeSkaters === 5,
  );
  game.events[at].awaySkaters = 4;
  expect(substintsOf({ ...valued[0], game }).unplaced).toBe(0);
  game.events.splice(at, 0, { ...game.events[at], awaySkaters: 5 });
  expect(substintsOf({ ...valued[0], game }).unplaced).toBe(1);
});

describe("Net Rating", () => {
  test("each part sums to zero at each position", () => {
    for (const isDefence of [true, false]) {
      const peers = season.skaters.filter(({ position }) => (position === "D") === isDefence);
      for (const part of ["netOffence", "netDefence", "netPace", "netPowerPlay", "netPenaltyKill"]) {
        expect(sum(peers, (peer) => peer[part])).toBeCloseTo(0, 9);
      }
    }
  });

  test("two forwards, worked by hand", () => {
    const play = (hours, xgf, xga) => ({ ...noPlay(), seconds: hours * 3600, xgf, xga });
    const forward = (even, pp, pk) => ({
      position: "C",
      team: play(40, 0, 0),
      play: { "5v5": even, pp, pk },
    });
    const { rated, baselines } = netRatings([
      forward(play(12, 36, 30), play(1, 9, 0), play(1, 0, 4)),
      forward(play(8, 14, 20), play(1, 5, 0), play(1, 0, 8)),
    ]);
    // Shares 0.3 and 0.2 about a mean of 0.26; paces 5.5 and 4.25, so the slope is 12.5.
    expect(baselines[0].paceSlope).toBeCloseTo(12.5, 9);
    const expected = { netOffence: 1.2, netDefence: 0, netPace: 0.6, netPowerPlay: 0.4, netPenaltyKill: 0.5 };
    for (const [part, value] of Object.entries(expected)) expect(rated[0][part]).toBeCloseTo(value, 9);
  });
});

test("estimated shifts are counted as such, and never drawn one by one", () => {
  const estimated = { ...valued[0], game: { ...valued[0].game, shiftSource: "estimated" } };
  const { games, coverage, skaters } = rateSeason([estimated]);
  expect(coverage.regular).toEqual({ recorded: 0, estimated: 1, none: 0 });
  expect(skaters).toHaveLength(36);
  expect(storyOf(estimated.game, games[0]).skaters).toEqual([]);
  expect(storyOf(valued[0].game, games[0]).skaters).toHaveLength(36);
});

test.each([0, 1])(
  "a chart that names only %i of a side's skaters still gives every shift a figure",
  (named) => {
    const { game } = valued[0];
    const guests = game.roster.filter(({ side, position }) => side === "away" && position !== "G");
    const lost = new Set(guests.slice(named).map(({ playerId }) => playerId));
    const shifts = game.shifts.filter(({ playerId }) => !lost.has(playerId));
    const { games } = rateSeason([{ ...valued[0], game: { ...game, shifts } }]);
    const figures = games[0].skaters.flatMap(({ xgax, wpax }) => [xgax, wpax]);
    expect(figures.length).toBeGreaterThan(30);
    expect(figures.filter((figure) => !Number.isFinite(figure))).toEqual([]);
  },
);
