import type { Strength } from "#lib/hockey/strength.ts";
import type { Subject } from "#lib/totals/subject.ts";
import type { Scope } from "./scope.ts";

export type Grain = "total" | "season" | "game";

/** Whose sums, over which games. They come in parts: at least one for each team and source of shifts. */
export interface PartsRequest {
  subject: Subject;
  scope: Scope;
  grain: Grain;
  playerIds?: readonly number[];
}

export interface ColumnsRequest<Name extends string> extends PartsRequest {
  strength: Strength;
  /** The stored sum to give under each name. */
  columns: Record<Name, string>;
  /** No part straddles one of these days. */
  firstDays?: readonly string[];
}
