import { packJson } from "#lib/db/packed-json.ts";
import { readRatingHistory, streamValuedGames } from "#lib/db/ratings/rating-inputs.ts";
import { gameStories, ratingSeasons, shiftGames, skaterRatings, units } from "#lib/db/ratings/schema.ts";
import type { Game } from "#lib/hockey/game.ts";
import type { Season } from "#lib/hockey/season.ts";
import { storyOf } from "#lib/ratings/game-story.ts";
import { RATINGS_VERSION, type RatedGame, SeasonRater } from "#lib/ratings/season.ts";
import { LONGEST_SPAN, rateSkaters, type SeasonSample } from "#lib/ratings/skater-ratings.ts";
import { defineDataset } from "./dataset.ts";

function shiftRows(game: Game, { skaters }: RatedGame) {
  return skaters.map(({ spot, shifts, seconds, netXg, xgax, wpax }) => {
    const { playerId, side } = game.roster[spot];
    return {
      gameId: game.id,
      playerId,
      teamId: game[side].id,
      seconds,
      shifts: shifts.length,
      netXg,
      xgax,
      wpax,
    };
  });
}

/** Skaters' ratings, lines, shift performance and win probabilities. */
export const ratings = defineDataset({
  id: "ratings",
  label: "Rating skaters and lines",
  version: RATINGS_VERSION,
  per: "season",
  tables: { ratingSeasons, gameStories, shiftGames, skaterRatings, units },
  async *compute({ view, games, seasons, due }) {
    // The longer span takes in earlier seasons, whose samples are not stored, so those are read again.
    const first = seasons.findIndex((season) => season > due[0] - LONGEST_SPAN);
    let history = first > 0 ? await readRatingHistory(view, seasons[first - 1]) : undefined;
    let window: (SeasonSample & { season: Season })[] = [];
    for (const season of seasons.slice(first)) {
      const isDue = due.includes(season);
      const rater = new SeasonRater(history);
      const stories = [];
      const shifts = [];
      const ids = games.filter((game) => game.season === season).map(({ gameId }) => gameId);
      for await (const valued of streamValuedGames(view, ids)) {
        const rated = rater.add(valued);
        if (!isDue) continue;
        stories.push({ gameId: valued.game.id, packed: packJson(storyOf(valued.game, rated)) });
        shifts.push(...shiftRows(valued.game, rated));
      }
      const { even, special, skaters, units, history: after, ...facts } = rater.finish();
      history = after;
      window = [
        ...window.filter((sample) => sample.season > season - LONGEST_SPAN),
        { season, even, special, skaters },
      ];
      if (!isDue) continue;

      const one = rateSkaters(window.slice(-1));
      const three = window.length > 1 ? rateSkaters(window) : one;
      const spans = {
        1: { seasons: [season], rapm: one.rapm },
        3: { seasons: window.map((sample) => sample.season), rapm: three.rapm },
      };
      yield {
        ratingSeasons: [{ summary: { spans, ...facts }, history: packJson(history) }],
        gameStories: stories,
        shiftGames: shifts,
        skaterRatings: [
          ...one.ratings.map((rating) => ({ span: 1 as const, ...rating })),
          ...three.ratings.map((rating) => ({ span: 3 as const, ...rating })),
        ],
        units,
      };
    }
  },
});
