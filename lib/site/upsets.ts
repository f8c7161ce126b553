import { queryPlays } from "#lib/db/games/game-detail.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { deservedResult, isUpset } from "#lib/totals/deserved.ts";
import type { GameSummary } from "#lib/totals/game-summary.ts";

/** The ids of those of `games` that the deserving side lost, as each one's own page opens by saying. */
export async function findUpsets(view: LeagueView, games: readonly GameSummary[]): Promise<number[]> {
  const plays = await queryPlays(view, games);
  return games.filter((game) => isUpset(game, deservedResult(plays.get(game.id) ?? []))).map(({ id }) => id);
}
