import { sum } from "d3-array";
import { and, eq, sql } from "drizzle-orm";
import { DEFAULT_FILTERS } from "#lib/boards/filters.ts";
import type { ProfileFilters } from "#lib/boards/profile.ts";
import { HEAT_GRID, PATTERN_GAMES, type Rates, ratesOf, type Weighted } from "#lib/totals/heat-map.ts";
import { cached } from "../cache.ts";
import { leagueRates } from "../digests/schema.ts";
import type { LeagueView } from "../published.ts";
import { scoredGames } from "../scoring/schema.ts";
import { gamesInScope, resolveScope } from "../totals/scope.ts";
import { querySums } from "../totals/sums.ts";
import { shots } from "./schema.ts";
import { shotsFor } from "./shot-records.ts";

export type Cell = Weighted & Record<string, unknown>;

const CELL = sql.raw(`${HEAT_GRID.cell}::float8`);
export const CELL_FIELDS = sql`round(${shots.x} / ${CELL}) * ${CELL} as x, round(${shots.y} / ${CELL}) * ${CELL} as y,
  sum(${shots.xgShooterAdj}) as weight`;

/**
 * What an average team creates in the same kind of play, in the season up to the same day. A whole regular
 * season's is saved when it is published; any other is worked out.
 */
export function queryLeagueRates(
  view: LeagueView,
  { season, type, to, strength, period, score }: ProfileFilters,
): Promise<Rates> {
  const filters = { season, type, to, strength, period, score };
  return cached(view, `league rates ${JSON.stringify(filters)}`, async () => {
    if (type !== "regular" || to || period || score) return computeLeagueRates(view, filters);
    const [saved] = await view.db
      .select({ density: leagueRates.density, per60: leagueRates.per60 })
      .from(leagueRates)
      .where(
        and(
          eq(leagueRates.snapshotId, view.snapshot.id),
          eq(leagueRates.season, season),
          eq(leagueRates.strength, strength),
        ),
      );
    return saved ?? computeLeagueRates(view, filters);
  });
}

/** The rate is exact. The pattern is smoothed anyway, so it comes from evenly spaced games. */
export async function computeLeagueRates(view: LeagueView, filters: ProfileFilters): Promise<Rates> {
  const options = { ...DEFAULT_FILTERS, ...filters };
  const scope = await resolveScope(view, options);
  const { rows } = await view.db.execute<Cell>(sql`
    with games as (
      select ${scoredGames.gameId} as id, row_number() over (order by ${scoredGames.gameId}) - 1 as place,
        ceil(count(*) over () / ${PATTERN_GAMES}::real)::int as spacing
      from ${scoredGames} where ${gamesInScope(view, scope)})
    select ${CELL_FIELDS} from ${shots}
    where ${shots.snapshotId} = ${view.snapshot.id} and ${shotsFor(filters)}
      and ${shots.gameId} = any(array(select id from games where place % spacing = 0))
    group by 1, 2`);
  const teams = await querySums(view, {
    subject: "teams",
    scope,
    grain: "total",
    sums: ["seconds", "xgf"],
    options,
  });
  const sampled = sum(rows, ({ weight }) => weight) / sum(teams, ({ xgf }) => xgf);
  return ratesOf({ chances: rows, seconds: sampled * sum(teams, ({ seconds }) => seconds) });
}
