// A game that is on, as its readers are sent it. Every value here is provisional.
import { sum } from "d3-array";
import type { Fixture } from "#lib/hockey/fixture.ts";
import type { Game, GameType, Side, Team } from "#lib/hockey/game.ts";
import { type GameClock, type Reading, secondOf } from "#lib/hockey/game-reading.ts";
import { OPENING, statesOf } from "#lib/ratings/game-state.ts";
import { type WinCurve, type WinModel, winCurveSoFar } from "#lib/ratings/win-probability.ts";
import { roundTo } from "#lib/stats/round-to.ts";
import { type GameShot, isContested } from "#lib/totals/game-shots.ts";
import { type KeyEvents, keyEventsOf } from "#lib/totals/key-events.ts";
import type { Stakes } from "./season/odds.ts";

/** A game's line on a scoreboard. */
export interface ScoreLine {
  id: number;
  type: GameType;
  startTime: string;
  teams: Record<Side, Team>;
  score: Record<Side, number>;
  clock: GameClock;
  /** Empty nets left out, as in a report. */
  xg: Record<Side, number> | null;
  homeWin: number | null;
  /** When the feed last gave a reply that was believed, in milliseconds since 1970. */
  heardAt: number;
  /** Its report has taken over. */
  isPublished: boolean;
}

export interface GameNow {
  line: ScoreLine;
  /** Ends at the present. Empty where the feed has no plays. */
  winCurve: WinCurve;
  stakes: Stakes | null;
  /** `shots` is null while the league has no model to value them. */
  plays: { shots: GameShot[] | null; events: KeyEvents } | null;
}

/** One message of a stream: a league's `lines`, or one `game`, which leaves out `plays` that have not changed. */
export interface InGameMessage {
  /** On the site's clock, so that an age does not depend on the reader's. */
  sentAt: number;
  lines?: ScoreLine[];
  game?: (Omit<GameNow, "plays"> & Partial<GameNow>) | null;
}

export type TimedFixture = Fixture<Team> & { startTime: string };

/** What the published league adds to a reply. */
export interface Valuation {
  shots: GameShot[] | null;
  /** For these two teams. */
  winModel: WinModel;
  stakes: Stakes | null;
}

/** The game cut off at its clock, or at its last play if that is later. */
export function gameSoFar({ game, clock: { time } }: Reading): Game | null {
  if (!game) return null;
  const lastPlay = game.events.findLast(({ type }) => type !== "period_start" && type !== "period_end");
  const seconds = Math.max(time ? secondOf(time, game.type) : 0, lastPlay?.second ?? 0);
  return { ...game, seconds, events: game.events.filter(({ second }) => second <= seconds) };
}

function chancesOf(model: WinModel, { clock, score }: Reading, game: Game | null, type: GameType) {
  const states = game ? statesOf(game) : [OPENING];
  const isPastPlay = clock.phase !== "playing" && clock.phase !== "intermission";
  const second = game?.seconds ?? (clock.time && secondOf(clock.time, type));
  // The scoreboard can be ahead of the plays, and has the last word.
  const now = { ...states[states.length - 1], lead: score.home - score.away };
  const chance = isPastPlay
    ? model({ ...OPENING, lead: now.lead, second: Number.POSITIVE_INFINITY })
    : second === null
      ? null
      : model({ ...now, second });
  const homeWin = chance === null ? null : roundTo(chance, 3);
  const winCurve: WinCurve =
    game && homeWin !== null ? [...winCurveSoFar(model, game.seconds, states), [game.seconds, homeWin]] : [];
  return { homeWin, winCurve };
}

export function gameNowOf(
  { id, type, startTime, home, away }: TimedFixture,
  reading: Reading,
  valuation: Valuation | null,
  heardAt: number,
): GameNow {
  const { score, clock } = reading;
  const game = gameSoFar(reading);
  const shots = valuation?.shots ?? null;
  const xgOf = (side: Side) =>
    sum(shots ?? [], (shot) => (shot.side === side && isContested(shot) ? shot.xg : 0));
  const { homeWin = null, winCurve = [] } = valuation
    ? chancesOf(valuation.winModel, reading, game, type)
    : {};
  return {
    line: {
      id,
      type,
      startTime,
      // A schedule may know a new team only by its id.
      teams: { home: game?.home ?? home, away: game?.away ?? away },
      score,
      clock,
      xg: shots && { home: xgOf("home"), away: xgOf("away") },
      homeWin,
      heardAt,
      isPublished: false,
    },
    winCurve,
    stakes: valuation?.stakes ?? null,
    plays: game && { shots, events: keyEventsOf(game) },
  };
}
