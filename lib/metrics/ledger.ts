import { type Game, SIDES, type Side } from "#lib/hockey/game.ts";
import { LAYOUTS, Lines } from "./lines.ts";
import type { Subject } from "./metric.ts";

export interface Member {
  /** A player's id, or a team's. */
  id: number;
  side: Side;
}

/** One game's lines for one subject, and whose they are. */
export class Ledger<S extends Subject = Subject> {
  readonly lines: Lines<S>;
  private readonly indexes: Map<number | null | undefined, number>;

  constructor(
    subject: S,
    readonly members: readonly Member[],
  ) {
    this.lines = new Lines<S>(LAYOUTS[subject], members.length);
    this.indexes = new Map(members.map(({ id }, index) => [id, index]));
  }

  /** -1 for anyone who is not a member. */
  indexOf(id: number | null | undefined): number {
    return this.indexes.get(id) ?? -1;
  }
}

export type GameTotals = { game: Game } & { [S in Subject]: Ledger<S> };

/** Where each side sits among the team lines. */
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
