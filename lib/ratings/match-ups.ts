import type { Game, Side } from "#lib/hockey/game.ts";
import { addSubstint, noPlay, type OnIce } from "./on-ice.ts";
import type { Substint } from "./substints.ts";

/** Two forward lines' play against each other at 5v5, from the home side's view. Each is its players' ids, ascending. */
export type MatchUp = OnIce & Record<Side, number[]>;

const LINE_SIZE = 3;

/** Longest first. */
export function matchUpsOf({ roster }: Game, substints: readonly Substint[]): MatchUp[] {
  const forwards = (spots: readonly number[]) =>
    spots
      .flatMap((spot) => (roster[spot].position === "D" ? [] : roster[spot].playerId))
      .sort((a, b) => a - b);
  const matchUps = new Map<string, MatchUp>();
  for (const { home, away, start, end } of substints) {
    const lines = { home: forwards(home.skaters), away: forwards(away.skaters) };
    if (home.situation !== "5v5" || lines.home.length !== LINE_SIZE || lines.away.length !== LINE_SIZE)
      continue;
    const key = `${lines.home} ${lines.away}`;
    const matchUp = matchUps.get(key) ?? { ...lines, ...noPlay() };
    matchUps.set(key, matchUp);
    addSubstint(matchUp, home, away, end - start);
  }
  return [...matchUps.values()].sort((a, b) => b.seconds - a.seconds);
}
