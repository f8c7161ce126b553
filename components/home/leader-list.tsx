import { max } from "d3-array";
import { boardHref, subjectHref } from "#components/board/board-words.ts";
import { Link } from "#components/layout/link.tsx";
import type { Board } from "#lib/boards/board.ts";
import { formatNumber, type NumberFormat } from "#lib/format/format.ts";
import type { LeagueId } from "#lib/hockey/league.ts";

interface Heading {
  title: string;
  /** What the figure is, with no jargon. */
  measure: string;
}

interface Props extends Heading {
  href: string;
  format?: NumberFormat;
  leaders: readonly { name: string; href: string; team?: string; rank: number; value: number | null }[];
}

/** The best few players, with bars, under a heading that leads to the rest of them. */
export function LeaderList({ title, measure, href, format, leaders }: Props) {
  const longest = max(leaders, ({ value }) => value ?? 0) || 1;
  return (
    <div>
      <h3 className="font-serif text-lg font-semibold">
        <Link href={href} className="quiet-link">
          {title}
          <span aria-hidden className="text-accent">
            &nbsp;›
          </span>
        </Link>
      </h3>
      <p className="mb-2 text-xs text-muted">{measure}</p>
      <ol className="text-sm">
        {leaders.map(({ name, href, team, rank, value }) => (
          <li
            key={href}
            className={`grid grid-cols-[1fr_3.5rem_3.25rem] items-center gap-2 border-t py-1.5 md:max-lg:grid-cols-[1fr_0_auto] ${rank === 1 ? "font-semibold" : ""}`}
          >
            <span className="min-w-0 wrap-break-word">
              <Link href={href} className="quiet-link">
                {name}
              </Link>{" "}
              <small className="text-xs font-normal text-muted">{team}</small>
            </span>
            <span
              className="h-2 bg-accent/70"
              style={{ width: `${Math.round((100 * Math.max(0, value ?? 0)) / longest)}%` }}
            />
            <span className="text-right tabular-nums">{formatNumber(value, format)}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}

export function BoardLeaders({ league, board, ...heading }: Heading & { league: LeagueId; board: Board }) {
  const { sort } = board.filters;
  return (
    <LeaderList
      {...heading}
      href={boardHref(league, board)}
      format={board.columns.find(({ id }) => id === sort)?.format}
      leaders={board.rows.map((row) => ({
        name: row.name,
        href: subjectHref(league, board, row),
        team: row.teams.at(-1),
        rank: row.rank,
        value: row.values[sort],
      }))}
    />
  );
}
