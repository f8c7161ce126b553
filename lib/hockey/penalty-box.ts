import {
  type Game,
  type GameEvent,
  MAJOR_SECONDS,
  MINOR_SECONDS,
  otherSide,
  PERIOD_SECONDS,
  REGULATION_SECONDS,
  SIDES,
  type Side,
} from "./game.ts";
import type { League } from "./league.ts";
import { LEAGUES } from "./leagues.ts";

/** What decides the rules that a game is played under. */
export type GameKind = Pick<Game, "league" | "season" | "type">;

/** As much of an event as the box needs. */
type Call = Pick<GameEvent, "type" | "period" | "second"> & Partial<GameEvent>;

interface Penalty {
  side: Side;
  playerId: number | null;
  minor: boolean;
  secondsLeft: number;
}

/** The start of a power play, as the leagues count them. `side` has the extra player. */
export interface PowerPlay {
  side: Side;
  second: number;
}

/** Further penalties wait their turn. */
const MOST_AT_ONCE = 2;
const LAST_REGULATION_PERIOD = 3;

/** A misconduct leaves the side at full strength, so it is none. */
function penaltiesOf({ type, side, playerId = null, penaltyMinutes, reason }: Call): Penalty[] {
  if (type !== "penalty" || !side) return [];
  const minor = () => ({ side, playerId, minor: true, secondsLeft: MINOR_SECONDS });
  if (penaltyMinutes === 2) return [minor()];
  if (penaltyMinutes === 4) return [minor(), minor()];
  const isMajor = penaltyMinutes === 5 || reason?.startsWith("match");
  return isMajor ? [{ side, playerId, minor: false, secondsLeft: MAJOR_SECONDS }] : [];
}

/** Equal penalties at one whistle cancel. */
function withoutCoincidentals(called: readonly Penalty[]): Penalty[] {
  const left: Penalty[] = [];
  for (const penalty of called) {
    const twin = left.findIndex((other) => other.side !== penalty.side && other.minor === penalty.minor);
    if (twin < 0) left.push(penalty);
    else left.splice(twin, 1);
  }
  return left;
}

/** The penalties at one whistle that leave a side short. */
export function uncancelledPenalties(calls: readonly Call[]): Penalty[] {
  return withoutCoincidentals(calls.flatMap(penaltiesOf));
}

class PenaltyBox {
  #penalties: Penalty[] = [];
  #second = 0;
  /** The penalties that have been counted as a power play. */
  #counted = new Set<Penalty>();
  readonly powerPlays: PowerPlay[] = [];

  /** Those whose clocks are running: one to a player, two to a side. */
  #running(side: Side): Penalty[] {
    const running: Penalty[] = [];
    for (const penalty of this.#penalties) {
      if (penalty.side !== side || running.length === MOST_AT_ONCE) continue;
      const inBox = penalty.playerId !== null && running.some((other) => other.playerId === penalty.playerId);
      if (!inBox) running.push(penalty);
    }
    return running;
  }

  short(side: Side): number {
    return this.#running(side).length;
  }

  /** A side that is short by one is short for its latest penalty, and by two for both. */
  #countPowerPlays(): void {
    for (const side of SIDES) {
      for (const penalty of this.#running(otherSide(side)).slice(this.short(side))) {
        if (!this.#counted.has(penalty)) this.powerPlays.push({ side, second: this.#second });
        this.#counted.add(penalty);
      }
    }
  }

  /** Runs the clocks to `second`. A penalty that ends just then stays until `release`. */
  advance(second: number): void {
    while (this.#second < second) {
      this.release();
      if (this.#penalties.length === 0) break;
      const running = SIDES.flatMap((side) => this.#running(side));
      if (running.length > 0) this.#countPowerPlays();
      const step = Math.min(second - this.#second, ...running.map((penalty) => penalty.secondsLeft));
      for (const penalty of running) penalty.secondsLeft -= step;
      this.#second += step;
    }
    this.#second = Math.max(this.#second, second);
  }

  release(): void {
    if (this.#penalties.length > 0)
      this.#penalties = this.#penalties.filter(({ secondsLeft }) => secondsLeft > 0);
  }

  call(called: readonly Penalty[], atFiveASide: boolean): void {
    const minorEach = called.length === 2 && called.every((penalty) => penalty.minor);
    const fourOnFour = minorEach && atFiveASide && this.#penalties.length === 0;
    this.#penalties.push(...(fourOnFour ? called : withoutCoincidentals(called)));
  }

  goal(scorers: Side, rules: League): void {
    const edge = this.short(otherSide(scorers)) - this.short(scorers);
    if (edge === 0 || (edge < 0 && !rules.shortHandedGoalEndsMinor)) return;
    const running = this.#running(edge > 0 ? otherSide(scorers) : scorers);
    const minors = running.filter((penalty) => penalty.minor);
    // What is left of a major after a goal is another power play.
    if (edge > 0 && minors.length === 0) this.#counted.delete(running[running.length - 1]);
    const [soonest] = minors.sort((a, b) => a.secondsLeft - b.secondsLeft);
    this.#penalties = this.#penalties.filter((penalty) => penalty !== soonest);
  }
}

function overtimeSkaters({ league, season, type }: GameKind): number {
  if (type === "playoffs") return 5;
  return season >= LEAGUES[league].threeASideFrom ? 3 : 4;
}

/** Tells `visit` the skaters that the penalties before each event leave on the ice. */
function followPenalties<Event extends Call>(
  events: readonly Event[],
  kind: GameKind,
  visit?: (event: Event, homeSkaters: number, awaySkaters: number) => void,
): PenaltyBox {
  const box = new PenaltyBox();
  let called: Penalty[] = [];
  let second = 0;
  // At three a side a penalty adds an opponent, and the extra pair stays on until the next faceoff.
  let mostSkaters = 0;
  for (const event of events) {
    const full = event.period > LAST_REGULATION_PERIOD ? overtimeSkaters(kind) : 5;
    if (event.second > second || event.type === "faceoff") {
      box.release();
      if (called.length > 0) box.call(called, full === 5);
      called = [];
    }
    second = event.second;
    box.advance(second);
    if (event.type === "faceoff") box.release();

    const [homeShort, awayShort] = [box.short("home"), box.short("away")];
    if (full === 3) {
      const homeEdge = awayShort - homeShort;
      mostSkaters = Math.max(event.type === "faceoff" ? 0 : mostSkaters, 3 + Math.abs(homeEdge));
      visit?.(event, mostSkaters + Math.min(0, homeEdge), mostSkaters - Math.max(0, homeEdge));
    } else {
      const spare = Math.max(0, 3 - full + Math.max(homeShort, awayShort));
      visit?.(event, full + spare - homeShort, full + spare - awayShort);
    }

    called.push(...penaltiesOf(event));
    if (event.type === "goal" && event.side && !event.penaltyShot) box.goal(event.side, LEAGUES[kind.league]);
  }
  return box;
}

/**
 * One for each penalty that left a side short, however briefly: a double minor and a five-on-three are two,
 * and penalties that cancel are none.
 */
export function powerPlaysOf(game: Game): PowerPlay[] {
  return followPenalties(game.events, game).powerPlays;
}

/**
 * Gives each event, in clock order, the skaters that the penalties before it leave on the ice, with both
 * goalies in. A goal ends a penalty only for what follows it, so no attempt's strength shows its result.
 */
export function setManpowerFromPenalties(events: readonly GameEvent[], kind: GameKind): void {
  followPenalties(events, kind, (event, homeSkaters, awaySkaters) =>
    Object.assign(event, { homeSkaters, awaySkaters, homeGoalieIn: true, awayGoalieIn: true }),
  );
}

/** Seconds after a whistle at which a penalty can end: its own, or one that waited for another. */
const EXPIRIES = [0, 1, 2, 3]
  .map((minors) => minors * MINOR_SECONDS)
  .concat(MAJOR_SECONDS, MAJOR_SECONDS + MINOR_SECONDS);

/** The players, goalie included, that the penalties leave each side for each second of a game. */
export function playersByPenalties(game: Game): Record<Side, Uint8Array> {
  const calls = game.events.filter(
    ({ type, period }) =>
      type === "penalty" || type === "goal" || (type === "faceoff" && period > LAST_REGULATION_PERIOD),
  );
  const moments = new Set([0, REGULATION_SECONDS]);
  for (const { second } of calls) for (const wait of EXPIRIES) moments.add(second + wait);
  // A look at the end of each second in which the strength may have changed.
  const looks = [...moments].map(
    (moment): Call => ({
      type: "other",
      period: Math.floor(moment / PERIOD_SECONDS) + 1,
      second: moment + 1,
    }),
  );
  const players = { home: new Uint8Array(game.seconds), away: new Uint8Array(game.seconds) };
  const inOrder = [...looks, ...calls].sort((a, b) => a.second - b.second);
  followPenalties(inOrder, game, ({ type, second }, homeSkaters, awaySkaters) => {
    if (type !== "other") return;
    players.home.fill(homeSkaters + 1, second - 1);
    players.away.fill(awaySkaters + 1, second - 1);
  });
  return players;
}
