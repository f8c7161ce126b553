// What a team's skaters are worth, against those that its strength was learned from. A skater's worth is the ice time
// that coaches give them, which foretold results better than their points or on-ice xG.

import { mean, sum } from "d3-array";
import type { SkaterOuting } from "./games.ts";

const SKATERS = 18;
const AVERAGE_MINUTES = 16.6;
/** Of a skater with no projection, in a league where others have one. */
const NEWCOMER_MINUTES = 13;
/** A projection counts as this many games, and a skater's minutes then follow about `MEMORY` of them. */
const PRIOR_GAMES = { projected: 5, newcomer: 2 };
const MEMORY = 15;
/** Without shifts, twice the average scoring or shooting stands for this much more than the average ice time. */
const TIME_PER_OUTPUT = 0.25;
/** A game's line-up counts this much, against the next one's, toward the line-up to expect. */
const LINEUP_KEEP = 0.5;
/** What is left of last season's regulars once a game has shown the new line-up. */
const SUMMER_KEEP = 0.001;
const FORGOTTEN = 0.005;

/** From earlier seasons. `scoring` is a multiple of the position's average. */
export interface SkaterProjection {
  playerId: number;
  minutes: number | null;
  scoring: number;
}

export interface SkaterBook {
  /** By id. */
  skaters: Record<number, { minutes: number; games: number; isTimed: boolean }>;
  newcomerMinutes: number;
}

interface RosterPlace {
  playerId: number;
  /** The skater's part in the games that the team's strength rests on. What is short of 1 is an average skater's. */
  learnedFrom: number;
  /** Faded appearances; none once the skater has played for another team. */
  recent: number;
}

export type Roster = RosterPlace[];

const minutesFor = (output: number) => AVERAGE_MINUTES * (1 + TIME_PER_OUTPUT * (output - 1));

export function newSkaterBook(projections: readonly SkaterProjection[]): SkaterBook {
  const entries = projections.map(({ playerId, minutes, scoring }) => [
    playerId,
    { minutes: minutes ?? minutesFor(scoring), games: PRIOR_GAMES.projected, isTimed: minutes !== null },
  ]);
  return {
    skaters: Object.fromEntries(entries),
    newcomerMinutes: projections.length > 0 ? NEWCOMER_MINUTES : AVERAGE_MINUTES,
  };
}

/** `kept` is the share of its strength that the team keeps. Until it plays, it is expected to dress its old regulars. */
export function rosterAfterSummer(roster: Roster, kept: number): Roster {
  return roster
    .filter(({ learnedFrom }) => learnedFrom >= FORGOTTEN)
    .map(({ playerId, learnedFrom }) => ({
      playerId,
      learnedFrom: kept * learnedFrom,
      recent: SUMMER_KEEP * learnedFrom,
    }));
}

/** `gain` is the weight that the team's strength gave to this game, and `others` are the other teams' rosters. */
export function learnLineup(
  book: SkaterBook,
  roster: Roster,
  others: readonly Roster[],
  outings: readonly SkaterOuting[],
  gain: number,
): void {
  for (const place of roster) {
    place.learnedFrom *= 1 - gain;
    place.recent *= LINEUP_KEEP;
  }
  const usualShots = mean(outings, ({ shots }) => shots) || 1;
  for (const { playerId, minutes, shots } of outings) {
    const isOwn = (place: RosterPlace) => place.playerId === playerId;
    const place = roster.find(isOwn) ?? { playerId, learnedFrom: 0, recent: 0 };
    if (!roster.includes(place)) roster.push(place);
    const missedLastGame = place.recent < LINEUP_KEEP;
    if (missedLastGame)
      for (const former of others.flatMap((other) => other.filter(isOwn))) former.recent = 0;
    place.learnedFrom += gain;
    place.recent += 1;

    book.skaters[playerId] ??= { minutes: book.newcomerMinutes, games: PRIOR_GAMES.newcomer, isTimed: false };
    const skater = book.skaters[playerId];
    if (minutes === null && skater.isTimed) continue;
    skater.isTimed = minutes !== null;
    skater.games = Math.min(skater.games + 1, MEMORY);
    skater.minutes += ((minutes ?? minutesFor(shots / usualShots)) - skater.minutes) / skater.games;
  }
}

function worthOf({ skaters, newcomerMinutes }: SkaterBook, playerId: number): number {
  return (skaters[playerId]?.minutes ?? newcomerMinutes) - AVERAGE_MINUTES;
}

/**
 * The minutes that a line-up's skaters usually play, less the same for the line-ups that the strength was learned from.
 * Without `dressed`, it is the line-up to expect from the team's latest games.
 */
export function lineupGain(book: SkaterBook, roster: Roster, dressed?: readonly SkaterOuting[]): number {
  let [learned, recent, appearances] = [0, 0, 0];
  for (const place of roster) {
    const worth = worthOf(book, place.playerId);
    learned += place.learnedFrom * worth;
    recent += place.recent * worth;
    appearances += place.recent;
  }
  const expected = (SKATERS * recent) / (appearances || 1);
  return (dressed?.length ? sum(dressed, ({ playerId }) => worthOf(book, playerId)) : expected) - learned;
}
