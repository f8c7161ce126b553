import { z } from "zod";

const games = z.int().positive();

export const scheduleSchema = z.strictObject({
  /** The first segment is fitted on itself until the day on which it reaches this many games. */
  bootstrapGames: games,
  /** A refit falls due on the first morning after this many. */
  segmentGames: games,
  /** The recent window that every refit takes. */
  windowGames: games,
  /** How far back a season's first fit may look. */
  historyGames: games,
  /** In releases saved by 0.2.0. Not read: fits predict better when they read across a change of era. */
  eraGames: games.optional(),
});

export type Schedule = z.infer<typeof scheduleSchema>;

/** How far a walk has come. */
export interface Progress {
  /** The last day scored. */
  date: string;
  /** Games scored in all, and in the current segment. */
  games: number;
  segmentGames: number;
}

export const NO_PROGRESS: Progress = { date: "", games: 0, segmentGames: 0 };

export interface RefitPlan {
  seasonStart: boolean;
  /** It trains on this many of the latest games, the last `recentGames` of which are the recent window. */
  games: number;
  recentGames: number;
}

export function deepestFit(schedule: Schedule): number {
  return Math.max(schedule.windowGames, schedule.historyGames);
}

/** The refit due on a morning, if one is. A starter is kept until there is a bootstrap's worth to fit on. */
export function planRefit(schedule: Schedule, progress: Progress, seasonStart: boolean): RefitPlan | null {
  const due = seasonStart || progress.segmentGames >= schedule.segmentGames;
  if (!due || progress.games < schedule.bootstrapGames) return null;
  return {
    seasonStart,
    games: Math.min(progress.games, seasonStart ? deepestFit(schedule) : schedule.windowGames),
    recentGames: Math.min(progress.games, schedule.windowGames),
  };
}

export function advance(progress: Progress, date: string, games: number): Progress {
  return { date, games: progress.games + games, segmentGames: progress.segmentGames + games };
}
