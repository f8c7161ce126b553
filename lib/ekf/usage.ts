// Coaches give the power play to their best shooters, so usage shows talent long before goals can.
import type { FilterSettings } from "./settings.ts";

/** How a shooter is used. The counts are over games with a modelled attempt, older games decayed. */
export interface Usage {
  games: number;
  powerPlayAttempts: number;
  playsDefence: boolean;
}

export const NO_USAGE: Usage = { games: 0, powerPlayAttempts: 0, playsDefence: false };

/** Decay applied to earlier games at each new one: a half-life of 57 games. */
const GAME_DECAY = 0.988;
/** Games at the typical rate that every shooter starts with. */
const PRIOR_GAMES = 5;
/** Attempts per game added inside the logarithm, so that a rate of zero has a finite effect. */
const RATE_FLOOR = 0.1;

export function addGame(earlier: Usage, { powerPlayAttempts, playsDefence }: Omit<Usage, "games">): Usage {
  return {
    games: GAME_DECAY * earlier.games + 1,
    powerPlayAttempts: GAME_DECAY * earlier.powerPlayAttempts + powerPlayAttempts,
    playsDefence,
  };
}

/** weight · log(rate ÷ typical) + defence: the talent, in logits, that this usage suggests. */
export function usageEffect(
  { games, powerPlayAttempts, playsDefence }: Usage,
  { powerPlayWeight, typicalPowerPlay, defence }: FilterSettings["usage"],
): number {
  const rate = (powerPlayAttempts + PRIOR_GAMES * typicalPowerPlay) / (games + PRIOR_GAMES);
  const againstTypical = Math.log((rate + RATE_FLOOR) / (typicalPowerPlay + RATE_FLOOR));
  return powerPlayWeight * againstTypical + (playsDefence ? defence : 0);
}
