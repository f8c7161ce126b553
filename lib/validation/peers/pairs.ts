import { group } from "d3-array";
import { MEASURES, type PeerRow, type PeerTotals } from "#lib/hockey/peers/table.ts";
import type { Directory } from "../inputs.ts";
import { type Matcher, playerMatcher, positionGroup, teamMatcher } from "./match.ts";
import type { OurRow } from "./our-totals.ts";

export const LEFT_OUT_REASONS = {
  unknown: "No such name in that season's games",
  ambiguous: "Could be more than one",
  repeated: "More than one row is this player's",
  other_games: "Games played differ from ours",
  blank: "The file gives no xG",
  no_shifts: "We lack shifts for some games",
};
export type LeftOutReason = keyof typeof LEFT_OUT_REASONS;

/** The same team or player over the same games, as each side counts it. */
export interface Pair {
  name: string;
  /** `F`, `D` or `G`; empty for a team. */
  position: string;
  theirs: PeerRow;
  ours: OurRow;
  /** Their ice time where ours is incomplete, and ours where they give none. */
  minutes: { theirs: number; ours: number };
}

export interface LeftOut extends Pick<PeerRow, "name" | "team" | "position"> {
  reason: LeftOutReason;
}

/** One game in this many may be missing on either side. */
const GAME_TOLERANCE = 40;

function matcherFor(
  { kind, season }: PeerTotals,
  ours: ReadonlyMap<number, OurRow>,
  directory: Directory,
): Matcher {
  const teams = directory.teams.filter((team) => team.season === season);
  if (kind === "teams") {
    const findTeam = teamMatcher(teams);
    return ({ name }) => findTeam(name);
  }
  const candidates = [...ours.values()].flatMap(({ id, teamIds }) => {
    const player = directory.players.get(id);
    return player ? { ...player, teamIds } : [];
  });
  return playerMatcher(candidates, teams);
}

/** Sets each of a peer's rows beside ours, or says why not. */
export function pairRows(table: PeerTotals, ours: ReadonlyMap<number, OurRow>, directory: Directory) {
  const match = matcherFor(table, ours, directory);
  const leftOut: LeftOut[] = [];
  const leave = ({ name, team, position }: PeerRow, reason: LeftOutReason): [] => {
    leftOut.push({ name, team, position, reason });
    return [];
  };
  const matched = table.rows.flatMap((theirs) => {
    const id = match(theirs);
    if (typeof id === "string") return leave(theirs, id);
    if (theirs.values[MEASURES[table.kind][0]] === undefined) return leave(theirs, "blank");
    const [row, { games }] = [ours.get(id), theirs];
    const agrees = (count: number) => games === null || Math.abs(games - count) <= count / GAME_TOLERANCE;
    if (!row?.games.some(agrees)) return leave(theirs, "other_games");
    if (table.kind === "on-ice" && !row.hasAllShifts) return leave(theirs, "no_shifts");
    return { theirs, ours: row };
  });

  const pairs = [...group(matched, ({ ours }) => ours.id)].flatMap(([id, claims]): Pair[] => {
    if (claims.length > 1) return claims.flatMap(({ theirs }) => leave(theirs, "repeated"));
    const [{ theirs, ours }] = claims;
    const player = table.kind === "teams" ? undefined : directory.players.get(id);
    const team = directory.teams.find((one) => one.season === table.season && one.id === id);
    const ourMinutes = (ours.hasAllShifts && ours.minutes) || (theirs.minutes ?? 0);
    return [
      {
        name: player?.name ?? team?.abbrev ?? theirs.name,
        position: positionGroup(player?.position ?? "") ?? "",
        theirs,
        ours,
        minutes: { theirs: theirs.minutes ?? ourMinutes, ours: ourMinutes },
      },
    ];
  });
  return { pairs, leftOut };
}
