import type { LeagueView } from "#lib/db/published.ts";
import { queryPlays } from "#lib/db/queries/game-detail.ts";
import { deservedResult, isUpset } from "#lib/metrics/deserved.ts";
import type { GameSummary } from "#lib/metrics/game-summary.ts";

/** The ids of those of `games` that the deserving side lost, as each one's own page opens by saying. */
export async function findUpsets(view: LeagueView, games: readonly GameSummary[]): Promise<number[]> {
  const plays = await queryPlays(view, games);
  return games.filter((game) => isUpset(game, deservedResult(plays.get(game.id) ?? []))).map(({ id }) => id);
}
