import { and, eq, ne } from "drizzle-orm";
import type { Season } from "#lib/hockey/season.ts";
import { percentilesAmong, qualifyingMinutes } from "#lib/metrics/board.ts";
import type { RatedRow } from "#lib/metrics/ratings/board.ts";
import { ratingFormula } from "#lib/metrics/ratings/definitions.ts";
import type { PlayerRatings } from "#lib/metrics/ratings/player-ratings.ts";
import type { SkaterRating } from "#lib/metrics/ratings/skater-ratings.ts";
import { coverageOf } from "#lib/metrics/ratings/summary.ts";
import { rounded } from "#lib/metrics/rows.ts";
import type { LeagueView } from "../published.ts";
import { skaterRatings } from "../schema/ratings.ts";
import { queryTeammates } from "./lines.ts";
import { queryRatedSeasons, queryRatingHistory } from "./ratings.ts";

const TEAMMATES_SHOWN = 12;
const HEADLINES = ["rapm", "net_rating", "xgax", "wpax"].map(ratingFormula);

/** As on the ratings leaderboard, from only the columns that the headlines read. */
async function headlinePercentiles({ db, snapshot }: LeagueView, season: Season, own: RatedRow) {
  const { allSeconds, offence, defence, xgax, wpax, position } = skaterRatings;
  const { netOffence, netPowerPlay, netDefence, netPace, netPenaltyKill } = skaterRatings;
  const peers = await db
    .select({
      allSeconds,
      offence,
      defence,
      xgax,
      wpax,
      netOffence,
      netPowerPlay,
      netDefence,
      netPace,
      netPenaltyKill,
    })
    .from(skaterRatings)
    .where(
      and(
        eq(skaterRatings.snapshotId, snapshot.id),
        eq(skaterRatings.season, season),
        eq(skaterRatings.span, 1),
        (own.position === "D" ? eq : ne)(position, "D"),
      ),
    );
  const minToi = qualifyingMinutes(peers.map((peer) => peer.allSeconds / 60));
  if ((own.values.toi ?? 0) < minToi) return null;
  const regulars = peers
    .filter((peer) => peer.allSeconds / 60 >= minToi)
    .map((peer) => ({
      values: Object.fromEntries(
        HEADLINES.map(({ metric, value }) => [metric.id, rounded(value(peer as SkaterRating))]),
      ),
    }));
  return percentilesAmong(
    regulars,
    HEADLINES.map(({ metric }) => metric),
  )(own);
}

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
  return {
    season,
    one,
    three: { ...three, seasons: head.summary.spans[3].seasons },
    percentiles: await headlinePercentiles(view, season, one),
    history: history.filter(({ span }) => span === 1),
    teammates: (await queryTeammates(view, playerId, season)).slice(0, TEAMMATES_SHOWN),
    coverage: coverageOf([head]),
  };
}
