import { SHIFT_TYPE_CODE } from "#lib/feeds/nhl/shifts.ts";
import { PERIOD_SECONDS, SIDES, type Side } from "#lib/hockey/game.ts";
import { type Season, seasonCode } from "#lib/hockey/season.ts";
import type { Club } from "./clubs.ts";
import type { Match } from "./match.ts";
import type { Player } from "./players.ts";
import { dateOf, type Matchup } from "./schedule.ts";
import { CLOCK_FACES } from "./scoresheet.ts";

/** Marks a file as simulated, so that it can never be imported as the NHL's. */
const league = "demo";
const GAME_TYPE_CODES = { regular: 2, playoffs: 3 };

/** A 9, then the season's year, the game type and the number: 920020001. The NHL's have ten digits. */
function gameIdOf(season: Season, { type, number }: Matchup): number {
  return 9e8 + (season % 100) * 1e6 + GAME_TYPE_CODES[type] * 1e4 + number;
}

function rosterSpots(match: Match, side: Side, club: Club<Player>) {
  const { forwards, defence, goalie, backup } = match[side].bench.lineup;
  return [...forwards, ...defence, goalie, backup].map((player) => ({
    teamId: club.id,
    playerId: player.id,
    firstName: { default: player.firstName },
    lastName: { default: player.lastName },
    // Stepping by 37 through 97 numbers gives every place on the club its own.
    sweaterNumber: 2 + ((club.players.indexOf(player) * 37 + club.id) % 97),
    positionCode: player.role,
  }));
}

/** What the schedule and the play-by-play both say of a game. */
function headerOf(season: Season, matchup: Matchup, clubs: Record<Side, Club<Player>>) {
  const team = ({ id, abbrev, name, place }: Club<Player>) => ({
    id,
    abbrev,
    commonName: { default: name },
    placeName: { default: place },
  });
  const gameDate = dateOf(season, matchup.day);
  return {
    id: gameIdOf(season, matchup),
    season: seasonCode(season),
    gameType: GAME_TYPE_CODES[matchup.type],
    gameDate,
    venue: { default: `${clubs.home.place} Arena` },
    startTimeUTC: `${gameDate}T23:00:00Z`,
    awayTeam: team(clubs.away),
    homeTeam: team(clubs.home),
  };
}

export function scheduleOf(season: Season, matchups: Matchup[], clubs: Club<Player>[]) {
  const games = matchups.map((one) =>
    headerOf(season, one, { home: clubs[one.home], away: clubs[one.away] }),
  );
  return { league, games };
}

export function playByPlayOf(
  match: Match,
  season: Season,
  matchup: Matchup,
  clubs: Record<Side, Club<Player>>,
) {
  const { homeTeam, awayTeam, ...header } = headerOf(season, matchup, clubs);
  return {
    league,
    ...header,
    gameState: "OFF",
    awayTeam: { ...awayTeam, score: match.away.goals },
    homeTeam: { ...homeTeam, score: match.home.goals },
    gameOutcome: { lastPeriodType: match.sheet.period.periodType },
    plays: match.sheet.plays,
    rosterSpots: SIDES.flatMap((side) => rosterSpots(match, side, clubs[side])),
  };
}

export function shiftChartOf(match: Match, gameId: number) {
  const rowsOf = (side: Side) =>
    match[side].bench.shifts.map(({ playerId, start, end }) => {
      const periodsBefore = Math.floor(start / PERIOD_SECONDS);
      return {
        gameId,
        teamId: match[side].id,
        playerId,
        period: periodsBefore + 1,
        startTime: CLOCK_FACES[start - periodsBefore * PERIOD_SECONDS],
        endTime: CLOCK_FACES[end - periodsBefore * PERIOD_SECONDS],
        typeCode: SHIFT_TYPE_CODE,
      };
    });
  const data = rowsOf("home").concat(rowsOf("away"));
  return { data, total: data.length };
}

export function biosOf(players: Player[], kind: "skater" | "goalie") {
  const data = players
    .filter((player) => (player.role === "G") === (kind === "goalie"))
    .map((player) => ({
      playerId: player.id,
      [`${kind}FullName`]: `${player.firstName} ${player.lastName}`,
      birthDate: player.birthDate,
      shootsCatches: player.hand,
    }));
  return { league, data, total: data.length };
}
