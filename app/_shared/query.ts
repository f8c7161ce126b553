import type { Snapshot } from "#lib/db/snapshots/schema.ts";
import { parseSeason, type Season } from "#lib/hockey/season.ts";

export type SearchParams = Record<string, string | string[] | undefined>;

/** A page's query string. The readers below never fail: nonsense gives the default. */
export type Query = Readonly<Record<string, string | undefined>>;

/** Postgres refuses text with a NUL in it, and no filter needs one. */
export function firstValues(params: SearchParams): Query {
  return Object.fromEntries(
    Object.entries(params).map(([name, value]) => [name, [value].flat()[0]?.replaceAll("\0", "")]),
  );
}

export function readChoice<T extends string>(
  text: string | undefined,
  choices: readonly T[],
  fallback: T,
): T {
  return choices.find((choice) => choice === text) ?? fallback;
}

/** Oldest first. */
export function seasonsOf(snapshot: Snapshot): Season[] {
  return snapshot.seasons.map(({ season }) => season);
}

/** The season asked for if it is one of `seasons`, else the latest. */
export function readSeason(text: string | undefined, seasons: readonly Season[]): Season {
  const asked = parseSeason(text ?? "");
  return seasons.find((season) => season === asked) ?? Math.max(...seasons);
}

const LARGEST_ID = 2 ** 31 - 1;

/** A player's, team's or game's id; null for text that could not be one. */
export function readId(text: string | undefined): number | null {
  return /^\d{1,10}$/.test(text ?? "") && Number(text) <= LARGEST_ID ? Number(text) : null;
}

/** The first `max` distinct ids of a list separated by commas. */
export function readIds(text: string | undefined, max: number): number[] {
  return [...new Set(text?.split(",").flatMap((part) => readId(part.trim()) ?? []))].slice(0, max);
}
