import { dayNumber } from "#lib/hockey/days.ts";
import { type Game, type GameType, otherSide, SIDES, type Side } from "#lib/hockey/game.ts";
import { addPlay, addSubstint, noPlay, ON_ICE_FIELDS, type OnIce } from "./on-ice.ts";
import type { Attack, Substint } from "./substints.ts";

/**
 * At 5v5, a `five` is all of a side's skaters, a `line` its three forwards and a `pair` its two defenders.
 * `pp` and `pk` are the two sides of a five-on-four. Version 0.2.0 stored each `duo` and `skater` in place of fives.
 */
export type UnitKind = "five" | "line" | "pair" | "pp" | "pk" | "duo" | "skater";

/** Some teammates' play together, for one team. */
export interface Unit extends OnIce {
  type: GameType;
  kind: UnitKind;
  teamId: number;
  /** Ascending. */
  playerIds: number[];
  games: number;
}

/** A unit's season, from which its totals on any day can be read. */
export interface UnitSeason extends Unit {
  /** The day number of each of its games. */
  days: number[];
  /** Its totals after each of those games, in the order of `ON_ICE_FIELDS`. */
  running: number[];
}

interface Group {
  kind: UnitKind;
  spots: readonly number[];
  play: OnIce;
}

function kindOf(own: Attack, opposing: Attack): UnitKind | null {
  if (own.situation === "5v5") return "five";
  if (own.situation !== "pp" && own.situation !== "pk") return null;
  const isFiveOnFour = own.count + opposing.count === 9 && own.skaters.length === own.count;
  return isFiveOnFour ? own.situation : null;
}

function groupsOf(game: Game, substints: Substint[], side: Side): Iterable<Group> {
  const groups = new Map<string, Group>();
  const groupOf = (kind: UnitKind, spots: readonly number[]) => {
    const key = kind + String.fromCharCode(...spots);
    const group = groups.get(key) ?? { kind, spots, play: noPlay() };
    groups.set(key, group);
    return group;
  };

  let skaters: readonly number[] = [];
  let current: Group | undefined;
  for (const substint of substints) {
    const [own, opposing] = [substint[side], substint[otherSide(side)]];
    const kind = kindOf(own, opposing);
    if (!kind) continue;
    if (own.skaters !== skaters || current?.kind !== kind) {
      skaters = own.skaters;
      current = groupOf(
        kind,
        skaters.toSorted((a, b) => a - b),
      );
    }
    addSubstint(current.play, own, opposing, substint.end - substint.start);
  }

  for (const { kind, spots, play } of [...groups.values()]) {
    const defence = spots.filter((spot) => game.roster[spot].position === "D");
    if (kind !== "five" || spots.length !== 5 || defence.length !== 2) continue;
    const forwards = spots.filter((spot) => !defence.includes(spot));
    addPlay(groupOf("pair", defence).play, play);
    addPlay(groupOf("line", forwards).play, play);
  }
  return groups.values();
}

/** Adds up a season's units, from its games in order of play. */
export class UnitTally {
  private readonly units = new Map<string, UnitSeason>();

  add(game: Game, substints: Substint[]): void {
    const day = dayNumber(game.date);
    for (const side of SIDES) {
      const [type, teamId] = [game.type, game[side].id];
      for (const { kind, spots, play } of groupsOf(game, substints, side)) {
        const playerIds = spots.map((spot) => game.roster[spot].playerId).sort((a, b) => a - b);
        const key = `${type}${teamId}${kind}${playerIds}`;
        let unit = this.units.get(key);
        if (!unit) {
          unit = { type, kind, teamId, playerIds, games: 0, days: [], running: [], ...noPlay() };
          this.units.set(key, unit);
        }
        unit.games++;
        addPlay(unit, play);
        unit.days.push(day);
        for (const field of ON_ICE_FIELDS) unit.running.push(unit[field]);
      }
    }
  }

  finish(): UnitSeason[] {
    return [...this.units.values()];
  }
}
