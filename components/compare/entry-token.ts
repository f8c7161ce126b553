import { parseSeason, type Season, seasonLabel } from "#lib/hockey/season.ts";

/** A player's id or a team's abbreviation, with its own season if it has one: `8478402.2022-23`, `EDM.all`. */
export function entryToken(id: string, season: Season | null | undefined): string {
  return season === undefined ? id : `${id}.${season === null ? "all" : seasonLabel(season)}`;
}

/** A season of null is all of them, and one that is missing or unreadable is undefined. */
export function parseEntryToken(token: string): { id: string; seasonText?: string; season?: Season | null } {
  const [id, seasonText] = token.trim().split(/[.:]/);
  const season = seasonText?.toLowerCase() === "all" ? null : (parseSeason(seasonText ?? "") ?? undefined);
  return { id, seasonText, season };
}
