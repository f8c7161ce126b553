import { describe, expect, test } from "vitest";
import { isAttempt, isUnblockedAttempt } from "#lib/hockey/game.ts";
import { stintIndexOfEvents, stintsOf } from "#lib/hockey/stints.ts";
import { simulateSeasons } from "#lib/sim/league.ts";
import { regularSeason } from "#lib/sim/schedule.ts";
import { seededRandom } from "#lib/stats/random.ts";
import { simulatedGames, unexpectedRepairs } from "#tests/support/simulated.ts";

const { games } = simulatedGames({ seasons: 2, teams: 12, games: 180, playoffs: true });
const events = games.flatMap((game) => game.events);
const perGame = (type) => events.filter((event) => event.type === type).length / games.length;

describe("simulated files", () => {
  test("parse with no repairs, as the demo league, under ids of their own", () => {
    expect(games.flatMap(unexpectedRepairs)).toEqual([]);
    expect(new Set(games.map((game) => `${game.league} ${game.shiftSource}`))).toEqual(
      new Set(["demo recorded"]),
    );
    expect(games[0].id).toBe(920020001);
    expect(new Set(games.map((game) => game.id)).size).toBe(games.length);
    expect(games.map((game) => game.startTime)).toEqual(games.map((game) => game.startTime).sort());
    expect(games[0].roster.every((spot) => spot.hand && spot.birthDate)).toBe(true);
  });

  test("have shifts that cover every second and agree with every attempt", () => {
    for (const game of games) {
      const { stints } = stintsOf(game);
      const covered = stints.reduce((sum, stint) => sum + stint.end - stint.start, 0);
      const stintOf = stintIndexOfEvents(game, stints);
      const disagreeing = game.events.filter((event, index) => {
        if (!isAttempt(event) || event.penaltyShot) return false;
        const stint = stints[stintOf[index]];
        const shooterIsOn = stint[`${event.side}SkaterIds`].includes(event.playerId);
        return (
          !shooterIsOn || stint.homeSkaters !== event.homeSkaters || stint.awaySkaters !== event.awaySkaters
        );
      });
      expect([covered, disagreeing]).toEqual([game.seconds, []]);
    }
  });

  test("depend only on the options, whichever games are read", () => {
    const lastGame = (seed, readAll) => {
      let last;
      for (const season of simulateSeasons({ seed, seasons: 2, games: 4 })) {
        if (readAll || season.season === 2021) last = [...season.games].at(-1);
      }
      return JSON.stringify(last);
    };
    expect(lastGame(5, true)).toBe(lastGame(5, false));
    expect(lastGame(5, true)).not.toBe(lastGame(6, true));
  });

  test("refuse a league that cannot be played", () => {
    expect(() => simulatedGames({ teams: 2, games: 500 })).toThrow(/at most 180 games/);
    expect(() => simulatedGames({ team: 4 })).toThrow(/team/);
  });
});

describe("simulated hockey", () => {
  // NHL rates per game, from 300 games of 2022-23.
  test.each(
    Object.entries({ goal: 6.3, shot: 56.8, miss: 24, block: 29.5, faceoff: 58.2, hit: 47.7, penalty: 8.4 }),
  )("has about the NHL's rate of %s", (type, rate) => {
    expect(Math.abs(perGame(type) / rate - 1)).toBeLessThan(0.15);
  });

  test("has every kind of ending and the rare plays", () => {
    const endings = new Set(games.map((game) => `${game.type} ${game.ending}`));
    expect(endings.size).toBe(5);
    expect(endings.has("playoffs shootout")).toBe(false);
    expect(games.every((game) => game.homeScore !== game.awayScore)).toBe(true);
    expect(events.some((event) => event.penaltyShot)).toBe(true);
    expect(events.some((event) => event.homeSkaters === 3 && event.awaySkaters === 3)).toBe(true);
    expect(events.some((event) => isUnblockedAttempt(event) && event.goalieId === null)).toBe(true);
  });

  test("has trades, retirements and rookies", () => {
    const teamsOf = (season) => {
      const teams = new Map();
      for (const game of games.filter((game) => game.season === season)) {
        for (const { playerId, side } of game.roster) {
          teams.set(playerId, (teams.get(playerId) ?? new Set()).add(game[side].id));
        }
      }
      return teams;
    };
    const [first, second] = [teamsOf(2020), teamsOf(2021)];
    expect([...first.values()].some((teams) => teams.size > 1)).toBe(true);
    expect([...first.keys()].some((id) => !second.has(id))).toBe(true);
    expect([...second.keys()].some((id) => !first.has(id))).toBe(true);
  });

  test.each([
    [12, 264],
    [7, 42],
    [2, 180],
  ])("%i teams share %i games evenly and never play twice in a day", (teams, count) => {
    const fixtures = regularSeason(seededRandom(1), teams, count);
    expect(
      new Set(fixtures.flatMap(({ day, home, away }) => [`${day} ${home}`, `${day} ${away}`])).size,
    ).toBe(2 * count);
    for (let team = 0; team < teams; team++) {
      expect(fixtures.filter(({ home }) => home === team)).toHaveLength(count / teams);
    }
  });
});
