import { Link } from "#components/layout/link.tsx";
import { formatSimulated, type SeriesOdds } from "#lib/forecasts/season/odds.ts";
import { type PlayoffRound, winsNeeded } from "#lib/hockey/standings/format.ts";
import { seriesScoreWords } from "#lib/hockey/standings/series-words.ts";
import type { Clubs } from "./clubs.ts";

interface Series extends SeriesOdds {
  /** The `chance` before its first game. */
  opening?: number;
}

interface Props {
  rounds: readonly PlayoffRound[];
  series: readonly Series[];
  clubs: Clubs;
}

/** A column for each round on a wide screen, and one round under another on a phone. */
export function Bracket({ rounds, series, clubs }: Props) {
  return (
    <div className="grid gap-x-6 gap-y-8 font-sans lg:auto-cols-fr lg:grid-flow-col">
      {rounds.map((round, at) => (
        <section key={round.name} className="flex min-w-0 flex-col">
          <h2 className="flex items-baseline justify-between gap-2 border-b border-ink pb-1 font-serif text-lg font-semibold">
            {round.name}
            <span className="font-sans text-xs font-normal whitespace-nowrap text-muted">
              Best of {round.venues.length}
            </span>
          </h2>
          <ol className="mt-3 grid grow items-center gap-3 sm:max-lg:grid-cols-2 lg:auto-rows-fr">
            {series
              .filter((one) => one.round === at)
              .map((one) => (
                <SeriesCard key={one.highId} series={one} needed={winsNeeded(round)} clubs={clubs} />
              ))}
          </ol>
        </section>
      ))}
    </div>
  );
}

function SeriesCard({ series, needed, clubs }: { series: Series; needed: number; clubs: Clubs }) {
  const { highId, lowId, highWins, lowWins, chance, opening, isSet } = series;
  const sides = [
    { ...clubs[highId], wins: highWins, chance, opening },
    {
      ...clubs[lowId],
      wins: lowWins,
      chance: 1 - chance,
      opening: opening === undefined ? undefined : 1 - opening,
    },
  ];
  const [ahead, behind] = lowWins > highWins ? sides.toReversed() : sides;
  const isOver = ahead.wins >= needed;
  function status() {
    if (!isSet) return "Projected: the odds if they meet";
    if (ahead.wins === 0) return `${ahead.name} have home ice`;
    const state = seriesScoreWords(ahead.name, ahead.wins, behind.wins, isOver);
    if (ahead.opening === undefined) return state;
    return `${state}\n${ahead.wins === behind.wins ? ahead.name : "They"} began at ${formatSimulated(ahead.opening)}`;
  }
  return (
    <li className={`min-w-0 rounded border px-3 py-2 ${isSet ? "bg-raised" : "border-dashed border-faint"}`}>
      {sides.map((side) => (
        <p
          key={side.fullName}
          className={`flex items-center gap-2 py-0.5 text-sm tabular-nums ${(isOver ? side === ahead : side.chance > 0.5) ? "font-semibold" : isOver ? "text-muted" : ""}`}
        >
          <span className="mr-auto truncate">
            {side.href ? (
              <Link href={side.href} className="quiet-link">
                {side.name}
              </Link>
            ) : (
              side.name
            )}
          </span>
          {!isOver && (
            <>
              <span aria-hidden className="h-1.5 w-16 shrink-0 rounded-full bg-rule lg:w-12">
                <span
                  className="block h-full rounded-full bg-accent"
                  style={{ width: `${Math.round(100 * side.chance)}%` }}
                />
              </span>
              <span className="w-10 shrink-0 text-right">
                {formatSimulated(side.chance)}
                <span className="sr-only"> to win the series</span>
              </span>
            </>
          )}
          {ahead.wins > 0 && (
            <span className="w-6 shrink-0 rounded bg-wash text-center">
              {side.wins}
              <span className="sr-only"> won</span>
            </span>
          )}
        </p>
      ))}
      <p className="mt-0.5 text-xs whitespace-pre-line text-muted">{status()}</p>
    </li>
  );
}
