import { SeasonRater } from "#lib/ratings/season.ts";
import { simulatedGames } from "#tests/support/simulated.ts";

/** Simulated games whose shots carry their true value for an average shooter. */
export function valuedGames(options) {
  const { games, truth } = simulatedGames(options);
  const valued = games.map((game) => {
    const chances = truth.chances.get(game.id);
    const xg = Float64Array.from(game.events, ({ id }) => chances.get(id)?.unadjusted ?? 0);
    return { game, xg, unadjustedXg: xg };
  });
  return { valued, truth };
}

export function rateSeason(valued, history?) {
  const rater = new SeasonRater(history);
  const games = valued.map((one) => rater.add(one));
  return { games, ...rater.finish() };
}

export function rateSeasons(valued) {
  const seasons = [];
  for (const season of new Set(valued.map(({ game }) => game.season))) {
    const own = valued.filter(({ game }) => game.season === season);
    seasons.push({ season, ...rateSeason(own, seasons.at(-1)?.history) });
  }
  return seasons;
}
