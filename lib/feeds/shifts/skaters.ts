// Moves the ends of a side's shifts, in place, until as many skaters are on as the strength says.
import { type Game, isAttempt, PERIOD_SECONDS, type Shift } from "#lib/hockey/game.ts";
import { headCount } from "#lib/hockey/head-counts.ts";
import { countRepair } from "#lib/hockey/repairs.ts";
import { secondOfPlay } from "#lib/hockey/witnesses.ts";

/** A longer gap is a lost shift, and nothing says whose. An estimated change can be half a lull out. */
const LONGEST_GAP_SECONDS = { recorded: 15, estimated: 60, none: 0 };
/** What a player's own shot or faceoff is worth, against seconds of crowding, as proof of being on. */
const PLAY_WORTH_SECONDS = 30;

/** Part of a shift. */
interface Piece {
  shift: Shift;
  from: number;
  to: number;
}

export class SkaterFit {
  /** Skaters on the chart beyond the strength, for each second. */
  #surplus: Int16Array;
  #faceoffs: Set<number>;

  constructor(
    private readonly game: Game,
    private readonly shifts: readonly Shift[],
    skatersAllowed: ArrayLike<number>,
  ) {
    this.#surplus = headCount(shifts, game.seconds).map((count, second) => count - skatersAllowed[second]);
    this.#faceoffs = new Set(game.events.flatMap(({ type, second }) => (type === "faceoff" ? second : [])));
  }

  /** A shift that was all surplus is left with no length. */
  run(repairs: Game["repairs"]): void {
    for (let second = 0; second < this.game.seconds; second++) {
      while (this.#surplus[second] > 0 && this.#trim(second)) countRepair(repairs, "crowded_shift");
    }
    for (let second = 0; second < this.game.seconds; second++) {
      while (this.#surplus[second] < 0 && this.#bridge(second)) countRepair(repairs, "shift_gap");
    }
  }

  /** The seconds up to which a side stays too many or too few, within the period. */
  #runEnd(from: number, sign: number): number {
    let end = from + 1;
    while (end % PERIOD_SECONDS !== 0 && this.#surplus[end] * sign > 0) end++;
    return end;
  }

  #add({ from, to }: Omit<Piece, "shift">, skaters: number): void {
    for (let second = from; second < to; second++) this.#surplus[second] += skaters;
  }

  /** Seconds put right by dropping a piece, less those put wrong. */
  #gain({ shift, from, to }: Piece): number {
    let gain = 0;
    for (let second = from; second < to; second++) gain += this.#surplus[second] > 0 ? 1 : -1;
    if (gain <= 0) return gain;
    // A wrong time is likelier than a shift that never happened.
    if (from === shift.start && to === shift.end) gain -= 0.5;
    for (const event of this.game.events) {
      if (event.playerId !== shift.playerId || !(isAttempt(event) || event.type === "faceoff")) continue;
      if (from <= secondOfPlay(event) && secondOfPlay(event) < to) gain -= PLAY_WORTH_SECONDS;
    }
    return gain;
  }

  /** Ends a shift here, as a stuck or overlapping one needs, or starts one later. */
  #trim(from: number): boolean {
    const on = this.shifts.filter(({ start, end }) => start <= from && from < end);
    const crowdEnd = this.#runEnd(from, 1);
    // Of equal gains the first wins: whoever has been on longest goes off.
    const pieces = [
      ...on.sort((a, b) => a.start - b.start).map((shift) => ({ shift, from, to: shift.end })),
      ...on.flatMap((shift) =>
        shift.start === from && crowdEnd < shift.end ? { shift, from, to: crowdEnd } : [],
      ),
    ];
    const gains = pieces.map((piece) => this.#gain(piece));
    const most = Math.max(...gains);
    if (most <= 0) return false;
    const piece = pieces[gains.indexOf(most)];
    if (piece.to === piece.shift.end) piece.shift.end = from;
    else piece.shift.start = piece.to;
    this.#add(piece, -1);
    return true;
  }

  /** Keeps on a skater who has just left, or brings on the next one sooner, but never across a faceoff. */
  #bridge(from: number): boolean {
    const limit = Math.min(this.#runEnd(from, -1), from + LONGEST_GAP_SECONDS[this.game.shiftSource]);
    let to = from + 1;
    while (to <= limit && this.#surplus[to] <= this.#surplus[from] && !this.#opensPlay(to)) to++;
    if (to > limit) return false;
    const isFree = ({ playerId, start, end }: Shift) =>
      start < end &&
      !this.shifts.some((own) => own.playerId === playerId && own.start < to && from < own.end);
    const leaving = this.#opensPlay(from) ? undefined : this.shifts.find((s) => s.end === from && isFree(s));
    const arriving = this.#opensPlay(to) ? undefined : this.shifts.find((s) => s.start === to && isFree(s));
    if (leaving) leaving.end = to;
    else if (arriving) arriving.start = from;
    else return false;
    this.#add({ from, to }, 1);
    return true;
  }

  #opensPlay(second: number): boolean {
    return second % PERIOD_SECONDS === 0 || this.#faceoffs.has(second);
  }
}
