import { boardPage } from "#app/_shared/board-page.tsx";
import { leaguePage, leagueTitle } from "#app/_shared/league-page.tsx";
import { GsaxNote } from "#components/ratings/gsax-note.tsx";

export const generateMetadata = leagueTitle(
  "Goalies",
  "Goals saved above expected, and the ordinary numbers beside it.",
);

export default leaguePage(async (context) => (
  <>
    {await boardPage(context, "goalies")}
    <div className="mt-4">
      <GsaxNote league={context.league.id} />
    </div>
  </>
));
