import { index } from "d3-array";
import { and, eq, ne, sql } from "drizzle-orm";
import { deservedFrom, isUpset } from "#lib/metrics/deserved.ts";
import { DEFAULT_FILTERS } from "#lib/metrics/filters.ts";
import type { GameSummary } from "#lib/metrics/game-summary.ts";
import { isAnyOf } from "../any-of.ts";
import type { LeagueView } from "../published.ts";
import { shots } from "../schema/shots.ts";
import { XG_COLUMNS } from "./game-summaries.ts";

/** The ids of those of `games` that the deserving side lost, as each one's own page opens by saying. */
export async function queryUpsets({ db, snapshot }: LeagueView, games: readonly GameSummary[]) {
  const xg = sql<number[]>`json_agg(${XG_COLUMNS[DEFAULT_FILTERS.variant]})`;
  const ids = games.map(({ id }) => id);
  const sides = await db
    .select({ gameId: shots.gameId, isHome: shots.isHome, xg })
    .from(shots)
    .where(and(eq(shots.snapshotId, snapshot.id), isAnyOf(shots.gameId, ids), ne(shots.kind, "empty_net")))
    .groupBy(shots.gameId, shots.isHome);
  const bySide = index(
    sides,
    (side) => side.gameId,
    (side) => side.isHome,
  );
  const xgOf = ({ id }: GameSummary, isHome: boolean) => bySide.get(id)?.get(isHome)?.xg ?? [];
  const upsets = games.filter((game) => isUpset(game, deservedFrom(xgOf(game, true), xgOf(game, false))));
  return new Set(upsets.map(({ id }) => id));
}
