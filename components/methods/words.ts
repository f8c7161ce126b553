import { formatNumber, type NumberFormat } from "#lib/format/format.ts";
import type { League } from "#lib/hockey/league.ts";
import type { Estimate } from "#lib/stats/estimate.ts";
import { intervalWords } from "#lib/validation/words.ts";

const EXACT = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 6 });

/** A setting, with as many decimals as it has. */
export function constant(value: number): string {
  return EXACT.format(value).replace("-", "−");
}

/** Settings as a text prints them. */
export function constants<Name extends string>(values: Record<Name, number>): Record<Name, string> {
  const printed = Object.entries<number>(values).map(([name, value]) => [name, constant(value)]);
  return Object.fromEntries(printed);
}

/** What the league's feed lets the model see. */
export function countedShots({ recordsMisses }: League): string {
  return recordsMisses
    ? "goals, saved shots and misses"
    : "goals and saved shots, since this league's feed records no misses";
}

/** `0.64 (likely range 0.52 to 0.77)`. */
export function estimateWords(estimate: Estimate, format: NumberFormat): string {
  return `${formatNumber(estimate.value, format)} (likely range ${intervalWords(estimate, format)})`;
}

/** `1 in 14`. */
export function oneIn(chance: number): string {
  return chance < 0.001
    ? "under 1 in 1,000"
    : `1 in ${formatNumber(1 / chance, chance > 0.2 ? "decimal1" : "integer")}`;
}
