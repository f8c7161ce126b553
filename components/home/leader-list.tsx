import { max } from "d3-array";
import { boardHref, subjectHref } from "#components/board/board-words.ts";
import { Link } from "#components/layout/link.tsx";
import type { Board } from "#lib/boards/board.ts";
import { formatNumber } from "#lib/format/format.ts";
import type { LeagueId } from "#lib/hockey/league.ts";

interface Props {
  league: LeagueId;
  title: string;
  /** What the figure is, with no jargon. */
  measure: string;
  board: Board;
}

/** The top of a leaderboard, with bars, under a heading that leads to the rest of it. */
export function LeaderList({ league, title, measure, board }: Props) {
  const { sort } = board.filters;
  const format = board.columns.find(({ id }) => id === sort)?.format;
  const longest = max(board.rows, ({ values }) => values[sort] ?? 0) || 1;
  return (
    <div>
      <h3 className="font-serif text-lg font-semibold">
        <Link href={boardHref(league, board)} className="quiet-link">
          {title}
          <span aria-hidden className="text-accent">
            &nbsp;›
          </span>
        </Link>
      </h3>
      <p className="mb-2 text-xs text-muted">{measure}</p>
      <ol className="text-sm">
        {board.rows.map((row) => (
          <li
            key={row.key}
            className={`grid grid-cols-[1fr_3.5rem_3.25rem] items-center gap-2 border-t py-1.5 md:max-lg:grid-cols-[1fr_0_auto] ${row.rank === 1 ? "font-semibold" : ""}`}
          >
            <span className="min-w-0 wrap-break-word">
              <Link href={subjectHref(league, board, row)} className="quiet-link">
                {row.name}
              </Link>{" "}
              {board.subject !== "teams" && (
                <small className="text-xs font-normal text-muted">{row.teams.at(-1)}</small>
              )}
            </span>
            <span
              className="h-2 bg-accent/70"
              style={{ width: `${Math.round((100 * Math.max(0, row.values[sort] ?? 0)) / longest)}%` }}
            />
            <span className="text-right tabular-nums">{formatNumber(row.values[sort], format)}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}
