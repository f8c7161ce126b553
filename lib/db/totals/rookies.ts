import { merge, min } from "d3-array";
import { sql } from "drizzle-orm";
import { isOfRookieAge, rookiesOf, type SeasonPlayed } from "#lib/hockey/rookies.ts";
import type { Season } from "#lib/hockey/season.ts";
import { cached } from "../cache.ts";
import { queryCareerSpans } from "../directory/players.ts";
import type { LeagueView } from "../published.ts";
import { goalieSeasons, skaterSeasons } from "./schema.ts";

/** Someone seen only in a season's playoffs has played no games in it, and may be a rookie. */
function querySeasonPlayed(view: LeagueView, season: Season): Promise<SeasonPlayed[]> {
  const rowsOf = (table: typeof skaterSeasons | typeof goalieSeasons) => sql`
    select player_id, type, games from ${table}
    where snapshot_id = ${view.snapshot.id} and season = ${season} and strength = 'all'`;
  return cached(view, `games played ${season}`, async () => {
    const { rows } = await view.db.execute<{ id: number; games: number }>(sql`
      select player_id as id, coalesce(sum(games) filter (where type = 'regular'), 0)::int as games
      from (${rowsOf(skaterSeasons)} union all ${rowsOf(goalieSeasons)}) played group by 1`);
    const players = await queryCareerSpans(view);
    return rows.map(({ id, games }) => ({
      playerId: id,
      season,
      games,
      birthDate: players.get(id)?.birthDate ?? null,
    }));
  });
}

/** The ids of a season's rookies, skaters and goalies, by `ROOKIE_RULE`. Null if they cannot be told. */
export function queryRookies(view: LeagueView, season: Season): Promise<ReadonlySet<number> | null> {
  return cached(view, `rookies ${season}`, async () => {
    // Seasons before the first of anyone who is young enough decide nothing, however many are loaded.
    const debuts = [...(await queryCareerSpans(view)).values()].flatMap(
      ({ birthDate, firstSeason, lastSeason }) =>
        lastSeason >= season && isOfRookieAge(birthDate, season) ? firstSeason : [],
    );
    const first = Math.min(season - 1, min(debuts) ?? season);
    const read = view.snapshot.seasons.filter((each) => each.season >= first && each.season <= season);
    const played = await Promise.all(read.map((each) => querySeasonPlayed(view, each.season)));
    return rookiesOf(season, merge(played));
  });
}
