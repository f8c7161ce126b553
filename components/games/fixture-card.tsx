import { gameHref } from "#components/layout/addresses.ts";
import { Link } from "#components/layout/link.tsx";
import { formatDate, formatEasternTime } from "#lib/format/format.ts";
import type { Fixture } from "#lib/hockey/fixture.ts";
import type { Team } from "#lib/hockey/game.ts";
import type { LeagueId } from "#lib/hockey/league.ts";

export interface ForecastFixture extends Fixture {
  /** The home team's chance, as known that morning. Null until it is forecast. */
  homeWin: number | null;
}

/** Games to come, with each side's chance as a bar. The visitors come first. */
export function FixtureCards({ league, games }: { league: LeagueId; games: readonly ForecastFixture[] }) {
  return (
    <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(19rem,100%),1fr))] gap-3">
      {games.map(({ id, date, startTime, type, status, home, away, homeWin }) => {
        // Rounded first, so that the two chances add up to 100%.
        const percent = homeWin === null ? null : Math.round(100 * homeWin);
        const card = (
          <>
            <p className="mb-1.5 flex justify-between gap-2 text-xs text-muted">
              <span>
                {formatDate(date, "day")}
                {startTime && status !== "postponed" && ` · ${formatEasternTime(startTime)}`}
                {type === "playoffs" && " · Playoffs"}
              </span>
              {status === "postponed" && <span className="font-medium text-warn">Postponed</span>}
              {status === "if_necessary" && <span>If needed</span>}
            </p>
            <SideLine team={away} percent={percent === null ? null : 100 - percent} />
            <SideLine team={home} percent={percent} />
          </>
        );
        const look = "block rounded border border-dashed px-4 py-3";
        return (
          <li key={id}>
            {home && away ? (
              <Link href={gameHref(league, id)} className={`${look} border-faint hover:border-accent`}>
                {card}
              </Link>
            ) : (
              <div className={look}>{card}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function SideLine({ team, percent }: { team: Team | null; percent: number | null }) {
  const isFavourite = percent !== null && percent > 50;
  return (
    <p
      className={`grid grid-cols-[7.5rem_1fr_2.5rem] items-center gap-x-2 py-0.5 text-sm ${isFavourite ? "font-semibold" : ""}`}
    >
      <span className="wrap-break-word">{team?.name ?? "To be decided"}</span>
      {percent !== null && (
        <>
          <span
            className={`h-2 ${isFavourite ? "bg-accent" : "bg-faint"}`}
            style={{ width: `${percent}%` }}
          />
          <span className="text-right tabular-nums">{percent}%</span>
        </>
      )}
    </p>
  );
}
