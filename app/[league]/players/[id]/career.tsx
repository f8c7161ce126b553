import { Columns, Section } from "#components/layout/section.tsx";
import { StatTile, StatTiles } from "#components/layout/stat-tile.tsx";
import { CareerFigure, ComparablesTable } from "#components/player/career.tsx";
import { metricIds } from "#lib/boards/catalogue.ts";
import { describeGaps, describeSpan } from "#lib/boards/scope-words.ts";
import type { Player } from "#lib/db/boards/profile.ts";
import { queryTotals } from "#lib/db/boards/splits.ts";
import { queryComparables } from "#lib/db/projections/queries.ts";
import { type LeagueView, seasonsBegunBy } from "#lib/db/published.ts";
import { queryWarHistory } from "#lib/db/ratings/war.ts";
import { formatDate, formatNumber } from "#lib/format/format.ts";
import type { Played } from "./load.ts";

const CAREER_TOTALS = {
  skaters: metricIds("gp goals assists points ixg gax"),
  goalies: metricIds("gp wins shutouts sv_pct gaa gsax"),
};

/** Every regular season loaded, whatever the page's filters, but for its last day. */
export async function careerSection(
  view: LeagueView,
  { id, subject, lastName }: Player,
  { profile, value }: Played,
) {
  const { season, to } = profile.filters;
  const [totals, seasons, comparables] = await Promise.all([
    queryTotals(view, subject, { season: "all", to, playerIds: [id], columns: CAREER_TOTALS[subject] }),
    queryWarHistory(view, id, to),
    value?.next ? queryComparables(view, id, season) : [],
  ]);
  const [row] = totals.rows;
  if (!row) return null;
  const loaded = seasonsBegunBy(view.snapshot, to);
  return (
    <Section
      id="career"
      title="Career"
      lede={`Only the regular seasons loaded here: ${describeSpan(loaded)}${describeGaps(loaded)}${to ? `, to ${formatDate(to)}` : ""}.`}
    >
      <StatTiles>
        {totals.columns.map((metric) => (
          <StatTile
            key={metric.id}
            label={metric.name}
            value={formatNumber(row.values[metric.id], metric.format)}
          />
        ))}
      </StatTiles>
      <Columns>
        {seasons.length > 0 && <CareerFigure name={lastName} seasons={seasons} />}
        {comparables.length > 0 && (
          <ComparablesTable league={view.league.id} name={lastName} season={season} rows={comparables} />
        )}
      </Columns>
    </Section>
  );
}
