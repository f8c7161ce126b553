import type { z } from "zod";
import type { LeagueView } from "#lib/db/published.ts";
import type { ScoredGameRow } from "#lib/db/snapshots/play-order.ts";
import type { Column, Row } from "#lib/format/columns.ts";
import type { League } from "#lib/hockey/league.ts";

export const GAMES_PER_BATCH = 50;

/** What some filters choose of a table. It can be read later, through any view of the same published state. */
export interface Selection {
  columns: Column[];
  /** In order of play. */
  games: ScoredGameRow[];
  /** The rows of some consecutive `games`, in order. */
  read(view: LeagueView, games: ScoredGameRow[]): Promise<Row[]>;
  /** How many rows each game has, by its id, for a table that can tell without reading them. */
  count?(view: LeagueView): Promise<Map<number, number>>;
}

/** A table whose rows each belong to one game, so that any length of it can be read a few games at a time. */
export interface GameTable<Filters extends z.ZodObject = z.ZodObject> {
  /** For `slotline export`, and the API's path. */
  name: string;
  summary: string;
  filters: Filters;
  /** Has `game_id`. */
  row: z.ZodObject;
  /** With no filter given. */
  columns(league: League): Column[];
  /** Throws a `FilterError` for filters that do not fit what is published. */
  select(view: LeagueView, filters: z.output<Filters>): Promise<Selection>;
}

/** Ties the type of `select`'s filters to the schema. */
export function gameTable<Filters extends z.ZodObject>(table: GameTable<Filters>): GameTable {
  return table;
}
