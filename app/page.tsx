import { DatabaseAway, isDatabaseAway } from "./_shared/database-away.tsx";
import { NoData } from "./_shared/no-data.tsx";
import { OverviewPage } from "./_shared/overview-page.tsx";
import { publishedLeagues } from "./_shared/published-leagues.ts";

export default async function Home() {
  const [first] = await publishedLeagues();
  if (first)
    return <OverviewPage params={Promise.resolve({ league: first.id })} searchParams={Promise.resolve({})} />;
  return NoData({}).catch((error) => {
    if (isDatabaseAway(error)) return <DatabaseAway />;
    throw error;
  });
}
