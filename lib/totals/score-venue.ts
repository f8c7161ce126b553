import type { Side } from "#lib/hockey/game.ts";
import { clamp } from "#lib/stats/clamp.ts";

/**
 * Teams shoot more when they trail and when they are at home. The weights undo both: in each score state,
 * the league's home and visiting sides are scaled to an equal share (Micah Blake McCurdy's method).
 */

const MAX_LEAD = 3;
const STATES = 2 * MAX_LEAD + 1;
/** Tallies fade by 1/e over this many games, so that the weights follow the era. */
const MEMORY_GAMES = 2600;
/** Each measure, with the even split that every state starts from: about five games' worth. */
const PRIORS = { attempts: 250, unblocked: 180, xg: 12 };

export type Measure = keyof typeof PRIORS;
const MEASURES = Object.keys(PRIORS) as Measure[];

/** Per measure, a number for each home lead and side, laid out by `cellOf`. */
export type ScoreVenueTable = Record<Measure, number[]>;

function tableOf(value: (measure: Measure, cell: number) => number): ScoreVenueTable {
  const row = (measure: Measure) => Array.from({ length: 2 * STATES }, (_, cell) => value(measure, cell));
  return { attempts: row("attempts"), unblocked: row("unblocked"), xg: row("xg") };
}

export function emptyTallies(): ScoreVenueTable {
  return tableOf(() => 0);
}

export function cellOf(homeLead: number, side: Side): number {
  return 2 * (clamp(homeLead, -MAX_LEAD, MAX_LEAD) + MAX_LEAD) + (side === "home" ? 0 : 1);
}

export function weightsFrom(tallies: ScoreVenueTable): ScoreVenueTable {
  return tableOf((measure, cell) => {
    const own = tallies[measure][cell] + PRIORS[measure];
    const opposing = tallies[measure][cell ^ 1] + PRIORS[measure];
    return (own + opposing) / (2 * own);
  });
}

export function fade(tallies: ScoreVenueTable, games: number): void {
  const kept = Math.exp(-games / MEMORY_GAMES);
  for (const measure of MEASURES) tallies[measure] = tallies[measure].map((tally) => tally * kept);
}
