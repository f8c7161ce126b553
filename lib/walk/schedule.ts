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
  /** Once an era has this many, the recent window leaves out the era before it. */
  eraGames: games,
});

export type Schedule = z.infer<typeof scheduleSchema>;

/** How far a walk has come. */
export interface Progress {
  /** The last day scored, and its era. */
  date: string;
  era: string;
  /** Games scored in all, in that era and in the current segment. */
  games: number;
  eraGames: number;
  segmentGames: number;
}

export const NO_PROGRESS: Progress = { date: "", era: "", games: 0, eraGames: 0, segmentGames: 0 };

export interface RefitPlan {
  seasonStart: boolean;
  /** It trains on this many of the latest games, the last `recentGames` of which are the recent window. */
  games: number;
  recentGames: number;
}

export function deepestFit(schedule: Schedule): number {
  return Math.max(schedule.windowGames, schedule.historyGames);
}

/** The refit due on a morning of `era`, if one is. A starter is kept until there is a bootstrap's worth to fit on. */
export function planRefit(
  schedule: Schedule,
  progress: Progress,
  morning: { era: string; seasonStart: boolean },
): RefitPlan | null {
  const { seasonStart } = morning;
  const due = seasonStart || progress.segmentGames >= schedule.segmentGames;
  if (!due || progress.games < schedule.bootstrapGames) return null;
  const eraStandsAlone = morning.era === progress.era && progress.eraGames >= schedule.eraGames;
  return {
    seasonStart,
    games: Math.min(progress.games, seasonStart ? deepestFit(schedule) : schedule.windowGames),
    recentGames: Math.min(eraStandsAlone ? progress.eraGames : progress.games, schedule.windowGames),
  };
}

export function advance(progress: Progress, day: { date: string; era: string; games: number }): Progress {
  return {
    date: day.date,
    era: day.era,
    games: progress.games + day.games,
    eraGames: (day.era === progress.era ? progress.eraGames : 0) + day.games,
    segmentGames: progress.segmentGames + day.games,
  };
}
