// What projections read.
import { group, mean, rollups, sum } from "d3-array";
import { DEFAULT_FILTERS } from "#lib/boards/filters.ts";
import type { ScheduledGame } from "#lib/hockey/fixture.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { Strength } from "#lib/hockey/strength.ts";
import type { Counts, LeagueSeason, PlayerSeason, Wins } from "#lib/ratings/projections/league-season.ts";
import { ON_ICE_PARTS, type TeamWar, type WarPart } from "#lib/ratings/war/player-war.ts";
import type { Subject } from "#lib/totals/subject.ts";
import type { Sum } from "#lib/totals/sums.ts";
import { queryPlayers } from "../directory/players.ts";
import { querySchedule } from "../fixtures/queries.ts";
import type { LeagueView } from "../published.ts";
import { queryRatedSeasons } from "../ratings/queries.ts";
import { querySeasonWar } from "../ratings/war.ts";
import { resolveScope } from "../totals/scope.ts";
import { querySums, type StoredPart } from "../totals/sums.ts";

const SKATER_SUMS: Sum[] = [
  ...(["games", "seconds", "goals", "primary_assists", "secondary_assists"] as const),
  ...(["shots", "ixg", "xgf", "gf"] as const),
];

const inRegularSeason = ({ type }: StoredPart) => type === "regular";
const inPlayoffs = (part: StoredPart) => !inRegularSeason(part);

function sumByTeam(parts: readonly StoredPart[], name: Sum) {
  const total = (own: StoredPart[]) => sum(own, (part) => part[name]);
  return rollups(parts.filter(inRegularSeason), total, ({ teamId }) => teamId).sort(([a], [b]) => a - b);
}

function countsOf(parts: readonly StoredPart[], powerPlay: readonly StoredPart[], isGoalie: boolean): Counts {
  const total = (name: Sum, some = parts) => sum(some, (part) => part[name]);
  const timed = parts.filter(({ shiftSource }) => isGoalie || shiftSource !== "none");
  return {
    games: total("games"),
    timedGames: total("games", timed),
    goals: total("goals"),
    primaryAssists: total("primary_assists"),
    secondaryAssists: total("secondary_assists"),
    shots: total("shots"),
    ixg: total("ixg"),
    seconds: total("seconds"),
    powerPlaySeconds: total("seconds", powerPlay),
    onIceXg: total("xgf"),
    onIceGoals: total("gf"),
  };
}

/** How far each team has come. With no format or schedule to go by, the season is as long as the one before. */
async function readTeams(view: LeagueView, season: Season, to?: string) {
  const schedule = await querySchedule(view, season);
  const games = schedule.games.filter(({ type }) => type === "regular");
  const isPlayed = ({ result, date }: ScheduledGame) => result !== null && date <= (to ?? date);
  const isOver = schedule.games.some((game) => game.type === "playoffs" && isPlayed(game));
  const before = view.snapshot.seasons.findLast((one) => one.season < season);
  const isScheduled = games.some((game) => !isPlayed(game));
  const assumed: number =
    before && !isScheduled && !isOver ? (await readTeams(view, before.season)).length : 0;
  const teams = schedule.teams.map(({ id: teamId }) => {
    const own = games.filter(({ home, away }) => home.id === teamId || away.id === teamId);
    const days = own.filter(isPlayed).map(({ date }) => date);
    const length = schedule.format?.gamesPerTeam ?? Math.max(own.length, assumed);
    return { teamId, days, length, gamesLeft: isOver ? 0 : Math.max(length - days.length, 0) };
  });
  const teamGames = mean(teams, ({ days }) => days.length) ?? 0;
  const gamesLeft = mean(teams, (team) => team.gamesLeft) ?? 0;
  const length = Math.round(mean(teams, (team) => team.length) ?? 0);
  return { teams, teamGames, length, progress: gamesLeft === 0 ? 1 : teamGames / (teamGames + gamesLeft) };
}

function winsOf(rows: readonly TeamWar[]): Wins {
  const total = (...parts: WarPart[]) => sum(rows, (row) => sum(parts, (part) => row[part]));
  return {
    onIceWar: total(...ON_ICE_PARTS),
    finishingWar: total("finishing"),
    penaltiesWar: total("penalties"),
    goaltendingWar: total("goaltending"),
  };
}

/** A season's players and teams as they stood after `to`, or now, with no WAR. */
export async function readLeagueSeason(view: LeagueView, season: Season, to?: string): Promise<LeagueSeason> {
  const scope = await resolveScope(view, { ...DEFAULT_FILTERS, season, type: "all", to });
  const read = (subject: Subject, strength: Strength, sums: Sum[]) =>
    querySums(view, {
      subject,
      scope,
      grain: "season",
      sums,
      options: { variant: "unadjusted", flurry: false, scoreVenue: false, strength },
    });
  const byPlayer = (parts: StoredPart[]) => group(parts, ({ id }) => id);
  const skaters = byPlayer(await read("skaters", "all", SKATER_SUMS));
  const powerPlay = byPlayer(await read("skaters", "pp", ["seconds"]));
  const goalies = byPlayer(await read("goalies", "all", ["games", "seconds"]));
  const points = new Map(sumByTeam(await read("teams", "all", ["standings_points"]), "standings_points"));
  const { teams, ...extent } = await readTeams(view, season, to);
  const daysOf = new Map(teams.map(({ teamId, days }) => [teamId, days]));

  const players = (await queryPlayers(view)).flatMap(({ id, ...player }): PlayerSeason[] => {
    const position = player.positions[season] ?? player.position;
    const { [season]: birthDate = player.birthDate } = player.birthDates;
    const isGoalie = position === "G";
    const [parts, onPowerPlay] = [(isGoalie ? goalies : skaters).get(id) ?? [], powerPlay.get(id) ?? []];
    const last = parts.filter(inRegularSeason).toSorted((a, b) => b.date.localeCompare(a.date))[0];
    if (!last) return [];
    return [
      {
        playerId: id,
        position,
        birthDate,
        teamId: last.teamId,
        gamesMissed: sum(daysOf.get(last.teamId) ?? [], (date) => Number(date > last.date)),
        gamesByTeam: sumByTeam(parts, "games").map(([teamId, games]) => ({ teamId, games })),
        regular: countsOf(parts.filter(inRegularSeason), onPowerPlay.filter(inRegularSeason), isGoalie),
        playoffs: countsOf(parts.filter(inPlayoffs), onPowerPlay.filter(inPlayoffs), isGoalie),
        wins: winsOf([]),
      },
    ];
  });
  return {
    season,
    ...extent,
    teams: teams.map(({ teamId, days, gamesLeft }) => ({
      teamId,
      games: days.length,
      gamesLeft,
      points: points.get(teamId) ?? 0,
    })),
    players: players.sort((a, b) => a.playerId - b.playerId),
  };
}

/** The same with WAR; null until the season has been rated. */
export async function readRatedLeagueSeason(
  view: LeagueView,
  season: Season,
  to?: string,
): Promise<LeagueSeason | null> {
  const head = (await queryRatedSeasons(view, to)).find((one) => one.season === season);
  if (!head?.summary.war) return null;
  const war = group(await querySeasonWar(view, head), ({ playerId }) => playerId);
  const { players, ...rest } = await readLeagueSeason(view, season, to);
  return {
    ...rest,
    players: players.map((line) => ({ ...line, wins: winsOf(war.get(line.playerId) ?? []) })),
  };
}
