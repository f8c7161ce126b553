import { boardPage } from "#app/_shared/board-page.tsx";
import { leaguePage, leagueTitle } from "#app/_shared/league-page.tsx";

export const generateMetadata = leagueTitle(
  "Skaters",
  "Scoring, expected goals and on-ice results for every skater.",
);

export default leaguePage((context) => boardPage(context, "skaters"));
