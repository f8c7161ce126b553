import { leaguePage, leagueTitle } from "#app/_shared/league-page.tsx";
import { Figure } from "#components/figure/figure.tsx";
import { gameHref, playerHref } from "#components/layout/addresses.ts";
import { Link } from "#components/layout/link.tsx";
import { Note } from "#components/layout/note.tsx";
import { Columns, Section } from "#components/layout/section.tsx";
import { NotRated } from "#components/ratings/not-rated.tsx";
import { RatedScatter } from "#components/ratings/rated-scatter.tsx";
import { RatingsHeader } from "#components/ratings/ratings-header.tsx";
import { DataTable } from "#components/table/data-table.tsx";
import { metricIds, ratingFormula } from "#lib/boards/catalogue.ts";
import { queryBestShiftGames } from "#lib/db/ratings/shift-games.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { loadSkaterBoard } from "../skater-board.tsx";

export const generateMetadata = leagueTitle(
  "Shift performance",
  "Whose shifts beat their forecast, in expected goals and in wins.",
);

const BEST_GAMES = 10;

export default leaguePage(
  async (context) => {
    const { view, league } = context;
    const board = await loadSkaterBoard(context, {
      columns: metricIds("gp toi xgax xgax_per60 shift_net_xg shift_forecast wpax wpax_per60"),
    });
    const header = (
      <RatingsHeader
        league={league}
        season={board?.head.season}
        to={board?.to}
        title="Who does the most with their shifts"
        answer={board?.answer}
        lede={
          <>
            Some shifts are harder than others. xGAx is how much better the chances went than is usual on such
            shifts. WPAx counts big moments for more.{" "}
            <Link href={`/${league.id}/methods/shift-performance`} className="link">
              How it works
            </Link>
          </>
        }
      />
    );
    if (!board)
      return (
        <>
          {header}
          <NotRated />
        </>
      );

    const { head, to, points, scope } = board;
    const { regular, playoffs } = head.summary.coverage;
    const best =
      regular.recorded + playoffs.recorded > 0
        ? await queryBestShiftGames(view, head.season, BEST_GAMES, to)
        : [];
    return (
      <>
        {header}
        <div className="space-y-4">
          {board.controls}
          {board.table}
          {regular.estimated > 0 && (
            <Note>
              Estimated shifts are too rough to judge one game by, so they count only toward totals.
            </Note>
          )}
        </div>
        {points.rows.length > 0 && (
          <Section title="The job, and how it was done">
            <Columns>
              <Figure
                id="shift-difficulty"
                title="Who gets the hard minutes, and who wins them"
                subtitle={scope}
                note="Skaters to the left had the hard minutes: penalty killing, defensive-zone starts and strong opponents."
              >
                <RatedScatter
                  {...points}
                  label="Each skater's forecast net xG and xGAx"
                  x={{
                    metric: "shift_forecast",
                    label: "Usual xG difference on such shifts",
                    format: "signed0",
                  }}
                  y={{ metric: "xgax", label: "xG better than usual (xGAx)", format: "signed0" }}
                  references={[{ x: 0 }, { y: 0 }]}
                  quadrants={{ topLeft: "Hard work, done well", bottomRight: "Easy work, done badly" }}
                />
              </Figure>
              <Figure
                id="shift-stakes"
                title="Whose good shifts came when it mattered"
                subtitle={scope}
                note="Skaters above the pack had their good shifts in close games."
              >
                <RatedScatter
                  {...points}
                  label="Each skater's xGAx and WPAx"
                  x={{ metric: "xgax", label: "xG better than usual (xGAx)", format: "signed0" }}
                  y={{ metric: "wpax", label: "WPAx, in wins", format: "signed1" }}
                  references={[{ x: 0 }, { y: 0 }]}
                />
              </Figure>
            </Columns>
          </Section>
        )}
        {best.length > 0 && (
          <Section
            title={`The best single games of ${seasonLabel(head.season)}`}
            lede="Across the league, playoffs included, where shifts were recorded."
          >
            <DataTable
              id="games"
              label={`Best games by WPAx, ${seasonLabel(head.season)}`}
              sort="-wpax"
              ranked
              columns={[
                {
                  id: "name",
                  label: "Skater",
                  href: playerHref(league.id, "{playerId}", `season=${seasonLabel(head.season)}`),
                },
                { id: "game", label: "Game", href: gameHref(league.id, "{gameId}") },
                { id: "date", label: "Date", format: "date" },
                { id: "toi", label: "TOI", name: "Time on ice", format: "clock" },
                { ...ratingFormula("xgax").metric, format: "signed2" },
                ratingFormula("wpax").metric,
              ]}
              rows={best.map((row) => ({
                ...row,
                game: `${row.awayAbbrev} at ${row.homeAbbrev}`,
                toi: row.seconds / 60,
              }))}
            />
          </Section>
        )}
      </>
    );
  },
  { needsShifts: "Shift performance" },
);
