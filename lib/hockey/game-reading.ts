// What one reply says of a game that is on, and whether it is newer than the last.
import { type Game, PERIOD_SECONDS, periodLength, periodStart, type Side } from "./game.ts";

/** `over` is the horn; `final` is the league's word that the result stands. */
type ClockPhase = "playing" | "intermission" | "shootout" | "over" | "final";

export interface GameClock {
  phase: ClockPhase;
  /** In an intermission, the period just ended. Null where the feed gives no clock. */
  time: { period: number; secondsLeft: number } | null;
}

export interface Reading {
  clock: GameClock;
  score: Record<Side, number>;
  /** The plays so far, where the feed has any. Its `seconds` and `ending` mean nothing yet. */
  game: Game | null;
}

/** Seconds since the opening faceoff. */
export function secondOf(
  { period, secondsLeft }: NonNullable<GameClock["time"]>,
  type: Game["type"],
): number {
  return periodStart(period) + Math.max(0, periodLength(period, type) - secondsLeft);
}

/** What is remembered of the replies that were believed. */
export interface ReplyMemory {
  /** Phase, period and clock, as one number that grows through a game. */
  position: number;
  goals: number;
  plays: string[];
  /** Plays that were there once, and have gone. */
  withdrawn: string[];
  /** The last reply was set aside, and another like it will be believed. */
  inDoubt: boolean;
}

const AFTER_PLAY = { shootout: 1e6, over: 2e6, final: 3e6 };

function positionOf({ phase, time }: GameClock): number | null {
  if (phase !== "playing" && phase !== "intermission") return AFTER_PLAY[phase];
  return time && 2 * PERIOD_SECONDS * time.period - time.secondsLeft + (phase === "playing" ? 0 : 0.5);
}

/**
 * Whether to believe a reply. Its length cannot say, because plays are withdrawn, and nor can its clock alone, because
 * a review winds that back. A cache only repeats the past, so a reply that is not later must hold a play never seen
 * before, and one that is earlier must do so twice running.
 */
export function weighReply(last: ReplyMemory | null, { clock, score, game }: Reading) {
  const position = positionOf(clock) ?? last?.position ?? 0;
  const goals = score.home + score.away;
  const plays = game?.events.map(({ type, second }) => `${type} ${second}`) ?? last?.plays ?? [];
  const [now, seen] = [new Set(plays), new Set([...(last?.plays ?? []), ...(last?.withdrawn ?? [])])];
  const withdrawn = [...seen].filter((play) => !now.has(play));
  const believed = { isBelieved: true, memory: { position, goals, plays, withdrawn, inDoubt: false } };
  if (!last || position > last.position) return believed;

  const hasNewPlay = plays.some((play) => !seen.has(play));
  const samePlays = String(plays) === String(last.plays);
  // A score with no clock has no order, so all that can be asked of a lower one is that it is repeated.
  const isOnlyScore = !game && positionOf(clock) === null;
  if (position === last.position && (hasNewPlay || (samePlays && goals >= last.goals))) return believed;
  // Scorers also strike out plays while the clock is stopped.
  const isTidied = position === last.position && goals === last.goals;
  const inDoubt = hasNewPlay || isOnlyScore || isTidied;
  return inDoubt && last.inDoubt ? believed : { isBelieved: false, memory: { ...last, inDoubt } };
}
