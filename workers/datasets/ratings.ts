import { packJson } from "#lib/db/packed-json.ts";
import { readRatingHistory, readRatingMonths, streamValuedGames } from "#lib/db/ratings/rating-inputs.ts";
import {
  gameStories,
  placedImpacts,
  playerWar,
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
import { rapmByPlace } from "#lib/ratings/rapm-by-place.ts";
import {
  RATINGS_VERSION,
  type RatedGame,
  type RatedSeason,
  type RatingHistory,
  SeasonRater,
} from "#lib/ratings/season.ts";
import { LONGEST_SPAN, rateSkaters, type SeasonSample } from "#lib/ratings/skater-ratings.ts";
import { onIceForecasts } from "#lib/ratings/war/on-ice-forecast.ts";
import type { Careers } from "#lib/ratings/war/prior.ts";
import { seasonWar } from "#lib/ratings/war/season-war.ts";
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

function sampleOf(season: Season, { even, special, skaters, books }: RatedSeason): SeasonSample {
  return { season, even, special, skaters, books };
}

/** The ratings of a season so far, alone and with the `earlier` seasons of the longer span, and its WAR. */
function rateSpans(
  earlier: SeasonSample[],
  before: Careers,
  season: Season,
  soFar: RatedSeason,
  searchPenalties: boolean,
) {
  const { even, special, skaters, books, units, history, ...facts } = soFar;
  const sample = sampleOf(season, soFar);
  const one = rateSkaters([sample], before, searchPenalties);
  const three = earlier.length > 0 ? rateSkaters([...earlier, sample], {}, searchPenalties) : one;
  const war = seasonWar(books, one);
  const spans = {
    1: { seasons: [season], rapm: one.rapm },
    3: { seasons: [...earlier, sample].map((each) => each.season), rapm: three.rapm },
  };
  const forecasts = onIceForecasts(even, war);
  return {
    summary: { spans, war: war.summary, ...facts },
    careers: war.careers,
    evenFit: one.fits.even,
    skaterRatings: [
      ...one.ratings.map((rating) => ({
        span: 1 as const,
        ...rating,
        onIceForecast: forecasts.get(rating.playerId),
      })),
      ...three.ratings.map((rating) => ({ span: 3 as const, ...rating })),
    ],
    playerWar: war.rows,
  };
}

/** Players' WAR and ratings, lines, shift performance and win probabilities. */
export const ratings = defineDataset({
  id: "ratings",
  label: "Rating skaters and lines",
  version: RATINGS_VERSION,
  per: "season",
  tables: {
    ratingSeasons,
    ratingMonths,
    gameStories,
    shiftGames,
    skaterRatings,
    playerWar,
    placedImpacts,
    units,
  },
  async *compute({ view, games, seasons, due, keyThrough }) {
    // The longer span takes in earlier seasons, whose samples are not stored, so those are read again.
    const first = seasons.findIndex((season) => season > due[0] - LONGEST_SPAN);
    let history: RatingHistory | undefined =
      first > 0 ? await readRatingHistory(view, seasons[first - 1]) : undefined;
    const lastStored = seasons.findLast((season) => season < due[0]);
    let careers = lastStored === undefined ? {} : (await readRatingHistory(view, lastStored)).careers;
    let earlier: SeasonSample[] = [];
    for (const season of seasons.slice(first)) {
      earlier = earlier.filter((sample) => sample.season > season - LONGEST_SPAN);
      const isDue = due.includes(season);
      const rater = new SeasonRater(history, isDue);
      const stored = isDue ? await readRatingMonths(view, season) : [];
      const rateMonth = (date: string) => {
        const gamesKey = keyThrough(season, date);
        const kept = stored.find((month) => month.date === date && month.gamesKey === gamesKey);
        if (kept) return kept;
        const { summary, skaterRatings, playerWar } = rateSpans(
          earlier,
          careers,
          season,
          rater.finish(),
          false,
        );
        return { date, gamesKey, summary, packed: packJson({ skaterRatings, playerWar }) };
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
        const { summary, careers: after, ...ratings } = rateSpans(earlier, careers, season, whole, true);
        careers = after;
        yield {
          ratingSeasons: [
            { date: lastDay ?? own[0].date, summary, history: packJson({ ...history, careers }) },
          ],
          ratingMonths: months,
          gameStories: stories,
          shiftGames: shifts,
          skaterRatings: ratings.skaterRatings,
          playerWar: ratings.playerWar.map((row, turn) => ({ ...row, turn })),
          placedImpacts: rapmByPlace(whole.even, ratings.evenFit),
          units: whole.units.map(unitRow),
        };
      }
      earlier.push(sampleOf(season, whole));
    }
  },
});
