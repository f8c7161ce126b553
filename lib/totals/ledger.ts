import { type Game, SIDES, type Side } from "#lib/hockey/game.ts";
import { STRENGTHS, STRENGTHS_OF, type Strength } from "#lib/hockey/strength.ts";
import type { Subject } from "./subject.ts";
import { STORED_SUMS, type StoredSum } from "./sums.ts";

/** Where each sum sits in a row. Reals come first, then counts. */
interface Layout<S extends Subject> {
  width: number;
  at: Record<StoredSum<S>, number>;
}

function layoutOf<S extends Subject>(subject: S): Layout<S> {
  const names = [...STORED_SUMS[subject].reals, ...STORED_SUMS[subject].counts];
  const at = Object.fromEntries(names.map((name, index) => [name, index]));
  return { width: names.length, at: at as Record<StoredSum<S>, number> };
}

export const LAYOUTS: { [S in Subject]: Layout<S> } = {
  skaters: layoutOf("skaters"),
  goalies: layoutOf("goalies"),
  teams: layoutOf("teams"),
};

const STRENGTH_INDEX = Object.fromEntries(STRENGTHS.map((name, index) => [name, index])) as Record<
  Strength,
  number
>;

export type Places = Record<"from" | "to", Int32Array>;

export interface Member {
  /** A player's id, or a team's. */
  id: number;
  side: Side;
}

/** One game's sums for some players or teams: a row for each of them at each strength. */
class Ledger<S extends Subject = Subject> {
  readonly layout: Layout<S>;
  readonly values: Float64Array;
  private readonly indexes: Map<number | null | undefined, number>;

  constructor(
    subject: S,
    readonly members: readonly Member[],
  ) {
    this.layout = LAYOUTS[subject];
    this.values = new Float64Array(members.length * STRENGTHS.length * this.layout.width);
    this.indexes = new Map(members.map(({ id }, index) => [id, index]));
  }

  /** -1 for anyone who is not a member. */
  indexOf(id: number | null | undefined): number {
    return this.indexes.get(id) ?? -1;
  }

  /** Where a row begins in `values`. */
  start(member: number, strength: Strength): number {
    return (member * STRENGTHS.length + STRENGTH_INDEX[strength]) * this.layout.width;
  }

  get(member: number, strength: Strength, sum: StoredSum<S>): number {
    return this.values[this.start(member, strength) + this.layout.at[sum]];
  }

  /** A negative member is someone the roster does not name, and is passed over. */
  add(member: number, strength: Strength, sum: StoredSum<S>, amount = 1): void {
    if (member >= 0) this.values[this.start(member, strength) + this.layout.at[sum]] += amount;
  }

  /** Adds the amount at each of `from` to the sum at the same index of `to`. */
  addAll(member: number, strength: Strength, { from, to }: Places, amounts: Float64Array): void {
    if (member < 0) return;
    const start = this.start(member, strength);
    for (let i = 0; i < to.length; i++) this.values[start + to[i]] += amounts[from[i]];
  }

  /** For what belongs to the whole game, such as a win, and so shows under every filter. */
  setEverywhere(member: number, sum: StoredSum<S>, value: number): void {
    if (member < 0) return;
    for (const strength of STRENGTHS) this.values[this.start(member, strength) + this.layout.at[sum]] = value;
  }

  isEmpty(member: number, strength: Strength): boolean {
    const start = this.start(member, strength);
    for (let i = start + this.layout.width - 1; i >= start; i--) if (this.values[i] !== 0) return false;
    return true;
  }

  /** Play is first added to its narrowest filter alone. This carries it up to the wider ones, once. */
  widen(): void {
    const { values, layout } = this;
    for (const narrow of ["ev", "5v5", "pp", "pk", "en"] as const) {
      for (const wide of STRENGTHS_OF[narrow]) {
        if (wide === narrow) continue;
        for (let member = 0; member < this.members.length; member++) {
          const from = this.start(member, narrow);
          const to = this.start(member, wide);
          for (let i = 0; i < layout.width; i++) values[to + i] += values[from + i];
        }
      }
    }
  }
}

export type GameTotals = { game: Game } & { [S in Subject]: Ledger<S> };

/** Where each side sits among the teams' members. */
export const TEAM_INDEX: Record<Side, number> = { home: 0, away: 1 };

export function emptyTotals(game: Game): GameTotals {
  const players = (goalies: boolean) =>
    game.roster
      .filter(({ position }) => (position === "G") === goalies)
      .map(({ playerId, side }) => ({ id: playerId, side }));
  const teams = SIDES.map((side) => ({ id: game[side].id, side }));
  return {
    game,
    skaters: new Ledger("skaters", players(false)),
    goalies: new Ledger("goalies", players(true)),
    teams: new Ledger("teams", teams),
  };
}
