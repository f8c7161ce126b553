// Events say what was true at their own seconds. These fill in the seconds between.
import { type Game, type GameEvent, isAttempt, PERIOD_SECONDS, periodStart } from "./game.ts";

/** What an event says of one second of play. */
export interface Witness {
  second: number;
  value: number;
}

/** The second of play that an event belongs to: a faceoff starts one, and anything else ends one. */
export function secondOfPlay({ type, second, period }: GameEvent): number {
  return type === "faceoff" || second === periodStart(period) ? second : second - 1;
}

/** Whistles, which have no place, and penalties may carry the manpower from before or after them. */
export function showsManpower(event: GameEvent): boolean {
  if (event.penaltyShot || event.type === "penalty") return false;
  return event.x !== null || event.type === "faceoff" || isAttempt(event);
}

/** At most one for each second, in order. `read` gives null for an event that says nothing. */
export function witnessesOf(game: Game, read: (event: GameEvent) => number | null): Witness[] {
  const witnesses: Witness[] = [];
  let lastIsAttempt = false;
  for (const event of game.events) {
    const value = read(event);
    const second = secondOfPlay(event);
    const last = witnesses[witnesses.length - 1];
    if (value === null || second >= game.seconds || second < last?.second) continue;
    if (second !== last?.second) witnesses.push({ second, value });
    else if (lastIsAttempt) continue;
    else last.value = value;
    lastIsAttempt = isAttempt(event);
  }
  return witnesses;
}

/** How badly a value fits what else is known of a second. */
type Misfit = (second: number, value: number) => number;

/** The first second of `after`'s value. Among equal fits: a goal or an intermission, or else halfway. */
function bestChange(game: Game, before: Witness, after: Witness, misfit: Misfit): number {
  let [cost, least] = [0, 0];
  let best = [before.second + 1];
  for (let second = before.second + 1; second < after.second; second++) {
    cost += misfit(second, before.value) - misfit(second, after.value);
    if (cost < least) [least, best] = [cost, []];
    if (cost === least) best.push(second + 1);
  }
  const isBreak = (second: number) =>
    second % PERIOD_SECONDS === 0 ||
    game.events.some((event) => event.type === "goal" && event.second === second);
  return best.find(isBreak) ?? best[best.length >> 1];
}

/**
 * Corrects `guess`, a value for each second, in place. A witness's value holds until the guess comes round to
 * it. If it never does before the next witness, the one value gives way to the other where they fit best.
 */
export function heedWitnesses(
  game: Game,
  guess: Uint8Array,
  witnesses: readonly Witness[],
  misfit: Misfit,
): Uint8Array {
  const [first, last] = [witnesses[0], witnesses[witnesses.length - 1]];
  if (!first) return guess;
  guess.fill(first.value, guess.lastIndexOf(first.value, first.second) + 1, first.second);
  for (let at = 1; at < witnesses.length; at++) {
    const [before, after] = [witnesses[at - 1], witnesses[at]];
    const from = guess.indexOf(before.value, before.second);
    const to = guess.lastIndexOf(after.value, after.second);
    const meets = from >= 0 && from <= to;
    const change = meets ? to : bestChange(game, before, after, misfit);
    guess.fill(before.value, before.second, meets ? from : change);
    guess.fill(after.value, change, after.second);
  }
  const from = guess.indexOf(last.value, last.second);
  return guess.fill(last.value, last.second, from < 0 ? guess.length : from);
}
