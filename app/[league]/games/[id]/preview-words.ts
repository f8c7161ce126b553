import { chanceWithArticle, favouriteOf } from "#components/games/forecast-figures.tsx";
import type { ScheduledGame } from "#lib/hockey/fixture.ts";
import { formatChance } from "#lib/totals/deserved.ts";
import type { Preview } from "./load.ts";

/** A favourite's chance below this is no real edge. */
const TOSS_UP = 0.53;

export function matchName({ home, away }: ScheduledGame): string {
  return `${away.name} at ${home.name}`;
}

export function forecastWords({ forecast, places }: Preview): string {
  if (!forecast) return "The odds appear here after the site's next update.";
  const { side, chance, reason } = favouriteOf(forecast.drivers);
  if (chance < TOSS_UP) return `It is close to a coin flip: ${formatChance(chance)} for ${places[side]}.`;
  return `We give ${places[side]} ${chanceWithArticle(chance)} to win, mostly for ${reason}.`;
}
