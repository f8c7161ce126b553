import { type Game, type Manpower, PERIOD_SECONDS, type RosterSpot, sameManpower } from "./game.ts";

/**
 * A span of one period in which nobody changed. Neighbouring stints may share an array. The counts are
 * the true strength, so where the chart has lost or gained a skater they differ from the lists' lengths.
 */
export interface Stint extends Manpower {
  start: number;
  end: number;
  period: number;
  homeSkaterIds: readonly number[];
  awaySkaterIds: readonly number[];
  homeGoalieId: number | null;
  awayGoalieId: number | null;
}

export interface GameStints {
  /** In time order, with a gap wherever one was set aside. */
  stints: Stint[];
  /** Stints in which a change overlapped, or whose strength the events corrected. */
  repaired: number;
  /** Stints with an impossible number of players, left out. */
  setAside: number;
}

/** One side's players on the ice. */
interface Unit {
  skaterIds: number[];
  goalieId: number | null;
}

const FEWEST_SKATERS = 3;
const MOST_PLAYERS = 6;

// A change is packed into one integer that sorts by second, then leaving before arriving.
const SPOT_MASK = 0xff;
const ARRIVES = 0x100;
const SECOND_SHIFT = 9;

function sortedChanges({ roster, shifts }: Game): Int32Array {
  const spotOf = new Map(roster.map((spot, index) => [spot.playerId, index]));
  const changes = new Int32Array(shifts.length * 2);
  let count = 0;
  for (const { playerId, start, end } of shifts) {
    const spot = spotOf.get(playerId);
    if (spot === undefined || end <= start) continue;
    changes[count++] = (start << SECOND_SHIFT) | ARRIVES | spot;
    changes[count++] = (end << SECOND_SHIFT) | spot;
  }
  return changes.subarray(0, count).sort();
}

/** Null when the players cannot all have been on at once. */
function unitOf(players: readonly RosterSpot[]): Unit | null {
  if (players.length > MOST_PLAYERS) return null;
  const unit: Unit = { skaterIds: [], goalieId: null };
  for (const { playerId, position } of players) {
    if (position !== "G") unit.skaterIds.push(playerId);
    else if (unit.goalieId === null) unit.goalieId = playerId;
    else return null;
  }
  return unit.skaterIds.length < FEWEST_SKATERS ? null : unit;
}

/** One side of the ice as the changes go by. */
class Bench {
  #players: RosterSpot[] = [];
  #unit: Unit | null = null;
  #changed = false;

  arrive(spot: RosterSpot): void {
    this.#players.push(spot);
    this.#changed = true;
  }

  leave(spot: RosterSpot): void {
    this.#players.splice(this.#players.indexOf(spot), 1);
    this.#changed = true;
  }

  /** The same object for as long as the same players are on. */
  unit(): Unit | null {
    if (this.#changed) {
      const next = unitOf(this.#players);
      if (!next || !this.#unit || !sameUnit(next, this.#unit)) this.#unit = next;
      this.#changed = false;
    }
    return this.#unit;
  }

  /** The unit without those about to leave, if that makes a full side. */
  unitWithout(leaving: ReadonlySet<RosterSpot>): Unit | null {
    const staying = this.#players.filter((spot) => !leaving.has(spot));
    return staying.length === MOST_PLAYERS ? unitOf(staying) : null;
  }
}

function sameUnit(a: Unit, b: Unit): boolean {
  return (
    a.goalieId === b.goalieId &&
    a.skaterIds.length === b.skaterIds.length &&
    a.skaterIds.every((id) => b.skaterIds.includes(id))
  );
}

function leavingAt(changes: Int32Array, from: number, roster: RosterSpot[]): Set<RosterSpot> {
  const leaving = new Set<RosterSpot>();
  const key = changes[from] & ~SPOT_MASK & ~ARRIVES;
  for (const change of changes.subarray(from)) {
    if ((change & ~SPOT_MASK) !== key) break;
    leaving.add(roster[change & SPOT_MASK]);
  }
  return leaving;
}

function append(stints: Stint[], start: number, end: number, home: Unit, away: Unit): void {
  const period = Math.floor(start / PERIOD_SECONDS) + 1;
  const last = stints[stints.length - 1];
  if (
    last?.end === start &&
    last.period === period &&
    last.homeSkaterIds === home.skaterIds &&
    last.awaySkaterIds === away.skaterIds
  ) {
    last.end = end;
    return;
  }
  stints.push({
    start,
    end,
    period,
    homeSkaterIds: home.skaterIds,
    awaySkaterIds: away.skaterIds,
    homeGoalieId: home.goalieId,
    awayGoalieId: away.goalieId,
    homeSkaters: home.skaterIds.length,
    awaySkaters: away.skaterIds.length,
    homeGoalieIn: home.goalieId !== null,
    awayGoalieIn: away.goalieId !== null,
  });
}

/** Where a chart has lost or gained a skater, every event in the stint says so. Returns how many it changed. */
function correctStrengths(game: Game, stints: Stint[]): number {
  const stintOf = stintIndexOfEvents(game, stints);
  // Null once the stint's events differ among themselves.
  const witnesses = new Array<Manpower | null | undefined>(stints.length);
  game.events.forEach((event, index) => {
    const at = stintOf[index];
    if (at < 0 || event.x === null || event.penaltyShot || event.type === "penalty") return;
    const earlier = witnesses[at];
    witnesses[at] = earlier === undefined || (earlier && sameManpower(earlier, event)) ? event : null;
  });
  let corrected = 0;
  stints.forEach((stint, at) => {
    const seen = witnesses[at];
    if (!seen || sameManpower(seen, stint)) return;
    if (seen.homeGoalieIn !== stint.homeGoalieIn || seen.awayGoalieIn !== stint.awayGoalieIn) return;
    stint.homeSkaters = seen.homeSkaters;
    stint.awaySkaters = seen.awaySkaters;
    corrected++;
  });
  return corrected;
}

/** Cuts a game at every change of personnel. A game without shifts has no stints. */
export function stintsOf(game: Game): GameStints {
  const changes = sortedChanges(game);
  const result: GameStints = { stints: [], repaired: 0, setAside: 0 };
  const homeBench = new Bench();
  const awayBench = new Bench();
  for (let next = 1; next < changes.length; next++) {
    const change = changes[next - 1];
    const spot = game.roster[change & SPOT_MASK];
    const bench = spot.side === "home" ? homeBench : awayBench;
    if (change & ARRIVES) bench.arrive(spot);
    else bench.leave(spot);

    const start = change >> SECOND_SHIFT;
    const end = changes[next] >> SECOND_SHIFT;
    if (end === start) continue;
    let home = homeBench.unit();
    let away = awayBench.unit();
    if (!home || !away) {
      const leaving = leavingAt(changes, next, game.roster);
      home ??= homeBench.unitWithout(leaving);
      away ??= awayBench.unitWithout(leaving);
      result[home && away ? "repaired" : "setAside"]++;
    }
    if (home && away) append(result.stints, start, end, home, away);
  }
  result.repaired += correctStrengths(game, result.stints);
  return result;
}

/**
 * For each event, the index of its stint, or -1. A faceoff belongs to the stint that starts at its
 * second, and any other event to the one that ends there, unless it opens the period.
 */
export function stintIndexOfEvents(game: Game, stints: readonly Stint[]): Int32Array {
  const indexes = new Int32Array(game.events.length);
  let at = 0;
  game.events.forEach(({ type, second, period }, event) => {
    const opens = type === "faceoff" || second === (period - 1) * PERIOD_SECONDS;
    const moment = opens ? second + 0.5 : second - 0.5;
    while (at > 0 && stints[at].start > moment) at--;
    while (at < stints.length - 1 && stints[at].end < moment) at++;
    const stint = stints[at];
    indexes[event] = stint && stint.start < moment && moment < stint.end ? at : -1;
  });
  return indexes;
}
