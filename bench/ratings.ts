// Times the ratings of an NHL-sized season. Run: npx tsx bench/ratings.ts
import { parseNhlGame } from "#lib/feeds/nhl/game.ts";
import { SeasonRater } from "#lib/ratings/season.ts";
import { rateSkaters } from "#lib/ratings/skater-ratings.ts";
import { simulateSeasons } from "#lib/sim/league.ts";

const TARGET_SECONDS = 15;

const [{ games }] = simulateSeasons({ teams: 32, games: 1312 });
const valued = Array.from(games, ({ playByPlay, shiftChart, chances }) => {
  const game = parseNhlGame(playByPlay, shiftChart);
  const xg = Float64Array.from(game.events, ({ id }) => chances.get(id)?.unadjusted ?? 0);
  return { game, xg, unadjustedXg: xg };
});

const started = performance.now();
const rater = new SeasonRater();
for (const game of valued) rater.add(game);
const season = rater.finish();
const gathered = performance.now();
const { ratings } = rateSkaters([{ season: valued[0].game.season, ...season }]);
const finished = performance.now();

console.table({
  "Stints, lines, shift forecasts and win probability": { seconds: (gathered - started) / 1000 },
  [`RAPM of ${ratings.length} skaters, with penalty search and errors`]: {
    seconds: (finished - gathered) / 1000,
  },
});
if (finished - started > 1000 * TARGET_SECONDS)
  throw new Error(`A season took more than ${TARGET_SECONDS} s`);
