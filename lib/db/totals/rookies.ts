import { sql } from "drizzle-orm";
import { rookiesOf, type SeasonPlayed } from "#lib/hockey/rookies.ts";
import type { Season } from "#lib/hockey/season.ts";
import { cached } from "../cache.ts";
import { players } from "../directory/schema.ts";
import type { LeagueView } from "../published.ts";
import { goalieSeasons, skaterSeasons } from "./schema.ts";

/** Someone seen only in a season's playoffs has played no games in it, and may be a rookie. */
async function querySeasonsPlayed({ db, snapshot }: LeagueView): Promise<SeasonPlayed[]> {
  const seasons = sql.param(snapshot.seasons.map(({ season }) => season));
  const rowsOf = (table: typeof skaterSeasons | typeof goalieSeasons) => sql`
    select player_id, season, type, games from ${table}
    where snapshot_id = ${snapshot.id} and season = any(${seasons}) and strength = 'all'`;
  const { rows } = await db.execute<SeasonPlayed & Record<string, unknown>>(sql`
    select player_id as "playerId", season, birth_date::text as "birthDate",
      coalesce(sum(played.games) filter (where type = 'regular'), 0)::int as games
    from (${rowsOf(skaterSeasons)} union all ${rowsOf(goalieSeasons)}) played
    join ${players} on ${players.snapshotId} = ${snapshot.id} and ${players.id} = player_id
    group by 1, 2, 3`);
  return rows;
}

/** The ids of a season's rookies, skaters and goalies, by `ROOKIE_RULE`. Null if they cannot be told. */
export async function queryRookies(view: LeagueView, season: Season): Promise<ReadonlySet<number> | null> {
  const bySeason = await cached(view, "rookies", async () => {
    const played = await querySeasonsPlayed(view);
    return new Map(view.snapshot.seasons.map((each) => [each.season, rookiesOf(each.season, played)]));
  });
  return bySeason.get(season) ?? null;
}
