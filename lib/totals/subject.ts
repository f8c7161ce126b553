import type { Position } from "#lib/hockey/game.ts";

/** What totals are kept for. Each has its own sums, tables and leaderboard. */
export const SUBJECTS = ["skaters", "goalies", "teams"] as const;
export type Subject = (typeof SUBJECTS)[number];

export function subjectOf(position: Position): Exclude<Subject, "teams"> {
  return position === "G" ? "goalies" : "skaters";
}
