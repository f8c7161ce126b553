// Whose row is this? A row that could be two people's is nobody's.

import { sameGivenName } from "#lib/hockey/first-names.ts";
import { type Position, type PositionGroup, positionGroup } from "#lib/hockey/game.ts";
import type { PeerRow } from "#lib/hockey/peers/table.ts";
import { compact, words } from "#lib/hockey/peers/text.ts";
import type { Directory } from "../inputs.ts";

export type Unmatched = "unknown" | "ambiguous";
export type Matcher = (row: Pick<PeerRow, "id" | "name" | "team" | "position">) => number | Unmatched;

export interface Candidate {
  id: number;
  name: string;
  lastName: string;
  position: Position;
  teamIds: readonly number[];
}

/** Other sites' abbreviations, without their points, to the league's. */
const TEAM_ALIASES = new Map(
  Object.entries({
    la: "lak",
    nj: "njd",
    sj: "sjs",
    tb: "tbl",
    veg: "vgk",
    was: "wsh",
    mon: "mtl",
    cls: "cbj",
  }),
);

function only(ids: readonly number[]): number | Unmatched {
  if (ids.length === 0) return "unknown";
  return ids.length === 1 ? ids[0] : "ambiguous";
}

/** `teams` are one season's. A place alone will do where it has one team. */
export function teamMatcher(teams: Directory["teams"]): (text: string) => number | Unmatched {
  const names = teams.map(({ abbrev, place, name }) => [abbrev, place, name, place + name].map(compact));
  return (text) => {
    const key = compact(text);
    const called = (wanted?: string) => teams.filter((_, at) => wanted && names[at].includes(wanted));
    const found = called(key).length > 0 ? called(key) : called(TEAM_ALIASES.get(key));
    return only(found.map(({ id }) => id));
  };
}

/** Sites disagree on which forward plays where, so only the broad group counts. */
function readPositionGroup(text: string): PositionGroup | null {
  const [first = ""] = words(text);
  if (/^([lr]?d|def.*)$/.test(first)) return "D";
  if (/^g(oal.*)?$/.test(first)) return "G";
  return /^([clrfw]|[lr]w|cent.*|forward|left|right|wing.*)$/.test(first) ? "F" : null;
}

/** `Aho, Sebastian` and `Sebastian Aho (D)` are `sebastian aho`. */
function nameWords(name: string): string[] {
  const [last, ...given] = name.replace(/\(.*?\)|\b(jr|sr)\b\.?/gi, "").split(",");
  return words([...given, last].join(" "));
}

/** `Stützle` is also written `Stuetzle`. */
const surnameKey = (parts: readonly string[]) => parts.join("").replace(/([aou])e/g, "$1");

/**
 * An id decides. Otherwise the name does, with team and position to tell namesakes apart; a different form
 * of the given name is taken only when the team, or failing a team the position, bears it out.
 */
export function playerMatcher(candidates: readonly Candidate[], teams: Directory["teams"]): Matcher {
  const findTeam = teamMatcher(teams);
  const ids = new Set(candidates.map(({ id }) => id));
  const people = candidates.map((candidate) => {
    const [parts, surname] = [nameWords(candidate.name), nameWords(candidate.lastName)];
    const given = parts.slice(0, Math.max(1, parts.length - surname.length));
    return { ...candidate, full: parts.join(""), given, surname: surnameKey(surname) };
  });

  return (row) => {
    if (row.id !== null) return ids.has(row.id) ? row.id : "unknown";
    const parts = nameWords(row.name);
    const teamIds = row.team
      .split(/[,/;|]/)
      .map(findTeam)
      .filter((id) => typeof id === "number");
    const group = readPositionGroup(row.position);
    const onTeam = (person: Candidate) =>
      teamIds.length === 0 || teamIds.some((id) => person.teamIds.includes(id));
    const inPosition = (person: Candidate) => group === null || group === positionGroup(person.position);

    const full = parts.join("");
    const named = people.filter((person) => person.full === full && onTeam(person));
    // A team outweighs a position: some play both forward and defence.
    if (named.length === 1 && teamIds.length > 0) return named[0].id;
    if (named.length > 0) return only(named.filter(inPosition).map(({ id }) => id));
    if (teamIds.length === 0 && group === null) return "unknown";
    const splits = parts
      .slice(1)
      .map((_, at) => [parts.slice(0, at + 1), surnameKey(parts.slice(at + 1))] as const);
    const alike = people.filter((person) =>
      splits.some(([given, surname]) => surname === person.surname && sameGivenName(given, person.given)),
    );
    return only(alike.filter((person) => onTeam(person) && inPosition(person)).map(({ id }) => id));
  };
}
