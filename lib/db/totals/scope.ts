import { and, between, type Column, eq, inArray, or, type SQL, sql } from "drizzle-orm";
import type { Coverage } from "#lib/boards/board.ts";
import { type GameSplits, isSplitWithinSeason, type ScopeFilters } from "#lib/boards/filters.ts";
import { GAME_TYPES } from "#lib/hockey/game.ts";
import type { Season } from "#lib/hockey/season.ts";
import { type TeamSeason, teamNames } from "../directory/names.ts";
import type { LeagueView } from "../published.ts";
import { scoredGames } from "../scoring/schema.ts";
import type { SeasonCoverage } from "../snapshots/schema.ts";
import { type Eligible, queryEligible } from "./eligible.ts";
import type { gameSheets } from "./schema.ts";
import { hasSheets } from "./sheets.ts";

/** A reader's choice of games, settled against what is published. */
export interface Scope extends Omit<ScopeFilters, "season" | "through"> {
  season: Season;
  through: Season;
  /** Each season's days that count, and whether that is all of them. */
  seasonDays: { season: Season; from: string; to: string; whole: boolean }[];
  /** Every id that the chosen team's franchise has had. */
  teamIds?: number[];
  opponentIds?: number[];
  /** Set when age or being a rookie decides who counts. */
  eligible?: Eligible;
  /** Sentences on what could not be counted as asked. */
  notes: string[];
  /** Narrows the scope to one of its games. */
  gameId?: number;
}

function seasonRange(published: SeasonCoverage[], filters: ScopeFilters): [Season, Season] {
  const { from, to, type } = filters;
  const known = (season?: Season | "all") => published.find((each) => each.season === season)?.season;
  const [first, last] = [published[0].season, published[published.length - 1].season];
  if (filters.season === "all") return [first, known(filters.through) ?? last];
  const ends = [known(filters.season), known(filters.through)].filter((season) => season !== undefined);
  if (ends.length > 0) return [Math.min(...ends), Math.max(...ends)];
  const dated = published.filter((each) => each.lastDate >= (from ?? "") && each.firstDate <= (to ?? "9999"));
  if ((from || to) && dated.length > 0) return [dated[0].season, dated[dated.length - 1].season];
  const played = published.findLast((each) =>
    GAME_TYPES.some((kind) => (type === "all" || type === kind) && each[kind].games > 0),
  );
  return [played?.season ?? last, played?.season ?? last];
}

function inOrder<End>(first: End | undefined, last: End | undefined) {
  return first && last && first > last ? [last, first] : [first, last];
}

export const SPLITS_WAIT =
  "Splits by opponent, last games, period and score will work once this site has rebuilt its figures after an upgrade.";

/** A season or team that is not there is ignored, and a range given backward is turned round. */
export async function resolveScope(view: LeagueView, filters: ScopeFilters): Promise<Scope> {
  const [from, to] = inOrder(filters.from, filters.to);
  const [season, through] = seasonRange(view.snapshot.seasons, { ...filters, from, to });
  const seasonDays = view.snapshot.seasons
    .filter((each) => each.season >= season && each.season <= through)
    .map(({ season, firstDate, lastDate }) => {
      const days = {
        from: from && from > firstDate ? from : firstDate,
        to: to && to < lastDate ? to : lastDate,
      };
      return { season, ...days, whole: days.from === firstDate && days.to === lastDate };
    })
    .filter((days) => days.from <= days.to);
  const mustWait = isSplitWithinSeason(filters) && !(await hasSheets(view));
  const splits: GameSplits = mustWait ? {} : filters;
  const teams = await teamNames(view);
  const [team, opponent] = [filters.team, splits.opponent].map((abbrev) =>
    abbrev ? teams.find(abbrev) : undefined,
  );
  const idsOf = ({ abbrev }: TeamSeason) => [...new Set(teams.historyOf(abbrev).map(({ id }) => id))];
  const [minAge, maxAge] = inOrder(filters.minAge, filters.maxAge);
  const who = { minAge, maxAge, rookies: filters.rookies };
  const { eligible, notes } = await queryEligible(
    view,
    seasonDays.map((days) => days.season),
    who,
  );
  return {
    season,
    through,
    from,
    to,
    type: filters.type,
    venue: filters.venue,
    team: team?.abbrev,
    teamIds: team && idsOf(team),
    opponent: opponent?.abbrev,
    opponentIds: opponent && idsOf(opponent),
    last: splits.last,
    period: splits.period,
    score: splits.score,
    ...who,
    eligible,
    notes: mustWait ? [SPLITS_WAIT, ...notes] : notes,
    seasonDays,
  };
}

/** The scope as a condition on a table with a row for each game. */
export function gamesInScope(
  { snapshot }: LeagueView,
  scope: Scope,
  games: typeof scoredGames | typeof gameSheets = scoredGames,
): SQL | undefined {
  const { teamIds, opponentIds, venue, type } = scope;
  const playing = (own: Column, other: Column) =>
    and(teamIds && inArray(own, teamIds), opponentIds && inArray(other, opponentIds));
  return and(
    eq(games.snapshotId, snapshot.id),
    between(games.season, scope.season, scope.through),
    between(games.date, scope.from ?? "-infinity", scope.to ?? "infinity"),
    type === "all" ? undefined : eq(games.type, type),
    scope.gameId === undefined ? undefined : eq(games.gameId, scope.gameId),
    or(
      venue === "away" ? undefined : playing(games.homeTeamId, games.awayTeamId),
      venue === "home" ? undefined : playing(games.awayTeamId, games.homeTeamId),
    ),
  );
}

export async function queryCoverage(view: LeagueView, scope: Scope): Promise<Coverage> {
  const { shiftSource, date } = scoredGames;
  const [coverage] = await view.db
    .select({
      games: sql<number>`count(*)::int`,
      estimated: sql<number>`count(*) filter (where ${shiftSource} = 'estimated')::int`,
      missing: sql<number>`count(*) filter (where ${shiftSource} = 'none')::int`,
      firstDate: sql<string | null>`min(${date})::text`,
      lastDate: sql<string | null>`max(${date})::text`,
    })
    .from(scoredGames)
    .where(gamesInScope(view, scope));
  return coverage;
}

/** False only when the scope has games and none of them has shifts. It stops at the first game that settles it. */
export async function queryHasShifts(view: LeagueView, scope: Scope): Promise<boolean> {
  const types = GAME_TYPES.filter((type) => scope.type === "all" || scope.type === type);
  const counts = view.snapshot.seasons
    .filter(({ season }) => season >= scope.season && season <= scope.through)
    .flatMap((season) => types.map((type) => season[type]));
  if (counts.every(({ games, withShifts }) => withShifts === games)) return true;
  const games = sql`select from ${scoredGames} where ${gamesInScope(view, scope)}`;
  const { rows } = await view.db.execute<{ has: boolean }>(
    sql`select exists(${games} and ${scoredGames.shiftSource} <> 'none') or not exists(${games}) as has`,
  );
  return rows[0].has;
}
