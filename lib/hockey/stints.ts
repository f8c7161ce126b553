import { type Game, type Manpower, MOST_PLAYERS, PERIOD_SECONDS, type RosterSpot, SIDES } from "./game.ts";
import { playersAllowed } from "./head-counts.ts";
import { secondOfPlay } from "./witnesses.ts";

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

/** One side's players on the ice. */
interface Unit {
  skaterIds: number[];
  goalieId: number | null;
}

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

/** A crowd that cannot all have been on at once names no skater. */
function unitOf(players: readonly RosterSpot[]): Unit {
  const unit: Unit = { skaterIds: [], goalieId: null };
  for (const { playerId, position } of players) {
    if (position === "G") unit.goalieId = playerId;
    else if (players.length <= MOST_PLAYERS) unit.skaterIds.push(playerId);
  }
  return unit;
}

function sameUnit(a: Unit, b: Unit): boolean {
  return (
    a.goalieId === b.goalieId &&
    a.skaterIds.length === b.skaterIds.length &&
    a.skaterIds.every((id) => b.skaterIds.includes(id))
  );
}

/** Cuts all of a game at every change of personnel or strength. A game without shifts has no stints. */
export function stintsOf(game: Game): { stints: Stint[] } {
  const stints: Stint[] = [];
  const changes = sortedChanges(game);
  if (changes.length === 0) return { stints };
  const allowed = playersAllowed(game);
  const onIce = { home: [] as RosterSpot[], away: [] as RosterSpot[] };
  // A side keeps the same unit object for as long as the same players are on.
  const units = { home: unitOf([]), away: unitOf([]) };
  let next = 0;
  let last: Stint | undefined;
  for (let second = 0; second < game.seconds; second++) {
    const first = next;
    for (; next < changes.length && changes[next] >> SECOND_SHIFT <= second; next++) {
      const spot = game.roster[changes[next] & SPOT_MASK];
      const players = onIce[spot.side];
      if (changes[next] & ARRIVES) players.push(spot);
      else players.splice(players.indexOf(spot), 1);
    }
    if (next > first) {
      for (const side of SIDES) {
        const unit = unitOf(onIce[side]);
        if (!sameUnit(unit, units[side])) units[side] = unit;
      }
    }
    const { home, away } = units;
    const homeSkaters = allowed.home[second] - Number(home.goalieId !== null);
    const awaySkaters = allowed.away[second] - Number(away.goalieId !== null);
    if (
      last?.homeSkaterIds === home.skaterIds &&
      last.awaySkaterIds === away.skaterIds &&
      last.homeSkaters === homeSkaters &&
      last.awaySkaters === awaySkaters &&
      second % PERIOD_SECONDS !== 0
    ) {
      last.end++;
      continue;
    }
    last = {
      start: second,
      end: second + 1,
      period: Math.floor(second / PERIOD_SECONDS) + 1,
      homeSkaterIds: home.skaterIds,
      awaySkaterIds: away.skaterIds,
      homeGoalieId: home.goalieId,
      awayGoalieId: away.goalieId,
      homeSkaters,
      awaySkaters,
      homeGoalieIn: home.goalieId !== null,
      awayGoalieIn: away.goalieId !== null,
    };
    stints.push(last);
  }
  return { stints };
}

/**
 * For each event, the index of its stint, or -1. A faceoff belongs to the stint that starts at its
 * second, and any other event to the one that ends there, unless it opens the period.
 */
export function stintIndexOfEvents(game: Game, stints: readonly Stint[]): Int32Array {
  const indexes = new Int32Array(game.events.length);
  let at = 0;
  game.events.forEach((event, index) => {
    const moment = secondOfPlay(event) + 0.5;
    while (at > 0 && stints[at].start > moment) at--;
    while (at < stints.length - 1 && stints[at].end < moment) at++;
    const stint = stints[at];
    indexes[index] = stint && stint.start < moment && moment < stint.end ? at : -1;
  });
  return indexes;
}
