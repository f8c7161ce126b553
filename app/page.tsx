import { isDatabaseAway } from "#lib/db/away.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { DatabaseAway } from "./_shared/database-away.tsx";
import type { RouteProps } from "./_shared/league-page.tsx";
import { NoData, RealGamesComing } from "./_shared/no-data.tsx";
import { OverviewPage } from "./_shared/overview-page.tsx";
import { publishedLeagues } from "./_shared/published-leagues.ts";

export default async function Home({ searchParams }: Pick<RouteProps, "searchParams">) {
  const [first] = await publishedLeagues();
  try {
    if (!first) return await NoData({});
    return (
      <>
        {LEAGUES[first.id].simulated && (await RealGamesComing())}
        <OverviewPage params={Promise.resolve({ league: first.id })} searchParams={searchParams} />
      </>
    );
  } catch (error) {
    if (isDatabaseAway(error)) return <DatabaseAway />;
    throw error;
  }
}
