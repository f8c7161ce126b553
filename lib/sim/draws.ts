import { sort } from "d3-array";
import type { Random } from "#lib/stats/random.ts";

/** A standard normal draw (Box-Muller). */
export function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

export function between(random: Random, low: number, high: number): number {
  return low + (high - low) * random();
}

export function oneOf<Item>(random: Random, items: readonly Item[]): Item {
  return items[Math.floor(random() * items.length)];
}

export function weighted<Item>(
  random: Random,
  items: readonly Item[],
  weightOf: (item: Item) => number,
): Item {
  let left = random() * items.reduce((total, item) => total + weightOf(item), 0);
  for (const item of items) {
    left -= weightOf(item);
    if (left < 0) return item;
  }
  return items[items.length - 1];
}

/** Names with their relative frequencies. */
export type Odds<Name> = readonly (readonly [Name, number])[];

export function byOdds<Name>(random: Random, odds: Odds<Name>): Name {
  return weighted(random, odds, (entry) => entry[1])[0];
}

/** Highest score first. Each item is scored once, so the score may be random. */
export function ranked<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item[] {
  return sort(items, (item) => -scoreOf(item));
}
