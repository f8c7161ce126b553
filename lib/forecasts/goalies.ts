// Who is likely to start in goal, and how well each has been stopping the puck.

import { sum } from "d3-array";
import type { GoalieOuting } from "./games.ts";

/** A goalie's record fades by this with each outing, and over a summer. */
const OUTING_KEEP = 0.99;
const SUMMER_KEEP = 0.9;
/** It starts from this much xG, faced a little worse than the average. */
const PRIOR_XG = 150;
const NEWCOMER_SAVES = -0.02;
/** The league's goals per xG follow about a thousand outings. */
const LEAGUE_KEEP = 0.999;

/** A start fades by this with each of the team's games, and over a summer. */
const START_KEEP = 0.85;
const START_SUMMER_KEEP = 0.3;
const FORGOTTEN_STARTS = 0.02;
/** What is left for a goalie who has not played for the team. */
const NEWCOMER_STARTS = 0.2;
/** What the last starter's starts count for a day later, and after more rest. */
const REPEAT = { backToBack: 0.1, rested: 0.7 };

export interface GoalieBook {
  /** By id. */
  goalies: Record<number, { franchise: string; saved: number; xga: number }>;
  league: { ga: number; xga: number };
}

/** One team's faded starts, by goalie's id. */
export interface Crease {
  starts: Record<number, number>;
  lastStarter: number | null;
}

/** A null id stands for any goalie who has not played for the team. */
export interface Candidate {
  playerId: number | null;
  /** Of the team's recent starts. */
  share: number;
  /** The share of xG saved beyond the average. */
  saves: number;
}

export function newGoalieBook(): GoalieBook {
  return { goalies: {}, league: { ga: 500, xga: 500 } };
}

export function fadeGoalies(book: GoalieBook, creases: Crease[], summers: number): void {
  for (const goalie of Object.values(book.goalies)) {
    goalie.saved *= SUMMER_KEEP ** summers;
    goalie.xga *= SUMMER_KEEP ** summers;
  }
  for (const crease of creases) {
    fadeStarts(crease, START_SUMMER_KEEP);
    crease.lastStarter = null;
  }
}

function fadeStarts({ starts }: Crease, keep: number): void {
  for (const id of Object.keys(starts).map(Number)) {
    starts[id] *= keep;
    if (starts[id] < FORGOTTEN_STARTS) delete starts[id];
  }
}

export function learnGoalies(book: GoalieBook, crease: Crease, franchise: string, outings: GoalieOuting[]) {
  fadeStarts(crease, START_KEEP);
  const { goalies, league } = book;
  for (const { playerId, started, xga, ga } of outings) {
    const before = goalies[playerId] ?? { saved: 0, xga: 0 };
    goalies[playerId] = {
      franchise,
      saved: OUTING_KEEP * before.saved + (xga * league.ga) / league.xga - ga,
      xga: OUTING_KEEP * before.xga + xga,
    };
    league.ga = LEAGUE_KEEP * league.ga + ga;
    league.xga = LEAGUE_KEEP * league.xga + xga;
    if (!started) continue;
    crease.starts[playerId] = (crease.starts[playerId] ?? 0) + 1;
    crease.lastStarter = playerId;
  }
}

export function savesOf({ goalies }: GoalieBook, playerId: number | null): number {
  const { saved = 0, xga = 0 } = (playerId !== null && goalies[playerId]) || {};
  return (saved + NEWCOMER_SAVES * PRIOR_XG) / (xga + PRIOR_XG);
}

/** The team's recent starters who have not since played for another. Their shares add up to one. */
export function candidatesOf(book: GoalieBook, { starts }: Crease, franchise: string): Candidate[] {
  const own = Object.keys(starts)
    .map(Number)
    .filter((id) => book.goalies[id].franchise === franchise);
  const total = NEWCOMER_STARTS + sum(own, (id) => starts[id]);
  return [...own, null].map((playerId) => ({
    playerId,
    share: (playerId === null ? NEWCOMER_STARTS : starts[playerId]) / total,
    saves: savesOf(book, playerId),
  }));
}

/** Each candidate's chance of starting, given each one's chance of having started the game before. */
export function startChances(candidates: Candidate[], startedLast: number[], backToBack: boolean): number[] {
  const repeat = backToBack ? REPEAT.backToBack : REPEAT.rested;
  const chances = candidates.map(({ share }) => share * (1 - sum(startedLast)));
  candidates.forEach((last, at) => {
    const kept = last.playerId === null ? 1 : repeat;
    const total = 1 - (1 - kept) * last.share;
    candidates.forEach(({ share }, next) => {
      chances[next] += (startedLast[at] * share * (next === at ? kept : 1)) / total;
    });
  });
  return chances;
}
