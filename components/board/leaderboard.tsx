import { UrlChips } from "#components/controls/url-chips.tsx";
import { EmptyState } from "#components/layout/empty-state.tsx";
import { Link } from "#components/layout/link.tsx";
import { columnOf } from "#components/table/columns.ts";
import { ServerTable } from "#components/table/server-table.tsx";
import type { League } from "#lib/hockey/league.ts";
import type { Board, BoardRow } from "#lib/metrics/board.ts";
import { metricsFor } from "#lib/metrics/catalogue.ts";
import { filterParams } from "#lib/metrics/filters.ts";
import { formatCount } from "#lib/metrics/format.ts";
import { presetsFor } from "#lib/metrics/presets.ts";
import { describeLeader, describeScope, SUBJECT_WORDS, subjectHref } from "./board-words.ts";
import { ColumnPicker } from "./column-picker.tsx";
import { CoverageNote } from "./coverage-note.tsx";
import { UnrecordedNote } from "./unrecorded-note.tsx";
import { XgKey } from "./xg-key.tsx";

/** As many columns as always fit beside a name on a wide screen. */
const COLUMNS_THAT_FIT = 11;

/** Past this many teams, a row says how many and leaves their names to the player's page. */
const TEAMS_NAMED = 3;

function detailOf({ position, teams }: BoardRow, subject: Board["subject"]): string | null {
  if (subject === "teams") return null;
  const clubs = teams.length > TEAMS_NAMED ? formatCount(teams.length, "team") : teams.join("/");
  return subject === "skaters" ? `${clubs}\u00a0·\u00a0${position}` : clubs;
}

/** The choice of columns, the answer in a sentence, and the table. */
export function Leaderboard({ league, board }: { league: League; board: Board }) {
  const { subject, filters, columns, total } = board;
  const words = SUBJECT_WORDS[subject];
  const offered = metricsFor(subject, league).filter(({ needsShifts }) => board.hasShifts || !needsShifts);
  const shown = columns.map(({ id }) => id);
  const sortedBy = columns.find(({ id }) => id === filters.sort);
  // Shading every column would hide the story, so plain counts are left alone.
  // So is a player's total against, which would mark down whoever plays most.
  const growsWithPlay = subject !== "teams" && filters.rate === "totals";
  const shaded = columns.filter(
    ({ format, good, per60 }) =>
      format !== "integer" && good !== "neither" && !(growsWithPlay && per60 && good === "low"),
  );
  const download = filterParams({ ...filters, columns: shown, page: undefined, limit: undefined });
  const chancesAlone = filterParams({
    ...filters,
    variant: "unadjusted",
    minToi: filters.minToi || undefined,
    page: undefined,
  });

  return (
    <>
      <div className="border-t pt-4">
        <UrlChips
          name="preset"
          label="Columns"
          value={filters.columns ? "" : filters.preset}
          options={presetsFor(subject, board.hasShifts).map(({ id, label }) => ({ value: id, label }))}
          clears={["columns", "sort", "order"]}
        >
          <ColumnPicker
            offered={offered.map(({ id, name, group }) => ({ id, name, group }))}
            shown={shown}
            sort={filters.sort}
          />
        </UrlChips>
      </div>
      <div className="mt-6 mb-3" aria-live="polite">
        <h2 className="font-serif text-lg font-semibold">
          {describeLeader(board) ?? formatCount(total, words.one)}
        </h2>
        <p className="mt-0.5 text-sm text-muted">
          {describeScope(board)} {sortedBy && `${sortedBy.label}: ${sortedBy.definition}`}
        </p>
        <XgKey columns={columns} variant={filters.variant}>
          {filters.variant !== "unadjusted" && subject !== "goalies" && (
            <Link href={`/${league.id}/${subject}?${chancesAlone}`} className="link">
              Rate the chances alone
            </Link>
          )}
        </XgKey>
      </div>
      {total === 0 ? (
        <EmptyState title={`No ${subject} match these filters`}>
          {board.coverage.games === 0
            ? "No games fall within them. "
            : "Nobody played enough in these games. "}
          <Link href={`/${league.id}/${subject}`} className="link">
            Start again
          </Link>
        </EmptyState>
      ) : (
        <>
          <ServerTable
            label={`${words.title} leaderboard`}
            fitsPage={columns.length <= COLUMNS_THAT_FIT}
            columns={[
              { id: "name", label: words.heading, href: "{href}", detail: "detail" },
              ...columns.map(columnOf),
            ]}
            rows={board.rows.map((row) => ({
              key: row.key,
              rank: row.rank,
              cells: {
                ...row.values,
                name: row.name,
                detail: detailOf(row, subject),
                href: subjectHref(league.id, board, row),
              },
              percentiles: Object.fromEntries(shaded.map(({ id }) => [id, row.percentiles[id]])),
            }))}
            sort={{ id: filters.sort, desc: filters.order === "desc" }}
            paging={{ page: filters.page, size: filters.limit, total }}
            csvHref={`/api/v1/${league.id}/${subject}?${download}&format=csv`}
          />
          <div className="mt-4 space-y-4">
            {shaded.length > 0 && <ShadeKey among={formatCount(total, words.one)} />}
            <UnrecordedNote league={league} columns={columns} firstDate={board.coverage.firstDate} />
            {subject === "skaters" && <CoverageNote {...board.coverage} />}
          </div>
        </>
      )}
    </>
  );
}

export function ShadeKey({ among }: { among: string }) {
  return (
    <p className="flex flex-wrap items-center gap-x-2 text-xs text-muted">
      Worst
      <span className="flex">
        {[-3, -2, -1, 0, 1, 2, 3].map((shade) => (
          <span key={shade} data-shade={shade} className="h-2.5 w-4" />
        ))}
      </span>
      <span className="mr-2">Best</span>
      <span>Shades mark the outer quarter, tenth and 3% of these {among}.</span>
    </p>
  );
}
