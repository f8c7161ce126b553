import { pageOf } from "#lib/boards/board.ts";
import { ratingFormula } from "#lib/boards/catalogue.ts";
import { DEFAULT_FILTERS } from "#lib/boards/filters.ts";
import { HEADLINE_RATINGS, type PlayerRatings } from "#lib/boards/player-ratings.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { LeagueView } from "../published.ts";
import { queryRatedSeasons, queryRatingBoard, queryRatingHistory } from "./queries.ts";
import { queryTeammates } from "./teammates.ts";

const TEAMMATES_SHOWN = 12;
const HEADLINES = HEADLINE_RATINGS.map(({ id }) => ratingFormula(id).metric);

/** All that a player's page shows of his ratings. Null for a goalie, or a season with no shifts of his. */
export async function queryPlayerRatings(
  view: LeagueView,
  playerId: number,
  season: Season,
  to?: string,
): Promise<PlayerRatings | null> {
  const rated = await queryRatedSeasons(view, to);
  const head = rated.find((each) => each.season === season);
  if (!head) return null;
  const history = await queryRatingHistory(view, playerId, rated, 1);
  const one = history.find((row) => row.season === season);
  const [three] = await queryRatingHistory(view, playerId, [head], 3);
  if (!one || !three) return null;
  const peers = await queryRatingBoard(view, rated, head, { position: one.position === "D" ? "D" : "F" });
  return {
    season,
    date: head.date,
    to,
    one,
    three: { ...three, seasons: head.summary.spans[3].seasons },
    percentiles: pageOf(peers, HEADLINES, DEFAULT_FILTERS, [playerId]).rows[0]?.percentiles ?? null,
    history,
    teammates: (await queryTeammates(view, playerId, season, to)).slice(0, TEAMMATES_SHOWN),
    coverage: peers.coverage,
  };
}
