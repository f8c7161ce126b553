import { z } from "zod";
import type { Team } from "../game.ts";

/** What can part teams that are level on points. */
const TIE_BREAKS = [
  "fewer_games",
  "regulation_wins",
  "regulation_and_overtime_wins",
  "wins",
  "head_to_head",
  "goal_difference",
  "goals",
] as const;
export type TieBreak = (typeof TIE_BREAKS)[number];

const MOST_TEAMS = 128;
const name = z.string().trim().min(1).max(60);
const count = z.int().min(1).max(MOST_TEAMS);

const division = z.strictObject({
  name,
  conference: name.nullable().default(null),
  /** Abbreviations, as the feed has them that season. */
  teams: z.array(name.toUpperCase()).min(1).max(MOST_TEAMS),
});

const round = z.strictObject({
  name,
  /** Where the team with home ice plays each game: `HHAAHAH` is a best of seven, 2-2-1-1-1. */
  venues: z.string().regex(/^[HA]([HA]{2}){0,4}$/, "must be an odd number of H and A, such as HHAAHAH"),
  /** Whether home ice goes to the higher seed, or to the team higher in the league's table. */
  homeIce: z.enum(["seed", "record"]).default("record"),
  /** The best team left meets the worst, within its conference or the league. Otherwise the bracket is fixed. */
  reseed: z.enum(["conference", "league"]).nullable().default(null),
});

const playoffs = z.strictObject({
  /** The top `places` of each of these qualify, and meet each other first. */
  within: z.enum(["division", "conference", "league"]),
  places: count,
  /** The next best teams of each conference, shared among its divisions' brackets. */
  wildCards: z.int().min(0).max(MOST_TEAMS).default(0),
  /** First place chooses one of the last two qualifiers as its opponent. */
  topSeedPicks: z.boolean().default(false),
  rounds: z.array(round).min(1).max(7),
});

const fields = z.strictObject({
  gamesPerTeam: z.int().min(1).max(200),
  divisions: z.array(division).min(1).max(MOST_TEAMS),
  /** In order, after points. */
  tieBreaks: z.array(z.enum(TIE_BREAKS)),
  /** Null where the playoffs do not follow from the table. */
  playoffs: playoffs.nullable().default(null),
  /** A sentence for readers of an unusual season. */
  note: z.string().max(400).nullable().default(null),
});

/** A season's alignment, tie-breaks and playoffs. */
export type SeasonFormat = z.output<typeof fields>;
export type Division = SeasonFormat["divisions"][number];
export type PlayoffFormat = NonNullable<SeasonFormat["playoffs"]>;
export type PlayoffRound = PlayoffFormat["rounds"][number];

/** The divisions of each conference. A league without conferences is one. */
export function conferencesOf(divisions: readonly Division[]): Division[][] {
  const names = new Set(divisions.map(({ conference }) => conference));
  return [...names].map((name) => divisions.filter(({ conference }) => conference === name));
}

/** The divisions that make up each group from which teams qualify. */
export function qualifyingGroups(divisions: readonly Division[], { within }: PlayoffFormat): Division[][] {
  if (within === "league") return [[...divisions]];
  const conferences = conferencesOf(divisions);
  return within === "conference" ? conferences : conferences.flat().map((own) => [own]);
}

function* faultsOf({ divisions, tieBreaks, playoffs }: SeasonFormat): Generator<string> {
  const teamsIn = (group: Division[]) => group.flatMap(({ teams }) => teams);
  for (const list of [teamsIn(divisions), divisions.map(({ name }) => name), tieBreaks]) {
    const twice = list.find((item, at) => list.indexOf(item as TieBreak) < at);
    if (twice) yield `${twice} is listed twice`;
  }
  if (teamsIn(divisions).length > MOST_TEAMS) yield `a league has at most ${MOST_TEAMS} teams`;
  if (new Set(divisions.map(({ conference }) => conference === null)).size > 1)
    yield "either every division has a conference, or none has";
  if (!playoffs) return;

  const { within, places, wildCards, rounds, topSeedPicks } = playoffs;
  const groups = qualifyingGroups(divisions, playoffs);
  const conferences = conferencesOf(divisions);
  const field = groups.length * places + conferences.length * wildCards;
  if (wildCards > 0 && within !== "division") yield 'wild cards need "within": "division"';
  if (field !== 2 ** rounds.length)
    yield `${field} teams qualify, but ${rounds.length} rounds need ${2 ** rounds.length}`;
  if (groups.some((group) => teamsIn(group).length < places))
    yield `a ${within} has fewer than ${places} teams`;
  if (field / groups.length < 2) yield `at least two teams must qualify in each ${within}`;
  if (within === "division" && new Set(conferences.map(({ length }) => length)).size > 1)
    yield "each conference needs the same number of divisions";
  if (wildCards > 0 && conferences.some(({ length }) => wildCards % length !== 0))
    yield "the wild cards must share out evenly among a conference's divisions";
  if (wildCards > 0 && conferences.some((own) => teamsIn(own).length < own.length * places + wildCards))
    yield "a conference has too few teams for its wild cards";
  if (topSeedPicks && (groups.length > 1 || field < 4))
    yield "the top seed can pick only in one bracket of four teams or more";
}

export const seasonFormat = fields.superRefine((format, context) => {
  for (const message of faultsOf(format)) context.addIssue({ code: "custom", message });
});

export function divisionOf({ divisions }: SeasonFormat, team: Team): Division | undefined {
  const listing = (name: string) => divisions.find(({ teams }) => teams.includes(name));
  return listing(team.abbrev) ?? listing(team.franchise);
}

export function winsNeeded({ venues }: Pick<PlayoffRound, "venues">): number {
  return (venues.length + 1) / 2;
}
