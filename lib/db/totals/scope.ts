import { and, between, eq, inArray, or, type SQL, sql } from "drizzle-orm";
import type { Coverage } from "#lib/boards/board.ts";
import type { GameFilters } from "#lib/boards/filters.ts";
import { GAME_TYPES } from "#lib/hockey/game.ts";
import type { Season } from "#lib/hockey/season.ts";
import { teamNames } from "../directory/names.ts";
import type { LeagueView } from "../published.ts";
import { scoredGames } from "../scoring/schema.ts";
import type { SeasonCoverage } from "../snapshots/schema.ts";

/** A reader's choice of games, settled against what is published. */
export interface Scope extends Pick<GameFilters, "from" | "to" | "type" | "team" | "venue"> {
  season: Season;
  through: Season;
  /** Each season's days that count, and whether that is all of them. */
  seasonDays: { season: Season; from: string; to: string; whole: boolean }[];
  /** Every id that the chosen team's franchise has had. */
  teamIds?: number[];
  gameId?: number;
}

function seasonRange(published: SeasonCoverage[], filters: GameFilters): [Season, Season] {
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

/** A season or team that is not there is ignored, and a range given backward is turned round. */
export async function resolveScope(view: LeagueView, filters: GameFilters): Promise<Scope> {
  const backward = filters.from && filters.to && filters.from > filters.to;
  const [from, to] = backward ? [filters.to, filters.from] : [filters.from, filters.to];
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
  const teams = await teamNames(view);
  const team = filters.team === undefined ? undefined : teams.find(filters.team);
  const teamIds = team && [
    ...new Set(teams.all.filter((each) => each.franchise === team.franchise).map(({ id }) => id)),
  ];
  return {
    season,
    through,
    from,
    to,
    type: filters.type,
    venue: filters.venue,
    team: team?.abbrev,
    teamIds,
    seasonDays,
  };
}

/** The scope's conditions on totals rows `g`, other than the days. */
export function scopeConditions({ snapshot }: LeagueView, { type, venue, teamIds }: Scope): SQL {
  const conditions = [sql`g.snapshot_id = ${snapshot.id}`];
  if (type !== "all") conditions.push(sql`g.type = ${type}`);
  if (venue) conditions.push(sql`g.is_home = ${venue === "home"}`);
  if (teamIds) conditions.push(sql`g.team_id = any(${sql.param(teamIds)})`);
  return sql.join(conditions, sql` and `);
}

/** Picks the game rows `g` of some of the scope's seasons in a row. */
export function withinDays({ gameId }: Scope, seasonDays: Scope["seasonDays"]): SQL {
  if (seasonDays.length === 0) return sql`false`;
  const [first, last] = [seasonDays[0], seasonDays[seasonDays.length - 1]];
  return sql`g.date between ${first.from} and ${last.to} and g.season between ${first.season} and ${last.season}
    ${gameId === undefined ? sql`` : sql`and g.game_id = ${gameId}`}`;
}

/** The scope as a condition on `scoredGames`. */
export function gamesInScope({ snapshot }: LeagueView, scope: Scope): SQL | undefined {
  const { teamIds, venue, type } = scope;
  const home = teamIds && venue !== "away" ? inArray(scoredGames.homeTeamId, teamIds) : undefined;
  const away = teamIds && venue !== "home" ? inArray(scoredGames.awayTeamId, teamIds) : undefined;
  return and(
    eq(scoredGames.snapshotId, snapshot.id),
    between(scoredGames.season, scope.season, scope.through),
    between(scoredGames.date, scope.from ?? "-infinity", scope.to ?? "infinity"),
    type === "all" ? undefined : eq(scoredGames.type, type),
    scope.gameId === undefined ? undefined : eq(scoredGames.gameId, scope.gameId),
    or(home, away),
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
  const games = sql`select from ${scoredGames} where ${gamesInScope(view, scope)}`;
  const { rows } = await view.db.execute<{ has: boolean }>(
    sql`select exists(${games} and ${scoredGames.shiftSource} <> 'none') or not exists(${games}) as has`,
  );
  return rows[0].has;
}
