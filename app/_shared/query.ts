import type { Snapshot } from "#lib/db/snapshots/schema.ts";
import type { Season } from "#lib/hockey/season.ts";

export type SearchParams = Record<string, string | string[] | undefined>;

/** A page's query string. */
export type Query = Readonly<Record<string, string | undefined>>;

/** Postgres refuses text with a NUL in it, and no filter needs one. */
export function firstValues(params: SearchParams): Query {
  return Object.fromEntries(
    Object.entries(params).map(([name, value]) => [name, [value].flat()[0]?.replaceAll("\0", "")]),
  );
}

/** Oldest first. */
export function seasonsOf(snapshot: Snapshot): Season[] {
  return snapshot.seasons.map(({ season }) => season);
}

const LARGEST_ID = 2 ** 31 - 1;

/** A player's, team's or game's id; null for text that could not be one. */
export function readId(text: string | undefined): number | null {
  return /^\d{1,10}$/.test(text ?? "") && Number(text) <= LARGEST_ID ? Number(text) : null;
}
