import type { Ending, GameType, Side } from "#lib/hockey/game.ts";

export interface SideSummary {
  abbrev: string;
  /** Without its place: `Maple Leafs`. */
  name: string;
  /** The final score, shootout included. */
  score: number;
  /** Its xG score, which leaves out shots at an empty net. */
  xg: number;
}

export interface GameSummary extends Record<Side, SideSummary> {
  id: number;
  date: string;
  type: GameType;
  ending: Ending;
  /** Of a playoff game: its round and number, then the series' score after it. */
  series?: string[];
}
