import { max } from "d3-array";
import { gameHref } from "#components/layout/addresses.ts";
import { Link } from "#components/layout/link.tsx";
import { formatDate, formatNumber } from "#lib/format/format.ts";
import type { Ending } from "#lib/hockey/game.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import { winnerOf } from "#lib/totals/deserved.ts";
import type { GameSummary, SideSummary } from "#lib/totals/game-summary.ts";

const ENDINGS: Record<Ending, string> = { regulation: "", overtime: " · OT", shootout: " · SO" };

interface Props {
  league: LeagueId;
  games: readonly GameSummary[];
  /** The ids of games that the deserving side lost. */
  upsets: readonly number[];
  /** Every game on the page, when these are only some of them. */
  among?: readonly GameSummary[];
  withYear?: boolean;
}

/** Scores with each side's expected goals as bars, all on one scale. The visitors come first. */
export function GameCards({ league, games, upsets, among = games, withYear }: Props) {
  const scale = max(among, ({ home, away }) => Math.max(home.xg, away.xg)) || 1;
  return (
    <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(19rem,100%),1fr))] gap-3">
      {games.map(({ id, date, ending, series, home, away }) => {
        const winner = winnerOf({ home, away });
        return (
          <li key={id}>
            <Link
              href={gameHref(league, id)}
              className="block h-full rounded border bg-raised px-4 py-3 hover:border-accent"
            >
              <p className="mb-1.5 flex justify-between gap-2 text-xs text-muted">
                <span>
                  {formatDate(date, withYear ? "full" : "day")}
                  {ENDINGS[ending]}
                </span>
                {upsets.includes(id) && (
                  <span className="font-medium text-series-2">Against the run of play</span>
                )}
              </p>
              <SideLine side={away} won={winner === "away"} ahead={away.xg > home.xg} scale={scale} />
              <SideLine side={home} won={winner === "home"} ahead={home.xg > away.xg} scale={scale} />
              {series && <p className="mt-1.5 text-xs text-muted">{series.join(" · ")}</p>}
            </Link>
          </li>
        );
      })}
    </ul>
  );
}

function SideLine({
  side,
  won,
  ahead,
  scale,
}: {
  side: SideSummary;
  won: boolean;
  ahead: boolean;
  scale: number;
}) {
  return (
    <p
      className={`grid grid-cols-[7.5rem_1.5rem_1fr_auto] items-center gap-x-2 py-0.5 ${won ? "font-semibold" : "text-muted"}`}
    >
      <span className="text-sm wrap-break-word">{side.name}</span>
      <span className="tabular-nums">{side.score}</span>
      <span
        className={`h-2 ${ahead ? "bg-accent" : "bg-faint"}`}
        style={{ width: `${Math.round((100 * side.xg) / scale)}%` }}
      />
      <span className="text-xs font-normal text-muted tabular-nums">
        {formatNumber(side.xg, "decimal1")} xG
      </span>
    </p>
  );
}
