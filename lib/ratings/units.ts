import { type Game, type GameType, otherSide, SIDES, type Side } from "#lib/hockey/game.ts";
import { addPlay, addSubstint, noPlay, type OnIce } from "./on-ice.ts";
import type { Substint } from "./substints.ts";

/** A `line` is three forwards and a `pair` two defenders; a `duo` is any two teammates. */
export type UnitKind = "line" | "pair" | "duo" | "skater";

/** Some teammates' 5v5 play together, for one team. */
export interface Unit extends OnIce {
  type: GameType;
  kind: UnitKind;
  teamId: number;
  /** Ascending. */
  playerIds: number[];
  games: number;
}

interface Group extends OnIce {
  kind: UnitKind;
  spots: readonly number[];
}

const KIND_CODES: Record<UnitKind, number> = { line: 0, pair: 1, duo: 2, skater: 3 };

/** Roster spots as one number, for up to six of them. */
function codeOf(ascending: readonly number[]): number {
  return ascending.reduce((code, spot) => code * 256 + spot + 1, 0);
}

/** The 5v5 play of each set of five that a side used. */
function fivesOf(substints: Substint[], side: Side): Iterable<{ spots: number[]; play: OnIce }> {
  const fives = new Map<number, { spots: number[]; play: OnIce }>();
  let skaters: readonly number[] = [];
  let play = noPlay();
  for (const substint of substints) {
    const own = substint[side];
    if (own.situation !== "5v5") continue;
    if (own.skaters !== skaters) {
      skaters = own.skaters;
      const spots = skaters.toSorted((a, b) => a - b);
      const five = fives.get(codeOf(spots)) ?? { spots, play: noPlay() };
      fives.set(codeOf(spots), five);
      play = five.play;
    }
    addSubstint(play, own, substint[otherSide(side)], substint.end - substint.start);
  }
  return fives.values();
}

function groupsOf(game: Game, substints: Substint[], side: Side): Iterable<Group> {
  const groups = new Map<number, Group>();
  const add = (kind: UnitKind, spots: number[], play: OnIce) => {
    const code = 4 * codeOf(spots) + KIND_CODES[kind];
    const group = groups.get(code);
    if (group) addPlay(group, play);
    else groups.set(code, { kind, spots, ...play });
  };
  for (const { spots, play } of fivesOf(substints, side)) {
    const defence = spots.filter((spot) => game.roster[spot].position === "D");
    if (defence.length === 2 && spots.length === 5) {
      add("pair", defence, play);
      add(
        "line",
        spots.filter((spot) => !defence.includes(spot)),
        play,
      );
    }
    spots.forEach((spot, index) => {
      add("skater", [spot], play);
      for (let other = 0; other < index; other++) add("duo", [spots[other], spot], play);
    });
  }
  return groups.values();
}

/** Adds up a season's units. */
export class UnitTally {
  private readonly units = new Map<string, Unit>();

  add(game: Game, substints: Substint[]): void {
    for (const side of SIDES) {
      const [type, teamId] = [game.type, game[side].id];
      for (const group of groupsOf(game, substints, side)) {
        const playerIds = group.spots.map((spot) => game.roster[spot].playerId).sort((a, b) => a - b);
        const key = `${type}${teamId}${group.kind}${playerIds}`;
        let unit = this.units.get(key);
        if (!unit) {
          unit = { type, kind: group.kind, teamId, playerIds, games: 0, ...noPlay() };
          this.units.set(key, unit);
        }
        unit.games++;
        addPlay(unit, group);
      }
    }
  }

  finish(): Unit[] {
    return [...this.units.values()];
  }
}
