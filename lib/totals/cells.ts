// A cell is the finest split of a game: one strength, period and lead, from one side. Every filter is a set of cells.
import type { Side } from "#lib/hockey/game.ts";
import { leadRange, PERIODS, type Period, periodRange, type ScoreState } from "#lib/hockey/game-state.ts";
import { STRENGTHS, STRENGTHS_OF, type Strength } from "#lib/hockey/strength.ts";
import { clamp } from "#lib/stats/clamp.ts";

/** No score state tells one wider lead from another. */
const WIDEST_LEAD = 2;
const LEADS = 2 * WIDEST_LEAD + 1;

/** For what belongs to the whole game, such as a win. It shows at every strength, and in no period or score. */
export const WHOLE_GAME = STRENGTHS.length * PERIODS.length * LEADS;
const CELL_COUNT = WHOLE_GAME + 1;

export interface Moment {
  period: number;
  homeLead: number;
}

/** Which play counts, from the subject's side. */
export interface PlayFilter {
  strength: Strength;
  period?: Period;
  score?: ScoreState;
}

/** `strength` is the narrowest filter that the play counts under, which for a penalty shot is `all`. */
export function cellAt(strength: Strength, { period, homeLead }: Moment, side: Side): number {
  const lead = clamp(side === "home" ? homeLead : -homeLead, -WIDEST_LEAD, WIDEST_LEAD);
  const row = STRENGTHS.indexOf(strength) * PERIODS.length + clamp(period, 1, PERIODS.length) - 1;
  return row * LEADS + lead + WIDEST_LEAD;
}

/** Every filter under which play at its narrowest `strength` counts. */
export function filtersOver(strength: Strength): readonly Strength[] {
  return strength === "all" ? ["all"] : STRENGTHS_OF[strength];
}

/** By cell, 1 where it counts. */
export function cellsUnder({ strength, period, score }: PlayFilter): Uint8Array {
  const counted = new Uint8Array(CELL_COUNT);
  const [firstPeriod, lastPeriod] = periodRange(period);
  const [least, most] = leadRange(score).map((lead) => clamp(lead, -WIDEST_LEAD, WIDEST_LEAD));
  for (const narrow of STRENGTHS.filter((each) => filtersOver(each).includes(strength))) {
    for (let number = firstPeriod; number <= Math.min(lastPeriod, PERIODS.length); number++) {
      for (let homeLead = least; homeLead <= most; homeLead++)
        counted[cellAt(narrow, { period: number, homeLead }, "home")] = 1;
    }
  }
  counted[WHOLE_GAME] = Number(!period && !score);
  return counted;
}
