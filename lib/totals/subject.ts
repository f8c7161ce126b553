/** What totals are kept for. Each has its own sums, tables and leaderboard. */
export const SUBJECTS = ["skaters", "goalies", "teams"] as const;
export type Subject = (typeof SUBJECTS)[number];
