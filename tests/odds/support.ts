import { range } from "d3-array";
import type { ScheduledGame } from "#lib/hockey/fixture.ts";
import type { Ending } from "#lib/hockey/game.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { assembleSchedule } from "#lib/hockey/schedule.ts";
import type { SeasonFormat } from "#lib/hockey/standings/format.ts";
import { shippedFormat } from "#lib/hockey/standings/shipped-formats.ts";
import { normal } from "#lib/sim/draws.ts";
import { dateOf, regularSeason } from "#lib/sim/schedule.ts";
import { seededRandom } from "#lib/stats/random.ts";
import { sigmoid } from "#lib/stats/sigmoid.ts";

const team = (abbrev: string, id: number) => ({ id, abbrev, place: abbrev, name: abbrev, franchise: abbrev });

/** A whole regular season in a shipped format, played out by teams whose true strengths are `beliefs.strengths`. */
export function playedSeason(leagueId: LeagueId, season: number, seed = 1) {
  const random = seededRandom(seed);
  const format = shippedFormat(leagueId, season) as SeasonFormat;
  const teams = format.divisions
    .flatMap((division) => division.teams)
    .sort()
    .map(team);
  const strengths = range(teams.length).map(() => ({ strength: 0.3 * normal(random), sd: 0.2 }));
  const fixtures = regularSeason(random, teams.length, (teams.length * format.gamesPerTeam) >> 1);
  const games = fixtures.map(({ number, day, home, away }): ScheduledGame => {
    const homeWon = random() < sigmoid(strengths[home].strength - strengths[away].strength);
    return {
      id: number,
      season,
      type: "regular",
      date: dateOf(season, day),
      startTime: null,
      home: teams[home],
      away: teams[away],
      status: "scheduled",
      result: resultOf(homeWon, random() < 0.2 ? "overtime" : "regulation"),
    };
  });
  return {
    league: LEAGUES[leagueId],
    // With an odd number of teams, some fall a game short.
    schedule: assembleSchedule(
      season,
      { ...format, gamesPerTeam: format.gamesPerTeam - (teams.length % 2) },
      games,
      [],
    ),
    beliefs: { strengths, drift: 0.02, extraTime: 0.22, edges: new Map(), homeIce: 0.15 },
  };
}

export function resultOf(homeWon: boolean, ending: Ending = "regulation") {
  return { homeScore: homeWon ? 3 : 2, awayScore: homeWon ? 2 : 3, ending, pointForfeited: false };
}
