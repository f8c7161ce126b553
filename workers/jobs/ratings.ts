import { packJson } from "#lib/db/packed-json.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { firstChangedDate, listScoredGames, type ScoredGameRow } from "#lib/db/queries/play-order.ts";
import { readRatingHistory, streamValuedGames } from "#lib/db/queries/rating-inputs.ts";
import { queryRatedSeasons } from "#lib/db/queries/ratings.ts";
import { writeTransaction } from "#lib/db/transaction.ts";
import { deleteRatingSeasons, RatingSeasonRows } from "#lib/db/writers/ratings.ts";
import type { League } from "#lib/hockey/league.ts";
import type { Season } from "#lib/hockey/season.ts";
import { RATINGS_VERSION, SeasonRater } from "#lib/metrics/ratings/season.ts";
import { LONGEST_SPAN, rateSkaters, type SeasonSample } from "#lib/metrics/ratings/skater-ratings.ts";
import { gamesKeyOf } from "#lib/walk/rivals.ts";
import type { JobContext } from "../context.ts";
import { readAlone } from "./read-alone.ts";

interface SeasonPlan {
  season: Season;
  gameIds: number[];
  key: string;
}

/** Brings the ratings, lines and win probabilities up to date with the published games. Returns the seasons redone. */
export async function runRatings(context: JobContext, league: League): Promise<Season[]> {
  return (await readAlone(context, "ratings", league, (view) => catchUp(context, view))) ?? [];
}

function planSeasons(games: ScoredGameRow[]): SeasonPlan[] {
  // The bootstrap's values change until it is full, even in a season that has ended.
  const lastOfBootstrap = games.findLastIndex((game) => game.bootstrap);
  return [...new Set(games.map((game) => game.season))].map((season) => {
    const last = Math.max(
      lastOfBootstrap,
      games.findLastIndex((game) => game.season === season),
    );
    return {
      season,
      gameIds: games.filter((game) => game.season === season).map((game) => game.gameId),
      key: `${RATINGS_VERSION} ${gamesKeyOf(games.slice(0, last + 1))}`,
    };
  });
}

async function catchUp(context: JobContext, view: LeagueView): Promise<Season[]> {
  const snapshotId = view.snapshot.id;
  const games = await listScoredGames(view.db, snapshotId);
  const plans = planSeasons(games);
  const stored = new Map((await queryRatedSeasons(view)).map(({ season, key }) => [season, key]));
  const gone = [...stored.keys()].filter((season) => !plans.some((plan) => plan.season === season));
  if (gone.length > 0) await writeTransaction(context.db, (tx) => deleteRatingSeasons(tx, snapshotId, gone));

  // A game corrected since it was scored no longer matches its shots. Its season waits for the next publishing.
  const changedOn = await firstChangedDate(view.db, view.league.id, snapshotId);
  const unsettled =
    games.find((game) => changedOn !== null && game.date >= changedOn)?.season ?? Number.POSITIVE_INFINITY;
  const settled = plans.filter(({ season }) => season < unsettled);
  const stale = settled.filter(({ season, key }) => stored.get(season) !== key);
  if (stale.length > 0) await rateSeasons(context, view, settled, stale);

  return stale.map(({ season }) => season);
}

/** Rates the stale seasons, reading again the ones before them that their longer span takes in. */
async function rateSeasons(context: JobContext, view: LeagueView, plans: SeasonPlan[], stale: SeasonPlan[]) {
  const first = plans.findIndex(({ season }) => season > stale[0].season - LONGEST_SPAN);
  let history =
    first > 0 ? await readRatingHistory(view.db, view.snapshot.id, plans[first - 1].season) : undefined;
  let window: (SeasonSample & { season: Season })[] = [];
  const progress = context.progress("Rating skaters and lines", plans.length - first, view.league.id);
  try {
    for (const plan of plans.slice(first)) {
      const { season, key } = plan;
      const rows = stale.includes(plan) ? new RatingSeasonRows(view.snapshot.id, season) : null;
      const rater = new SeasonRater(history);
      for await (const valued of streamValuedGames(view, plan.gameIds)) {
        const rated = rater.add(valued);
        rows?.addGame(valued.game, rated);
      }
      const { even, special, skaters, units, history: after, ...facts } = rater.finish();
      history = after;
      window = [
        ...window.filter((sample) => sample.season > season - LONGEST_SPAN),
        { season, even, special, skaters },
      ];
      if (rows) {
        const one = rateSkaters(window.slice(-1));
        const three = window.length > 1 ? rateSkaters(window) : one;
        rows.addRatings(1, one.ratings);
        rows.addRatings(3, three.ratings);
        rows.addUnits(units);
        const seasons = window.map((sample) => sample.season);
        const spans = { 1: { seasons: [season], rapm: one.rapm }, 3: { seasons, rapm: three.rapm } };
        await writeTransaction(context.db, (tx) =>
          rows.replace(tx, { key, summary: { spans, ...facts }, history: packJson(after) }),
        );
      }
      progress.advance();
    }
  } finally {
    progress.finish();
  }
}
