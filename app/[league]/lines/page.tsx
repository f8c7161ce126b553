import { sum } from "d3-array";
import { leaguePage, leagueTitle } from "#app/_shared/league-page.tsx";
import { csvHrefOf } from "#app/_shared/rated-board.ts";
import { Controls } from "#components/controls/controls.tsx";
import { GAME_TYPE_LABELS, optionsOf, SeasonSelect } from "#components/controls/hockey-selects.tsx";
import { UrlChips } from "#components/controls/url-chips.tsx";
import { UrlSelect } from "#components/controls/url-select.tsx";
import { Figure } from "#components/figure/figure.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { Section } from "#components/layout/section.tsx";
import { NotRated } from "#components/ratings/not-rated.tsx";
import { RatedScatter } from "#components/ratings/rated-scatter.tsx";
import { RatedTable } from "#components/ratings/rated-table.tsx";
import { TeamAndMinutes } from "#components/ratings/team-and-minutes.tsx";
import { type MetricId, skaterFormulas } from "#lib/boards/catalogue.ts";
import { lineFilters } from "#lib/boards/filters.ts";
import type { ValuedRow } from "#lib/boards/rows.ts";
import { describeGames } from "#lib/boards/scope-words.ts";
import { teamsIn } from "#lib/db/boards/board.ts";
import { queryLineBoard } from "#lib/db/ratings/lines.ts";
import { queryRatedSeasons } from "#lib/db/ratings/queries.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { chooseSeason } from "#lib/ratings/summary.ts";

export const generateMetadata = leagueTitle(
  "Lines",
  "Forward lines and defence pairs, by expected goals at 5v5.",
);

const UNIT_LABELS = { line: "Forward lines", pair: "Defence pairs" };
const COLUMNS = "gp toi xgf_pct xgf_per60 xga_per60 xg_diff gf ga gf_pct cf_pct";

export default leaguePage(
  async ({ view, league, read }) => {
    const filters = read.filters(lineFilters);
    const rated = await queryRatedSeasons(view);
    const head = chooseSeason(rated, filters.season);
    const header = (
      <PageHeader
        title={`${league.name} lines and pairs`}
        lede="Which units have the better of the chances at 5 on 5?"
      />
    );
    if (!head)
      return (
        <>
          {header}
          <NotRated />
        </>
      );

    const { season } = head;
    if (filters.season && filters.season !== season) read.missSeason(filters.season, seasonLabel(season));
    const { unit, type, team } = filters;
    const board = await queryLineBoard(view, head, filters);
    const teams = await teamsIn(view, { season, through: season });
    const scope = `${describeGames({ season, type, strength: "5v5", team, minToi: board.minToi })}.`;
    const total = (id: MetricId) => sum(board.ranked, ({ row }) => row.values[id]);
    const average = (id: MetricId) => (60 * total(id)) / total("toi");
    const hrefOf = ({ teams: [abbrev] }: ValuedRow) =>
      `/${league.id}/teams/${encodeURIComponent(abbrev)}?season=${seasonLabel(season)}`;
    return (
      <>
        {header}
        <div className="space-y-4">
          <Controls>
            <SeasonSelect seasons={rated.map((each) => each.season)} value={season} />
            <UrlSelect
              name="type"
              label="Games"
              value={type}
              options={optionsOf(GAME_TYPE_LABELS)}
              clears={["minToi"]}
            />
            <TeamAndMinutes teams={teams} team={team} minToi={board.minToi} />
          </Controls>
          <UrlChips name="unit" label="Units" value={unit} options={optionsOf(UNIT_LABELS)} />
          <RatedTable
            board={board}
            noun={unit}
            scope={scope}
            columns={skaterFormulas(league, COLUMNS).map(({ metric }) => metric)}
            page={filters.page}
            hrefOf={hrefOf}
            csvHref={csvHrefOf(`/${league.id}/lines`, season, board, { unit, type, team })}
          />
        </div>
        {board.ranked.length > 1 && (
          <Section title="Styles of play">
            <Figure
              title={`${UNIT_LABELS[unit]} by chances made and allowed`}
              subtitle={scope}
              note="The cross marks the table's average, weighted by ice time. Nothing here allows for the other skaters on the ice, the score or zone starts."
            >
              <RatedScatter
                label={UNIT_LABELS[unit]}
                rows={board.ranked.map(({ row }) => row)}
                hrefOf={hrefOf}
                tagOf={({ name }) => name}
                x={{ metric: "xgf_per60", label: "xG for per 60 minutes", format: "decimal1" }}
                y={{
                  metric: "xga_per60",
                  label: "xG against per 60 minutes (fewer is higher)",
                  format: "decimal1",
                  reversed: true,
                }}
                references={[{ x: average("xgf") }, { y: average("xga") }]}
                quadrants={{
                  topRight: "Strong",
                  topLeft: "Cagey",
                  bottomRight: "Wide open",
                  bottomLeft: "Outplayed",
                }}
              />
            </Figure>
          </Section>
        )}
      </>
    );
  },
  { needsShifts: "Lines" },
);
