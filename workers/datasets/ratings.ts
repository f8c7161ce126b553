import { packJson } from "#lib/db/packed-json.ts";
import { readRatingHistory, readRatingMonths, streamValuedGames } from "#lib/db/ratings/rating-inputs.ts";
import {
  gameStories,
  ratingMonths,
  ratingSeasons,
  shiftGames,
  skaterRatings,
  units,
} from "#lib/db/ratings/schema.ts";
import { unitRow } from "#lib/db/ratings/units.ts";
import { monthEnd } from "#lib/hockey/days.ts";
import type { Game } from "#lib/hockey/game.ts";
import type { Season } from "#lib/hockey/season.ts";
import { storyOf } from "#lib/ratings/game-story.ts";
import { RATINGS_VERSION, type RatedGame, type RatedSeason, SeasonRater } from "#lib/ratings/season.ts";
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

type Window = (SeasonSample & { season: Season })[];

/** The ratings of a season so far, alone and with the `earlier` seasons of the longer span. */
function rateSpans(earlier: Window, season: Season, soFar: RatedSeason, searchPenalties: boolean) {
  const { even, special, skaters, units, history, ...facts } = soFar;
  const window = [...earlier, { season, even, special, skaters }];
  const one = rateSkaters(window.slice(-1), searchPenalties);
  const three = window.length > 1 ? rateSkaters(window, searchPenalties) : one;
  const spans = {
    1: { seasons: [season], rapm: one.rapm },
    3: { seasons: window.map((sample) => sample.season), rapm: three.rapm },
  };
  return {
    summary: { spans, ...facts },
    skaterRatings: [
      ...one.ratings.map((rating) => ({ span: 1 as const, ...rating })),
      ...three.ratings.map((rating) => ({ span: 3 as const, ...rating })),
    ],
  };
}

/** Skaters' ratings, lines, shift performance and win probabilities. */
export const ratings = defineDataset({
  id: "ratings",
  label: "Rating skaters and lines",
  version: RATINGS_VERSION,
  per: "season",
  tables: { ratingSeasons, ratingMonths, gameStories, shiftGames, skaterRatings, units },
  async *compute({ view, games, seasons, due, keyThrough }) {
    // The longer span takes in earlier seasons, whose samples are not stored, so those are read again.
    const first = seasons.findIndex((season) => season > due[0] - LONGEST_SPAN);
    let history = first > 0 ? await readRatingHistory(view, seasons[first - 1]) : undefined;
    let earlier: Window = [];
    for (const season of seasons.slice(first)) {
      earlier = earlier.filter((sample) => sample.season > season - LONGEST_SPAN);
      const isDue = due.includes(season);
      const rater = new SeasonRater(history);
      const stored = isDue ? await readRatingMonths(view, season) : [];
      const rateMonth = (date: string) => {
        const gamesKey = keyThrough(season, date);
        const kept = stored.find((month) => month.date === date && month.gamesKey === gamesKey);
        if (kept) return kept;
        const { summary, ...ratings } = rateSpans(earlier, season, rater.finish(), false);
        return { date, gamesKey, summary, packed: packJson(ratings) };
      };

      const months = [];
      const stories = [];
      const shifts = [];
      const own = games.filter((game) => game.season === season);
      let lastDay: string | undefined;
      for await (const valued of streamValuedGames(
        view,
        own.map(({ gameId }) => gameId),
      )) {
        const { id, type, date } = valued.game;
        if (type === "regular") {
          if (isDue && lastDay && date > monthEnd(lastDay)) months.push(rateMonth(monthEnd(lastDay)));
          if (!lastDay || date > lastDay) lastDay = date;
        }
        const rated = rater.add(valued);
        if (!isDue) continue;
        stories.push({ gameId: id, packed: packJson(storyOf(valued.game, rated)) });
        shifts.push(...shiftRows(valued.game, rated));
      }

      const whole = rater.finish();
      history = whole.history;
      if (isDue) {
        const { summary, ...ratings } = rateSpans(earlier, season, whole, true);
        yield {
          ratingSeasons: [{ date: lastDay ?? own[0].date, summary, history: packJson(history) }],
          ratingMonths: months,
          gameStories: stories,
          shiftGames: shifts,
          ...ratings,
          units: whole.units.map(unitRow),
        };
      }
      earlier.push({ season, even: whole.even, special: whole.special, skaters: whole.skaters });
    }
  },
});
