import { UrlChips } from "#components/controls/url-chips.tsx";
import { EmptyState } from "#components/layout/empty-state.tsx";
import { Link } from "#components/layout/link.tsx";
import { Note } from "#components/layout/note.tsx";
import type { Board, BoardRow } from "#lib/boards/board.ts";
import { metricsFor } from "#lib/boards/catalogue.ts";
import { filterParams } from "#lib/boards/filters.ts";
import { presetsFor } from "#lib/boards/presets.ts";
import { formatCount } from "#lib/format/format.ts";
import type { League } from "#lib/hockey/league.ts";
import { BoardTable, ShadeKey } from "./board-table.tsx";
import { describeLeader, describeScope, listLabels, SUBJECT_WORDS, subjectHref } from "./board-words.ts";
import { ColumnPicker } from "./column-picker.tsx";
import { CoverageNote } from "./coverage-note.tsx";
import { SplitsNote } from "./splits-note.tsx";
import { BlankNote, RatingsDateNote, UnrecordedNote } from "./unrecorded-note.tsx";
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
  const usual = metricsFor(subject, league).filter(({ needsShifts }) => board.hasShifts || !needsShifts);
  const offered = [...usual, ...columns.filter(({ id }) => !usual.some((metric) => metric.id === id))];
  const shown = columns.map(({ id }) => id);
  const sortedBy = columns.find(({ id }) => id === filters.sort);
  // Shading every column would hide the story, so plain counts are left alone.
  // So is a player's total against, which would mark down whoever plays most.
  const growsWithPlay = subject !== "teams" && filters.rate === "totals";
  const shaded = columns.filter(
    ({ format, good, per60 }) =>
      format !== "integer" && good !== "neither" && !(growsWithPlay && per60 && good === "low"),
  );
  const leagueCounted = columns.filter(({ id, group }) => group === "special" && /goals|points|pct/.test(id));
  const download = filterParams({
    ...filters,
    columns: shown,
    minSample: board.sample ? filters.minSample : undefined,
    page: undefined,
    limit: undefined,
  });
  const chancesAlone = filterParams({
    ...filters,
    variant: "unadjusted",
    minToi: filters.minToi || undefined,
    minSample: filters.minSample || undefined,
    page: undefined,
  });

  return (
    <>
      <div className="border-t pt-4">
        <UrlChips
          name="preset"
          label="Columns"
          value={filters.columns ? "" : filters.preset}
          options={presetsFor(subject, board.hasShifts, filters.strength).map(({ id, label }) => ({
            value: id,
            label,
          }))}
          clears={["columns", "sort", "order", "minSample"]}
        >
          <ColumnPicker
            offered={offered.map(({ id, name, group }) => ({ id, name, group }))}
            shown={shown}
            sort={filters.sort}
          />
        </UrlChips>
      </div>
      <div className="mt-6 mb-3" aria-live="polite">
        {/* A phone has this above the filters. */}
        <h2 className="font-serif text-lg font-semibold max-sm:sr-only">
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
        <div className="mt-3 empty:hidden">
          <BlankNote columns={columns} blanks={board.blanks} />
          <RatingsDateNote rows={board.rows} to={filters.to} />
        </div>
      </div>
      {total === 0 ? (
        <EmptyState title={`No ${subject} match these filters`}>
          {board.coverage.games === 0
            ? "No games fall within them. "
            : "Nobody who fits them played enough in these games. "}
          <Link href={`/${league.id}/${subject}`} className="link">
            Start again
          </Link>
        </EmptyState>
      ) : (
        <>
          <BoardTable
            label={`${words.title} leaderboard`}
            fitsPage={columns.length <= COLUMNS_THAT_FIT}
            heading={words.heading}
            columns={columns}
            shaded={shaded}
            rows={board.rows}
            sortedBy={filters}
            hrefOf={(row) => subjectHref(league.id, board, row)}
            detailOf={(row) => detailOf(row, subject)}
            paging={{ page: filters.page, size: filters.limit, total }}
            csvHref={`/api/v1/${league.id}/${subject}?${download}&format=csv`}
          />
          <div className="mt-4 space-y-4">
            {shaded.length > 0 && <ShadeKey among={formatCount(total, words.one)} />}
            <SplitsNote filters={filters} />
            <UnrecordedNote league={league} columns={columns} firstDate={board.coverage.firstDate} />
            {["pp", "pk"].includes(filters.strength) && leagueCounted.length > 0 && (
              <Note>
                A goal with a goalie pulled counts toward {listLabels(leagueCounted)}, as it does for the
                league. The other columns leave out play with an empty net.
              </Note>
            )}
            {subject === "skaters" && <CoverageNote {...board.coverage} />}
          </div>
        </>
      )}
    </>
  );
}
