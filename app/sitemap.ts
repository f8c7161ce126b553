import type { MetadataRoute } from "next";
import { gameHref, playerHref, teamHref } from "#components/layout/addresses.ts";
import { offeredSections } from "#components/layout/navigation.ts";
import { listSubjects } from "#lib/db/directory/subjects.ts";
import { listPublished } from "#lib/db/published.ts";
import { readSite } from "#lib/db/read.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { hasShifts } from "./_shared/published-leagues.ts";
import { siteOrigin } from "./_shared/site-origin.ts";

export const dynamic = "force-dynamic";

/** The protocol's limit. Games come last, so they are what is left out. */
const MOST_ADDRESSES = 50_000;

/** The menu's pages and every team, player and game, with no filters. Invented players are not offered. */
export default async function sitemap(): Promise<MetadataRoute.Sitemap> {
  const origin = await siteOrigin();
  if (!origin) return [];
  const paths = await readSite(async (db) => {
    const [pages, games] = [["/"], [] as string[]];
    for (const snapshot of await listPublished(db)) {
      const league = LEAGUES[snapshot.league];
      for (const { path, siteWide } of offeredSections(hasShifts(snapshot)).flatMap(({ pages }) => pages))
        pages.push(siteWide ? path : `/${league.id}${path}`);
      if (league.simulated) continue;
      const subjects = await listSubjects({ db, league, snapshot });
      for (const { id } of subjects.teams) pages.push(teamHref(league.id, id));
      for (const { id } of subjects.players) pages.push(playerHref(league.id, id));
      for (const { id } of subjects.games) games.push(gameHref(league.id, id));
    }
    return new Set([...pages, ...games]);
  });
  return [...paths].slice(0, MOST_ADDRESSES).map((path) => ({ url: new URL(path, origin).href }));
}
