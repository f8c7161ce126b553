import { leagueTitle } from "#app/_shared/league-page.tsx";
import { OverviewPage } from "#app/_shared/overview-page.tsx";

export const generateMetadata = leagueTitle("Expected goals");

export default OverviewPage;
