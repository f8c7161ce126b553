// The addresses of the pages about one team, player, game or day.
import type { LeagueId } from "#lib/hockey/league.ts";
import type { Subject } from "#lib/totals/subject.ts";

/** A field in braces stays as it is, for a table's column to fill in from each row. */
const isField = (id: number | string) => /^\{\w+\}$/.test(String(id));

function hrefUnder(folder: string) {
  return (league: LeagueId, id: number | string, query: URLSearchParams | string = "") =>
    `/${league}/${folder}/${isField(id) ? id : encodeURIComponent(id)}${String(query) && `?${query}`}`;
}

/** By the team's abbreviation. */
export const teamHref = hrefUnder("teams");
export const playerHref = hrefUnder("players");
export const gameHref = hrefUnder("games");

export const SUBJECT_HREFS: Record<Subject, typeof teamHref> = {
  skaters: playerHref,
  goalies: playerHref,
  teams: teamHref,
};

export function dayHref(league: LeagueId, date: string): string {
  return `/${league}/games?date=${date}`;
}
