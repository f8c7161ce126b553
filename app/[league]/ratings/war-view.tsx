import type { ReactNode } from "react";
import { csvHrefOf } from "#app/_shared/csv-href.ts";
import type { PageContext } from "#app/_shared/league-page.tsx";
import { readRatedSeason } from "#app/_shared/rated-season.tsx";
import { readTeam } from "#app/_shared/read-team.ts";
import { noteSort } from "#app/_shared/scope-notices.ts";
import { BoardTable, ShadeKey } from "#components/board/board-table.tsx";
import { Controls } from "#components/controls/controls.tsx";
import { optionsOf, TeamSelect } from "#components/controls/hockey-selects.tsx";
import { UrlSelect } from "#components/controls/url-select.tsx";
import { IntervalFigure } from "#components/figure/chart-figures.tsx";
import { Figure } from "#components/figure/figure.tsx";
import { EmptyState } from "#components/layout/empty-state.tsx";
import { Columns, Section } from "#components/layout/section.tsx";
import { intervalOf } from "#components/ratings/margin.ts";
import { RatedScatter } from "#components/ratings/rated-scatter.tsx";
import { playerDetail, RATED_PAGE_SIZE } from "#components/ratings/rated-table.tsx";
import { WarNote } from "#components/ratings/war-note.tsx";
import { pageOf, rankRows } from "#lib/boards/board.ts";
import { warFilters } from "#lib/boards/filters.ts";
import { describeGames, POSITION_LABELS } from "#lib/boards/scope-words.ts";
import { playerNames } from "#lib/db/directory/names.ts";
import { queryWarBoard, warBoardMetrics } from "#lib/db/ratings/war-board.ts";
import { formatCount, formatDate, formatNumber } from "#lib/format/format.ts";
import { SpanSelect } from "./skater-board.tsx";

const POSITIONS = { "": "All players", F: POSITION_LABELS.F, D: POSITION_LABELS.D, G: "Goalies" };
const LEADERS = 13;

/** The ratings page's WAR table and charts. Null until a season has WAR. */
export async function loadWarView(context: PageContext, chips: ReactNode) {
  const { view, league, read } = context;
  const filters = read.filters(warFilters);
  const chosen = await readRatedSeason(context, filters);
  if (!chosen?.head.summary.war) return null;
  const { rated, head, to, hrefOf } = chosen;
  const { season } = head;
  const { span, position } = filters;
  const { teams, team } = await readTeam(context, filters.team, head.summary.spans[span].seasons);
  const board = await queryWarBoard(view, rated, head, { ...filters, team });
  noteSort(read, filters, board);
  const players = await playerNames(view);

  const games = describeGames({ season: board.seasons, type: "regular" });
  read.describe({
    season,
    games: describeGames({ season: board.seasons, type: "regular", to: to && head.date }),
  });
  const who = [position && POSITIONS[position].toLowerCase(), team && `games for ${team}`];
  const scope = `${[games, ...who].filter(Boolean).join(", ")}. Ratings as of ${formatDate(head.date)}.`;
  const rows = rankRows(
    board.ranked.map(({ row }) => ({ ...row, name: players.get(row.id)?.distinctName ?? row.name })),
    "war",
    "desc",
  ).map(({ row }) => row);
  const [leader] = rows;
  const answer =
    leader &&
    `${leader.name} leads, at ${formatNumber(leader.values.war, "decimal1")} wins above replacement`;
  const columns = warBoardMetrics(league).filter(
    ({ id }) => id !== "war_se" && rows.some(({ values }) => values[id] !== null),
  );
  const shaded = columns.filter(({ id }) => id !== "gp");
  const skaters = rows.filter((row) => row.position !== "G");

  const body = (
    <>
      <div className="space-y-4">
        <Controls>
          {chosen.controls}
          <SpanSelect value={span} />
          <UrlSelect name="position" label="Position" value={position ?? ""} options={optionsOf(POSITIONS)} />
          <TeamSelect teams={teams} value={team} />
        </Controls>
        {chips}
        {leader ? (
          <div>
            <div className="mb-3" aria-live="polite">
              <h2 className="font-serif text-lg font-semibold max-sm:sr-only">{answer}</h2>
              <p className="mt-0.5 text-sm text-muted">
                {scope} Every figure is in wins, and the parts add up to WAR. ± is the 95% margin.
              </p>
            </div>
            <BoardTable
              {...pageOf(board, shaded, { page: filters.page, limit: RATED_PAGE_SIZE })}
              label="Leaderboard of players"
              heading="Player"
              columns={columns}
              shaded={shaded}
              margins={["war"]}
              sortedBy={board}
              hrefOf={hrefOf}
              detailOf={playerDetail}
              csvHref={csvHrefOf(
                `/${league.id}/war`,
                season,
                { sort: board.sort, order: board.order },
                { to, span, position, team },
              )}
            />
            <div className="mt-4 space-y-3">
              <ShadeKey among={formatCount(rows.length, "player")} />
              <WarNote league={league.id} coverage={board.coverage} />
            </div>
          </div>
        ) : (
          <EmptyState title="No player matches these filters">{scope}</EmptyState>
        )}
      </div>
      {leader && (
        <Section
          title="How sure, and from what"
          more={{ href: `/${league.id}/validation/war`, label: "Should you believe WAR?" }}
        >
          <Columns>
            <IntervalFigure
              id="war-leaders"
              title={`${leader.name} adds the most wins`}
              subtitle={scope}
              note="Lines show the likely range (95%): where two overlap a lot, their order is a toss-up."
              label="The highest WAR with its intervals"
              rows={rows.slice(0, LEADERS).flatMap((row) => {
                const interval = intervalOf(row, "war");
                return interval ? { ...interval, label: row.name, href: hrefOf(row) } : [];
              })}
              x={{ label: "Wins above replacement", format: "decimal1", zero: true }}
            />
            {skaters.length > 0 && (
              <Figure
                id="war-sources"
                title="Who creates the chances, and who finishes them"
                subtitle={scope}
              >
                <RatedScatter
                  rows={skaters}
                  hrefOf={hrefOf}
                  tagOf={(row) => players.get(row.id)?.lastName ?? row.name}
                  label="Each skater's wins from even-strength offence and from finishing"
                  x={{
                    metric: "war_ev_offence",
                    label: "Wins from even-strength offence",
                    format: "decimal1",
                  }}
                  y={{ metric: "war_finishing", label: "Wins from finishing", format: "decimal1" }}
                  references={[{ x: 0 }, { y: 0 }]}
                />
              </Figure>
            )}
          </Columns>
        </Section>
      )}
    </>
  );
  return { season, to, answer, body };
}
