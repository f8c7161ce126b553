import { sum } from "d3-array";
import { COLORS } from "#components/charts/colors.ts";
import { IntervalFigure } from "#components/figure/chart-figures.tsx";
import { playerHref } from "#components/layout/addresses.ts";
import type { Column } from "#components/table/columns.ts";
import { DataTable } from "#components/table/data-table.tsx";
import { formatCount } from "#lib/format/format.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";
import type { Comparable } from "#lib/ratings/projections/comparables.ts";
import type { PlayerWar } from "#lib/ratings/war/player-war.ts";
import { estimateOf } from "#lib/stats/estimate.ts";
import { formatWins } from "./value-words.ts";

export function CareerFigure({ name, seasons }: { name: string; seasons: readonly PlayerWar[] }) {
  return (
    <IntervalFigure
      id="career-war"
      title={`${name} has been worth ${formatWins(sum(seasons, ({ war }) => war))} wins in ${formatCount(seasons.length, "season")}`}
      subtitle="Wins above replacement in each regular season"
      note="Lines show the likely range (95%)."
      label={`${name}: WAR by season`}
      x={{ label: "Wins above replacement", format: "decimal1" }}
      references={[{ x: 0 }]}
      rows={seasons.toReversed().map(({ season, war, error }) => ({
        label: seasonLabel(season),
        ...estimateOf(war, error),
        color: war < 0 ? COLORS.low : COLORS.high,
      }))}
    />
  );
}

/** Earlier players like this one, with what they did a season later. */
export function ComparablesTable({
  league,
  name,
  season,
  rows,
}: {
  league: LeagueId;
  name: string;
  season: Season;
  rows: readonly (Comparable & { name: string })[];
}) {
  const hasPoints = rows.some(({ totals }) => totals.points !== null);
  const andNext = (id: string, label: string, format: Column["format"]): Column[] => [
    { id, label, format },
    { id: `next_${id}`, label: `Next ${label}`, format },
  ];
  return (
    <div className="min-w-0">
      <h3 className="font-serif text-lg font-semibold">
        The closest earlier players, and what they did next
      </h3>
      <p className="mt-0.5 mb-4 text-sm text-muted">
        Like {name} in {seasonLabel(season)}, by age, position and record. The nearest is first.
      </p>
      <DataTable
        id="comparables"
        label="Comparable players, in their season and the next"
        columns={[
          {
            id: "name",
            label: "Player",
            href: playerHref(league, "{id}", "season={season}"),
            detail: "season",
          },
          ...andNext("war", "WAR", "decimal1"),
          ...(hasPoints ? andNext("points", "P", "integer") : []),
          ...andNext("games", "GP", "integer"),
        ]}
        rows={rows.map(({ playerId: id, name, season, totals: { games, points, war }, next }) => ({
          ...{ id, name, season: seasonLabel(season), games, points, war },
          ...{ next_games: next?.games ?? 0, next_points: next?.points, next_war: next?.war },
        }))}
      />
    </div>
  );
}
