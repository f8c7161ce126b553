// Reads who is compared, and in which season each, from the address.

import { least } from "d3-array";
import { readId, seasonsOf } from "#app/_shared/query.ts";
import type { QueryReader } from "#app/_shared/query-reader.ts";
import { SERIES_COLOR_COUNT } from "#components/charts/colors.ts";
import { entryToken, parseEntryToken } from "#components/compare/entry-token.ts";
import { queryAppearances } from "#lib/db/boards/profile.ts";
import { fullTeamName, playerNames, teamNames } from "#lib/db/directory/names.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";
import type { Subject } from "#lib/totals/subject.ts";
import { subjectOf } from "#lib/totals/subject.ts";

/** A player, or a franchise. */
interface Contender {
  /** A player's id or a team's abbreviation. */
  id: string;
  subject: Subject;
  /** Those played, oldest first. */
  seasons: Season[];
  namesIn(season: Season | null): { name: string; shortName: string };
}

export interface Entry extends Pick<Contender, "id" | "seasons">, ReturnType<Contender["namesIn"]> {
  token: string;
  /** Null is every season. */
  season: Season | null;
  /** It keeps its season when the page's changes. */
  hasOwnSeason: boolean;
}

/** Any more in an address are not looked up. */
const MOST_READ = 4 * SERIES_COLOR_COUNT;

async function findPlayer(view: LeagueView, id: string): Promise<Contender | undefined> {
  const player = (await playerNames(view)).get(readId(id) ?? -1);
  if (!player) return undefined;
  const subject = subjectOf(player.position);
  const appearances = await queryAppearances(view, subject, [player.id]);
  return {
    id: String(player.id),
    subject,
    seasons: [...new Set(appearances.map(({ season }) => season))],
    namesIn: () => ({ name: player.distinctName, shortName: player.lastName }),
  };
}

async function findTeam(view: LeagueView, abbrev: string): Promise<Contender | undefined> {
  const names = await teamNames(view);
  const found = names.find(abbrev);
  if (!found) return undefined;
  const history = names.historyOf(abbrev);
  return {
    id: found.abbrev,
    subject: "teams",
    seasons: history.map(({ season }) => season),
    namesIn(season) {
      const team = history.find((each) => each.season === season) ?? found;
      return { name: fullTeamName(team), shortName: team.abbrev };
    },
  };
}

/** The season wanted if it was played and is not taken, or else the nearest that is. Undefined when none is left. */
function freeSeason({ seasons }: Contender, wanted: Season | null, taken: readonly (Season | null)[]) {
  if (!taken.includes(wanted) && (wanted === null || seasons.length === 0)) return wanted;
  const free = seasons.filter((season) => !taken.includes(season));
  return least(free, (season) => Math.abs(season - (wanted ?? Math.max(...seasons))));
}

export async function readEntries(view: LeagueView, read: QueryReader) {
  const param: "teams" | "players" =
    read.query.teams !== undefined && !read.query.players ? "teams" : "players";
  const season = read.season(seasonsOf(view.snapshot), null);
  const entries: Entry[] = [];
  const leftOut: Record<"unlike" | "extra", string[]> = { unlike: [], extra: [] };
  let subject: Subject | undefined = param === "teams" ? "teams" : undefined;
  if (param === "players") read.refuse("teams", "cannot be compared with players");

  for (const token of (read.query[param] ?? "").split(",", MOST_READ).filter((each) => each.trim())) {
    const asked = parseEntryToken(token);
    const found = await (param === "teams" ? findTeam : findPlayer)(view, asked.id);
    if (!found) {
      const what = param === "teams" ? "team that" : "player who";
      read.notices.add(`The address names a ${what} is not in the games loaded.`);
      continue;
    }
    subject ??= found.subject;
    const wanted = asked.season === undefined ? season : asked.season;
    const taken = entries.filter(({ id }) => id === found.id).map((entry) => entry.season);
    const shown = freeSeason(found, wanted, taken);
    const names = found.namesIn(shown ?? null);
    if (found.subject !== subject) leftOut.unlike.push(names.name);
    else if (entries.length === SERIES_COLOR_COUNT) leftOut.extra.push(names.name);
    else if (shown === undefined) read.notices.add(`${names.name} has no other season to compare.`);
    else {
      const instead = `so this page shows ${shown === null ? "every season" : seasonLabel(shown)}`;
      if (asked.seasonText && asked.season === undefined)
        read.notices.add(`The season given for ${names.name} is not one such as 2023-24, ${instead}.`);
      else if (wanted !== null && shown !== wanted && !found.seasons.includes(wanted))
        read.notices.add(`${names.name} has no games here in ${seasonLabel(wanted)}, ${instead}.`);
      const hasOwnSeason = asked.season !== undefined || taken.length > 0;
      const own = entryToken(found.id, hasOwnSeason ? shown : undefined);
      entries.push({
        id: found.id,
        seasons: found.seasons,
        ...names,
        token: own,
        season: shown,
        hasOwnSeason,
      });
    }
  }
  if (leftOut.unlike.length > 0)
    read.notices.add(
      `Skaters and goalies are compared apart, which leaves out ${leftOut.unlike.join(", ")}.`,
    );
  read.noteOverflow(param, SERIES_COLOR_COUNT, leftOut.extra);
  return { param, subject: subject ?? "skaters", season, entries };
}
