import { group, groups, sum } from "d3-array";
import { positionGroup } from "#lib/hockey/game.ts";
import { coverageOfRows, shortShare } from "#lib/hockey/peers/coverage.ts";
import { MEASURES, type PeerRow, type PeerTotals, type TotalsKind } from "#lib/hockey/peers/table.ts";
import type { Directory } from "../inputs.ts";
import { type Matcher, playerMatcher, teamMatcher } from "./match.ts";
import { type OurRow, sumOf } from "./our-totals.ts";

export const LEFT_OUT_REASONS = {
  unknown: "No such name in that season's games",
  ambiguous: "Could be more than one",
  repeated: "More than one row is this player's",
  other_games: "Games played differ from ours",
  part_of_season: "The file covers far less than the season",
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

/** One row from a traded player's rows for each team. A figure that any of them lacks is left blank. */
function addedUp(rows: readonly PeerRow[], kind: TotalsKind): PeerRow {
  const total = (figure: (row: PeerRow) => number | null) =>
    rows.some((row) => figure(row) === null) ? null : sum(rows, figure);
  const values = MEASURES[kind].map((measure) => [measure, total((row) => row.values[measure] ?? null)]);
  return {
    ...rows[0],
    team: rows.map(({ team }) => team).join(", "),
    games: total(({ games }) => games),
    minutes: total(({ minutes }) => minutes),
    values: Object.fromEntries(values.filter(([, value]) => value !== null)),
  };
}

/** Each matched team or player, with the rows that make up one claim to its season. */
function claimsOf(table: PeerTotals, matched: readonly { row: PeerRow; id: number }[], directory: Directory) {
  const findTeam = teamMatcher(directory.teams.filter(({ season }) => season === table.season));
  return groups(matched, ({ id }) => id).flatMap(([id, own]) => {
    const rows = own.map(({ row }) => row);
    const teams = new Set(rows.map(({ team }) => findTeam(team)).filter((team) => typeof team === "number"));
    const isByTeam = rows.length > 1 && teams.size === rows.length;
    return isByTeam
      ? { id, rows, theirs: addedUp(rows, table.kind) }
      : rows.map((row) => ({ id, rows: [row], theirs: row }));
  });
}

/** Judged over the whole table: a playoff table's row may give no games, or the season's number by chance. */
function coversFarLess(
  kind: TotalsKind,
  claimed: ReturnType<typeof claimsOf>,
  ours: ReadonlyMap<number, OurRow>,
) {
  const [xg] = MEASURES[kind];
  const valued = claimed.filter(({ theirs }) => xg in theirs.values);
  const same = [...new Set(valued.flatMap(({ id }) => ours.get(id) ?? []))];
  const part = coverageOfRows(valued.map(({ theirs }) => ({ games: theirs.games, xg: theirs.values[xg] })));
  const whole = coverageOfRows(
    same.map(({ games, sums }) => ({ games: Math.min(...games), xg: sums[sumOf(xg)] })),
  );
  return shortShare(part, whole) !== null;
}

/** Sets each of a peer's rows beside ours, or says why not. */
export function pairRows(table: PeerTotals, ours: ReadonlyMap<number, OurRow>, directory: Directory) {
  const match = matcherFor(table, ours, directory);
  const leftOut: LeftOut[] = [];
  const leave = (rows: readonly PeerRow[], reason: LeftOutReason): [] => {
    for (const { name, team, position } of rows) leftOut.push({ name, team, position, reason });
    return [];
  };
  const [xg] = MEASURES[table.kind];
  const named = table.rows.flatMap((row) => {
    const id = match(row);
    return typeof id === "string" ? leave([row], id) : { row, id };
  });
  const claimed = claimsOf(table, named, directory);
  const isPartial = coversFarLess(table.kind, claimed, ours);
  const matched = claimed.flatMap(({ id, rows, theirs }) => {
    if (theirs.values[xg] === undefined) return leave(rows, "blank");
    const [row, { games }] = [ours.get(id), theirs];
    const agrees = (count: number) => games === null || Math.abs(games - count) <= count / GAME_TOLERANCE;
    if (!row?.games.some(agrees)) return leave(rows, "other_games");
    if (isPartial) return leave(rows, "part_of_season");
    if (table.kind === "on-ice" && !row.hasAllShifts) return leave(rows, "no_shifts");
    return { rows, theirs, ours: row };
  });

  const pairs = [...group(matched, ({ ours }) => ours.id)].flatMap(([id, claims]): Pair[] => {
    if (claims.length > 1) return claims.flatMap(({ rows }) => leave(rows, "repeated"));
    const [{ theirs, ours }] = claims;
    const player = table.kind === "teams" ? undefined : directory.players.get(id);
    const team = directory.teams.find((one) => one.season === table.season && one.id === id);
    const ourMinutes = (ours.hasAllShifts && ours.minutes) || (theirs.minutes ?? 0);
    return [
      {
        name: player?.name ?? team?.abbrev ?? theirs.name,
        position: player ? positionGroup(player.position) : "",
        theirs,
        ours,
        minutes: { theirs: theirs.minutes ?? ourMinutes, ours: ourMinutes },
      },
    ];
  });
  return { pairs, leftOut };
}
