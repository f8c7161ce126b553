import { sum } from "d3-array";
import { csvHrefOf } from "#app/_shared/csv-href.ts";
import { leaguePage, leagueTitle } from "#app/_shared/league-page.tsx";
import { noteSort } from "#app/_shared/scope-notices.ts";
import { readUnitSeason } from "#app/_shared/unit-season.tsx";
import { describeLeader, STYLES_OF_PLAY } from "#components/board/board-words.ts";
import { Controls } from "#components/controls/controls.tsx";
import { UrlChips } from "#components/controls/url-chips.tsx";
import { Figure } from "#components/figure/figure.tsx";
import { playerHref, teamHref } from "#components/layout/addresses.ts";
import { PageHeader } from "#components/layout/page-header.tsx";
import { Section } from "#components/layout/section.tsx";
import { NotRated } from "#components/ratings/not-rated.tsx";
import { RatedScatter } from "#components/ratings/rated-scatter.tsx";
import { RatedTable } from "#components/ratings/rated-table.tsx";
import { TeamAndMinutes } from "#components/ratings/team-and-minutes.tsx";
import { type MetricId, skaterFormulas } from "#lib/boards/catalogue.ts";
import { filterParams, lineFilters } from "#lib/boards/filters.ts";
import type { ValuedRow } from "#lib/boards/rows.ts";
import { describeGames } from "#lib/boards/scope-words.ts";
import { UNIT_BOARDS } from "#lib/boards/units.ts";
import { type LineRow, queryLineBoard } from "#lib/db/ratings/lines.ts";

export const generateMetadata = leagueTitle(
  "Lines",
  "Forward lines, defence pairs, and power-play and penalty-kill units, by expected goals.",
);

const UNIT_OPTIONS = Object.entries(UNIT_BOARDS).map(([value, { label }]) => ({ value, label }));

export default leaguePage(
  async (context) => {
    const { view, league, read } = context;
    const filters = read.filters(lineFilters);
    const chosen = await readUnitSeason(context, filters);
    const header = (answer?: string | null) => (
      <PageHeader
        title={`${league.name} lines and pairs`}
        lede="Which units have the better of the chances?"
        answer={answer}
      />
    );
    if (!chosen)
      return (
        <>
          {header()}
          <NotRated />
        </>
      );

    const { head, teams, team } = chosen;
    const { season } = head;
    const { unit, type, to } = filters;
    const { label, noun, strength, sort, columns } = UNIT_BOARDS[unit];
    const board = await queryLineBoard(view, head, { ...filters, team });
    noteSort(read, filters, board);
    const scope = `${describeGames({ season, type, to, skaters: strength, team, minToi: board.minToi })}.`;
    const total = (id: MetricId) => sum(board.ranked, ({ row }) => row.values[id]);
    const average = (id: MetricId) => (60 * total(id)) / total("toi");
    const metrics = skaterFormulas(league, columns).map(({ metric }) => metric);
    const rows = board.ranked.slice(0, 3).map(({ row, rank }) => ({ ...row, rank }));
    // A line, like a team, takes a plural verb.
    const leader = describeLeader({ subject: "teams", rows, columns: metrics, filters: board });
    const sameGames = filterParams({ season, type, to });
    const hrefOf = ({ teams: [abbrev] }: ValuedRow) => teamHref(league.id, abbrev, sameGames);
    return (
      <>
        {header(leader)}
        <div className="space-y-4">
          <Controls>
            {chosen.controls}
            <TeamAndMinutes teams={teams} team={team} minToi={board.minToi} />
          </Controls>
          <UrlChips
            name="unit"
            label="Units"
            value={unit}
            options={UNIT_OPTIONS}
            clears={["minToi", "sort", "order"]}
          />
          <RatedTable
            board={board}
            noun={noun}
            scope={scope}
            columns={metrics}
            page={filters.page}
            margins={[sort]}
            hrefOf={hrefOf}
            linksOf={(row: LineRow) => ({
              names: row.members.map(({ id, name }) => ({
                text: name,
                href: playerHref(league.id, id, sameGames),
              })),
              detail: { text: row.teams[0], href: hrefOf(row) },
            })}
            csvHref={csvHrefOf(`/${league.id}/lines`, season, board, { unit, type, team, to })}
          />
        </div>
        {sort === "xgf_pct" && board.ranked.length > 1 && (
          <Section title="Styles of play">
            <Figure
              id="styles"
              title={`${label} by chances made and allowed`}
              subtitle={scope}
              note="The cross marks the table's average, weighted by ice time. Nothing here allows for the other skaters on the ice, the score or zone starts."
            >
              <RatedScatter
                label={label}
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
                quadrants={STYLES_OF_PLAY}
              />
            </Figure>
          </Section>
        )}
      </>
    );
  },
  { needsShifts: "Lines" },
);
