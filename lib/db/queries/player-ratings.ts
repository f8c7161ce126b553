import type { Season } from "#lib/hockey/season.ts";
import { percentilesAmong } from "#lib/metrics/board.ts";
import { ratingMetrics } from "#lib/metrics/ratings/board.ts";
import type { PlayerRatings } from "#lib/metrics/ratings/player-ratings.ts";
import type { LeagueView } from "../published.ts";
import { queryTeammates } from "./lines.ts";
import { queryRatedSeasons, queryRatingBoard, queryRatingHistory } from "./ratings.ts";

const TEAMMATES_SHOWN = 12;

/** All that a player's page shows of his ratings. Null for a goalie, or a season with no shifts of his. */
export async function queryPlayerRatings(
  view: LeagueView,
  playerId: number,
  season: Season,
): Promise<PlayerRatings | null> {
  const history = await queryRatingHistory(view, playerId);
  const [one, three] = [1, 3].map((span) =>
    history.find((row) => row.season === season && row.span === span),
  );
  if (!one || !three) return null;
  const rated = await queryRatedSeasons(view);
  const [head] = rated.filter((each) => each.season === season);
  const board = await queryRatingBoard(view, rated, head, { position: one.position === "D" ? "D" : "F" });
  const peers = board.ranked.map(({ row }) => row);
  const qualifies = peers.some(({ id }) => id === playerId);
  return {
    season,
    one,
    three: { ...three, seasons: head.summary.spans[3].seasons },
    percentiles: qualifies ? percentilesAmong(peers, ratingMetrics(view.league).metrics)(one) : null,
    history: history.filter(({ span }) => span === 1),
    teammates: (await queryTeammates(view, playerId, season)).slice(0, TEAMMATES_SHOWN),
    coverage: board.coverage,
  };
}
