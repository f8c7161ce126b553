import { group } from "d3-array";
import { and, eq } from "drizzle-orm";
import { deservedResult, isUpset } from "#lib/metrics/deserved.ts";
import type { GameSummary } from "#lib/metrics/game-summary.ts";
import { HEADLINE_VARIANT } from "#lib/xg/variants.ts";
import { isAnyOf } from "../any-of.ts";
import type { LeagueView } from "../published.ts";
import { shots } from "../schema/shots.ts";
import { playFields } from "./game-detail.ts";

/** The ids of those of `games` that the deserving side lost, as each one's own page opens by saying. */
export async function queryUpsets({ db, snapshot }: LeagueView, games: readonly GameSummary[]) {
  const ids = games.map(({ id }) => id);
  const rows = await db
    .select({ gameId: shots.gameId, ...playFields(HEADLINE_VARIANT) })
    .from(shots)
    .where(and(eq(shots.snapshotId, snapshot.id), isAnyOf(shots.gameId, ids)))
    .orderBy(shots.eventIndex);
  const byGame = group(rows, ({ gameId }) => gameId);
  const upsets = games.filter((game) => isUpset(game, deservedResult(byGame.get(game.id) ?? [])));
  return new Set(upsets.map(({ id }) => id));
}
