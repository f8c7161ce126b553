import type { PlayerSplits } from "#lib/boards/filters.ts";
import { formatCount } from "#lib/format/format.ts";
import { seasonAge } from "#lib/hockey/age.ts";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";
import { queryCareerSpans } from "../directory/players.ts";
import type { LeagueView } from "../published.ts";
import { queryRookies } from "./rookies.ts";

/** By season, the ids of the players who count in it. */
export type Eligible = ReadonlyMap<Season, ReadonlySet<number>>;

/** Who is of the right age, or a rookie, in each of these seasons. `notes` say whom that cannot be told of. */
export async function queryEligible(
  view: LeagueView,
  seasons: readonly Season[],
  { minAge, maxAge, rookies }: PlayerSplits,
): Promise<{ eligible?: Eligible; notes: string[] }> {
  const byAge = minAge !== undefined || maxAge !== undefined;
  if (!byAge && !rookies) return { notes: [] };
  const players = await queryCareerSpans(view);
  const eligible = new Map<Season, Set<number>>();
  const undated = new Set<number>();
  const notes: string[] = [];

  for (const season of seasons) {
    const newcomers = rookies ? await queryRookies(view, season) : undefined;
    const ids = new Set<number>();
    eligible.set(season, ids);
    if (newcomers === null) {
      notes.push(
        `Nobody counts as a rookie in ${seasonLabel(season)}, because ${seasonLabel(season - 1)} is not loaded.`,
      );
      continue;
    }
    for (const { id, birthDate, firstSeason, lastSeason } of players.values()) {
      if (season < firstSeason || season > lastSeason || newcomers?.has(id) === false) continue;
      const age = birthDate === null ? null : seasonAge(birthDate, season);
      if (byAge && age === null) undated.add(id);
      else if (age === null || (age >= (minAge ?? age) && age <= (maxAge ?? age))) ids.add(id);
    }
  }
  if (undated.size > 0)
    notes.push(`This leaves out ${formatCount(undated.size, "player")} with no known birth date.`);
  return { eligible, notes };
}
