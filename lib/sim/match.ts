import type { PlayType } from "#lib/feeds/nhl/plays.ts";
import { otherSide, type Side } from "#lib/hockey/game.ts";
import type { Random } from "#lib/stats/random.ts";
import type { Bench } from "./bench.ts";
import type { Spot } from "./chances.ts";
import type { Player } from "./players.ts";
import type { Details, Scoresheet } from "./scoresheet.ts";

/** The true probability of a goal from one unblocked attempt. */
export interface Chance {
  /** For an average shooter against an average goalie, in that season. */
  unadjusted: number;
  probability: number;
}

export interface TeamState {
  id: number;
  bench: Bench;
  /** Added to its xG per 60, and taken from its opponent's. */
  strength: number;
  goals: number;
  /** The penalties that leave it short-handed, soonest over first. */
  minors: { player: Player; until: number }[];
}

/** What a game is played under. */
export interface Conditions {
  isPlayoffs: boolean;
  environment: number;
  arenaBias: number;
  clockLeak: number;
}

/** A game in progress. */
export interface Match extends Conditions, Record<Side, TeamState> {
  random: Random;
  sheet: Scoresheet;
  chances: Map<number, Chance>;
  second: number;
  /** The side with the puck in its attacking zone, or null in the neutral zone. */
  attacker: Side | null;
  rushUntil: number;
  reboundUntil: number;
  /** A penalty that has been signalled and will be called at `at`. */
  delayed: { offender: Side; at: number } | null;
  /** Set by a whistle: the side in whose attacking zone play restarts. */
  faceoff: Side | "neutral" | "centre" | null;
}

export function leadOf(match: Match, side: Side): number {
  return match[side].goals - match[otherSide(side)].goals;
}

function isThreeOnThree(match: Match): boolean {
  return match.sheet.period.periodType === "OT" && !match.isPlayoffs;
}

/** Skaters a side is entitled to. In three-on-three overtime a penalty adds one to the other side. */
export function skatersAllowed(match: Match, own: TeamState, opposing: TeamState): number {
  const boxed = own.minors.length;
  return isThreeOnThree(match) ? 3 + Math.max(0, opposing.minors.length - boxed) : 5 - boxed;
}

export function situationCode({ home, away }: Match): string {
  const [host, guest] = [home.bench, away.bench];
  return `${guest.goalie ? 1 : 0}${guest.skaters.length}${host.skaters.length}${host.goalie ? 1 : 0}`;
}

export function record(match: Match, type: PlayType, details?: Details): void {
  match.sheet.write(type, match.second, situationCode(match), details);
}

export function recordAt(match: Match, type: PlayType, side: Side, spot: Spot, details: Details): void {
  record(match, type, match.sheet.placed(side, spot, details));
}

export function whistle(match: Match, reason: string, faceoff: Match["faceoff"]): void {
  record(match, "stoppage", { reason });
  match.faceoff = faceoff;
}

export function eitherSide(random: Random): Side {
  return random() < 0.5 ? "home" : "away";
}
