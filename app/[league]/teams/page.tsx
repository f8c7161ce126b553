import { boardPage } from "#app/_shared/board-page.tsx";
import { readBoardFilters } from "#app/_shared/board-query.ts";
import { leaguePage, leagueTitle } from "#app/_shared/league-page.tsx";
import { TeamScatter } from "#components/board/team-scatter.tsx";
import { Section } from "#components/layout/section.tsx";
import { queryTeamRates } from "#lib/db/boards/board.ts";

export const generateMetadata = leagueTitle("Teams", "Standings, expected goals and luck for every team.");

export default leaguePage(async (context) => {
  const rates = await queryTeamRates(context.view, readBoardFilters(context, "teams"));
  return (
    <>
      {await boardPage(context, "teams")}
      {rates.total > 1 && (
        <Section id="chances" title="Chances at both ends">
          <TeamScatter league={context.league.id} board={rates} height={520} />
        </Section>
      )}
    </>
  );
});
