import { type GameEvent, isAttempt, isUnblockedAttempt, type Side } from "#lib/hockey/game.ts";
import { type Strength, situationOf } from "#lib/hockey/strength.ts";
import type { ScoredGame } from "#lib/walk/steps.ts";
import { SHOT_KINDS } from "#lib/xg/shots.ts";
import { VARIANTS } from "#lib/xg/variants.ts";
import { cellOf, type ScoreVenueTable } from "./score-venue.ts";
import { CHANCES_FOR } from "./sums.ts";

/** The lowest unadjusted xG of each band. */
export const DANGER = { medium: 0.08, high: 0.2 } as const;
/** The longest gap between two shots of one flurry. Shorter gaps cannot be told apart. */
export const FLURRY_SECONDS = 4;

/** Where each sum sits in `Chance.amounts`. */
export const AMOUNT = Object.fromEntries(CHANCES_FOR.map((name, index) => [name, index])) as Record<
  (typeof CHANCES_FOR)[number],
  number
>;
const XG_AT = VARIANTS.map((variant) => AMOUNT[`xgf_${variant}`]);

/** One attempt, and what it adds to everyone it counts for. */
export interface Chance {
  event: GameEvent;
  eventIndex: number;
  side: Side;
  /** The narrowest filter it counts under, for the shooting side. */
  strength: Strength;
  /** In the order of `CHANCES_FOR`. Overwritten by the next attempt. */
  amounts: Float64Array;
  /** For a shot on goal, its chance of going in once it is known to have reached the net. */
  xgOnGoal: number;
}

function strengthOf(event: GameEvent, side: Side, kind: string | undefined): Strength {
  if (kind === "penalty_shot") return "all";
  return kind === "empty_net" ? "en" : situationOf(event, side);
}

/** Visits a game's attempts in order, weighted by `weights`, and adds its 5v5 play to `tallies`. */
export function forEachChance(
  { game, shots, values }: ScoredGame,
  weights: ScoreVenueTable,
  tallies: ScoreVenueTable,
  visit: (chance: Chance) => void,
): void {
  const amounts = new Float64Array(CHANCES_FOR.length);
  const xgs = VARIANTS.map((variant) => values.xg[variant]);
  /** By variant, the chance that the flurry would have come this far without a goal. */
  const unscored = new Float64Array(VARIANTS.length);
  let lastShot: GameEvent | null = null;
  let homeLead = 0;
  let nextRow = 0;

  game.events.forEach((event, index) => {
    const row = shots.eventIndex[nextRow] === index ? nextRow++ : -1;
    if (event.type === "faceoff") lastShot = null;
    const { side } = event;
    if (side === null || !isAttempt(event)) return;

    const kind = row < 0 ? undefined : SHOT_KINDS[shots.kind[row]];
    const strength = strengthOf(event, side, kind);
    const even = strength === "5v5" || strength === "ev";
    const cell = cellOf(homeLead, side);
    amounts.fill(0);
    amounts[AMOUNT.cf] = 1;
    amounts[AMOUNT.cf_score] = even ? weights.attempts[cell] : 1;

    if (row >= 0 && isUnblockedAttempt(event)) {
      const goal = event.type === "goal" ? 1 : 0;
      const quality = values.xg.unadjusted[row];
      amounts[AMOUNT.ff] = 1;
      amounts[AMOUNT.ff_score] = even ? weights.unblocked[cell] : 1;
      amounts[AMOUNT.sf] = event.type === "miss" ? 0 : 1;
      amounts[AMOUNT.gf] = goal;
      amounts[quality >= DANGER.high ? AMOUNT.hdf : quality >= DANGER.medium ? AMOUNT.mdf : AMOUNT.ldf] = 1;
      amounts[AMOUNT.hdgf] = goal * amounts[AMOUNT.hdf];
      amounts[AMOUNT.mdgf] = goal * amounts[AMOUNT.mdf];

      const follows = lastShot?.side === side && event.second - lastShot.second <= FLURRY_SECONDS;
      if (!follows || kind === "penalty_shot") unscored.fill(1);
      const weight = even ? weights.xg[cell] : 1;
      for (let variant = 0; variant < xgs.length; variant++) {
        const xg = xgs[variant][row];
        const at = XG_AT[variant];
        amounts[at] = xg;
        amounts[at + 1] = xg * unscored[variant];
        amounts[at + 2] = xg * weight;
        amounts[at + 3] = xg * unscored[variant] * weight;
        unscored[variant] *= 1 - xg;
      }
      lastShot = goal ? null : event;
      homeLead += side === "home" ? goal : -goal;
    }

    if (strength === "5v5") {
      tallies.attempts[cell] += 1;
      tallies.unblocked[cell] += amounts[AMOUNT.ff];
      tallies.xg[cell] += amounts[AMOUNT.xgf_unadjusted];
    }
    visit({ event, eventIndex: index, side, strength, amounts, xgOnGoal: values.xgOnGoal[row] });
  });
}
