import { sql } from "drizzle-orm";
import { percentilesAmong, playsAt, qualifyingSample } from "#lib/boards/board.ts";
import { ratingFormula } from "#lib/boards/catalogue.ts";
import { HEADLINE_RATINGS, type PlayerRatings } from "#lib/boards/player-ratings.ts";
import { type ValuedRow, valuesOf } from "#lib/boards/rows.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { StoredRating } from "#lib/ratings/skater-ratings.ts";
import { coverageOf, type RatedSeasonHead } from "#lib/ratings/summary.ts";
import { recordFrom } from "#lib/stats/record-from.ts";
import type { LeagueView } from "../published.ts";
import { selectMany } from "../select-many.ts";
import { cachedRows, queryRatedSeasons, queryRatingHistory, querySeasonRatings } from "./queries.ts";
import { skaterRatings } from "./schema.ts";
import { queryTeammates } from "./teammates.ts";

const TEAMMATES_SHOWN = 12;
const HEADLINES = HEADLINE_RATINGS.map(({ id }) => ratingFormula(id));
/** All that the headline ratings, and the minimum of ice time, read of a skater's fifty figures. */
const HEADLINE_INPUTS = [
  ...(["playerId", "position", "allSeconds", "offence", "defence", "xgax", "wpax"] as const),
  ...(["netOffence", "netDefence", "netPace", "netPowerPlay", "netPenaltyKill"] as const),
];

function readHeadlineInputs({ db, snapshot }: LeagueView, { season }: RatedSeasonHead) {
  const fields = recordFrom(HEADLINE_INPUTS, (name) => skaterRatings[name]);
  const rest = sql`from ${skaterRatings} where snapshot_id = ${snapshot.id} and season = ${season} and span = 1`;
  return selectMany(db, fields, rest) as Promise<StoredRating[]>;
}

/** A skater's percentiles in the headline ratings, as on the board of forwards or of defence. Null if he is not on it. */
async function queryPercentiles(view: LeagueView, head: RatedSeasonHead, { id, position }: ValuedRow) {
  const everyone = await (head.isMonthEnd
    ? querySeasonRatings(view, head, 1)
    : cachedRows(view, head, "headline ratings", () => readHeadlineInputs(view, head)));
  const peers = everyone.filter((rating) => playsAt(rating.position, position === "D" ? "D" : "F"));
  const minToi = qualifyingSample(peers.map(({ allSeconds }) => allSeconds / 60));
  const regulars = peers
    .filter(({ allSeconds }) => allSeconds / 60 >= minToi)
    .map((rating) => ({ id: rating.playerId, values: valuesOf(HEADLINES, rating) }));
  const own = regulars.find((row) => row.id === id);
  const metrics = HEADLINES.map(({ metric }) => metric);
  return own ? percentilesAmong(regulars, metrics)(own) : null;
}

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
  return {
    season,
    date: head.date,
    to,
    one,
    three: { ...three, seasons: head.summary.spans[3].seasons },
    percentiles: await queryPercentiles(view, head, one),
    history,
    teammates: (await queryTeammates(view, playerId, season, to)).slice(0, TEAMMATES_SHOWN),
    coverage: coverageOf([head]),
  };
}
