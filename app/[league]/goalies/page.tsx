import { boardPage } from "#app/_shared/board-page.tsx";
import { leaguePage, leagueTitle } from "#app/_shared/league-page.tsx";

export const generateMetadata = leagueTitle(
  "Goalies",
  "Goals saved above expected, and the ordinary numbers beside it.",
);

export default leaguePage((context) => boardPage(context, "goalies"));
