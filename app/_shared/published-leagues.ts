import { cache } from "react";
import type { PublishedLeague } from "#components/layout/masthead.tsx";
import { isDatabaseAway } from "#lib/db/away.ts";
import { listPublished } from "#lib/db/published.ts";
import { readSite } from "#lib/db/read.ts";
import type { Snapshot } from "#lib/db/snapshots/schema.ts";
import { LEAGUE_IDS, type League } from "#lib/hockey/league.ts";
import { findLeague, LEAGUES } from "#lib/hockey/leagues.ts";
import { firstValues, type SearchParams } from "./query.ts";

export function hasShifts({ seasons }: Snapshot): boolean {
  return seasons.some(({ regular, playoffs }) => regular.withShifts + playoffs.withShifts > 0);
}

/** The leagues with something to show, real ones first. None while the database is away. */
export const publishedLeagues = cache(async (): Promise<PublishedLeague[]> => {
  const snapshots = await readSite(listPublished).catch((error) => {
    if (isDatabaseAway(error)) return [];
    throw error;
  });
  return LEAGUE_IDS.flatMap((id) =>
    snapshots
      .filter(({ league }) => league === id)
      .map((snapshot) => ({ id, hasShifts: hasShifts(snapshot) })),
  );
});

/** The league of a page outside `/{league}`: the one that `?league=` names, or else the one that `/` shows. */
export async function askedLeague(searchParams: Promise<SearchParams>): Promise<League> {
  const asked = findLeague(firstValues(await searchParams).league ?? "");
  return asked ?? LEAGUES[(await publishedLeagues())[0]?.id ?? "nhl"];
}
