import { z } from "zod";
import { PERIOD_SECONDS } from "#lib/hockey/game.ts";

/** Far above any real game: the longest on record had nine periods. */
export const GAME_LIMITS = { periods: 15, events: 5000, roster: 100, shifts: 10_000, bios: 50_000 } as const;

/** Fits a Postgres integer. */
export const id = z.int32().nonnegative();

/** A name or label. Postgres cannot store control characters such as NUL, or half a surrogate pair. */
export const text = z
  .string()
  .max(200)
  .transform((value) => value.replace(/[\p{Cc}\p{Cs}]/gu, "").trim());

/** Checks the length first, so that a huge list is refused without reading its items. */
export function list<Item extends z.ZodType>(item: Item, most: number, fewest = 0) {
  return z.array(z.any()).min(fewest).max(most).pipe(z.array(item));
}

export const day = z.iso.date().refine((value) => value >= "1850" && value < "2200");

/** Seconds in `12:34`; NaN for anything that is not a time within a period. */
export function clockSeconds(clock: string | null | undefined): number {
  const colon = clock?.indexOf(":") ?? -1;
  if (!clock || colon < 1) return Number.NaN;
  const seconds = Number(clock.slice(0, colon)) * 60 + Number(clock.slice(colon + 1));
  return Number.isInteger(seconds) && seconds >= 0 && seconds <= PERIOD_SECONDS ? seconds : Number.NaN;
}

/** A field of JSON that has not been checked yet, for telling one kind of reply from another. */
export function peek(json: unknown, ...path: (string | number)[]): unknown {
  return path.reduce((value, key) => (value as Record<string, unknown> | null | undefined)?.[key], json);
}
