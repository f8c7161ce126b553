import { divergingColor } from "#components/charts/colors.ts";
import { IntervalFigure } from "#components/figure/chart-figures.tsx";
import { Columns, Section } from "#components/layout/section.tsx";
import { StatTile, StatTiles } from "#components/layout/stat-tile.tsx";
import { DataTable } from "#components/table/data-table.tsx";
import { metricIds, type RatingId, ratingFormula } from "#lib/boards/catalogue.ts";
import { HEADLINE_RATINGS, type PlayerRatings } from "#lib/boards/player-ratings.ts";
import { formatDate, formatNumber } from "#lib/format/format.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { intervalOf, marginOf } from "./margin.ts";
import { ShiftCoverage } from "./shift-coverage.tsx";
import { TeammatesSection } from "./teammates-section.tsx";

const metricOf = (id: RatingId) => ratingFormula(id).metric;
type Captions = Partial<Record<RatingId, string>>;
const IMPACTS = {
  rapm_off: "5v5 offence",
  rapm_def: "5v5 defence",
  rapm_pp: "Power play",
  rapm_pk: "Penalty kill",
} satisfies Captions;
const NET_PARTS = {
  net_5v5_off: "5v5 offence",
  net_pp: "Power play",
  net_5v5_def: "5v5 defence",
  net_pace: "Pace allowance",
  net_pk: "Penalty kill",
} satisfies Captions;
const HISTORY = metricIds("toi_5v5 rapm rapm_off rapm_def rapm_pp rapm_pk net_rating xgax wpax");

function ImpactFigure({ season, one, three }: PlayerRatings) {
  const [first] = three.seasons;
  const spans = [
    { row: one, series: seasonLabel(season) },
    ...(first < season ? [{ row: three, series: `Since ${seasonLabel(first)}` }] : []),
  ];
  const { low = 0, high = 0 } = intervalOf(one, "rapm") ?? {};
  const verdict =
    low > 0
      ? "is clearly above average"
      : high < 0
        ? "is clearly below average"
        : "is too close to average to call";
  return (
    <IntervalFigure
      id="impact"
      title={`In ${seasonLabel(season)}, ${one.name}'s 5v5 impact ${verdict}`}
      subtitle="RAPM: the difference made to chances, after allowing for teammates, opponents, score and zone starts"
      note="Lines show the likely range (95%). Higher is better at both ends."
      label="RAPM by situation, with intervals"
      x={{ label: "xG per 60 minutes, above average", format: "signed2" }}
      references={[{ x: 0 }]}
      rows={Object.entries(IMPACTS).flatMap(([id, label]) =>
        spans.flatMap(({ row, series }) => {
          const interval = intervalOf(row, id);
          return interval ? { label, series, ...interval } : [];
        }),
      )}
    />
  );
}

export function NetRatingFigure({ season, one }: Pick<PlayerRatings, "season" | "one">) {
  const margin = marginOf(one, "net_rating", "signed1");
  return (
    <IntervalFigure
      id="net-rating"
      title={`Where ${one.name}'s Net Rating of ${formatNumber(one.values.net_rating, "signed1")} ${margin ? `(${margin}) ` : ""}came from`}
      subtitle={`Goals above an average ${one.position === "D" ? "defender" : "forward"} in the same minutes, ${seasonLabel(season)}`}
      note="Net Rating makes no allowance for teammates or opponents. ± is how far luck could have moved it."
      label="Net Rating by part"
      mark="bar"
      x={{ label: "Goals", format: "signed1" }}
      rows={Object.entries(NET_PARTS).map(([id, label]) => {
        const value = one.values[id] ?? 0;
        return { label, value, color: divergingColor(value < 0 ? -1 : 1) };
      })}
    />
  );
}

/** A skater's ratings with their error bars, then their play with and without each teammate. */
export function PlayerRatingSections({ league, ratings }: { league: LeagueId; ratings: PlayerRatings }) {
  const { season, one, percentiles, history } = ratings;
  const peers = one.position === "D" ? "defenders" : "forwards";
  return (
    <>
      <Section
        id="ratings"
        title="Impact"
        lede={`What changed when ${one.name} was on the ice, in the ${seasonLabel(season)} regular season, to ${formatDate(ratings.date)}.`}
        more={{ href: `/${league}/ratings?season=${seasonLabel(season)}`, label: "All ratings" }}
      >
        <StatTiles>
          {HEADLINE_RATINGS.map(({ id, label }) => (
            <StatTile
              key={id}
              label={label}
              value={formatNumber(one.values[id], metricOf(id).format)}
              detail={
                typeof percentiles?.[id] === "number"
                  ? `Ahead of ${Math.min(99, percentiles[id])}% of regular ${peers}`
                  : "Too few minutes to rank"
              }
            />
          ))}
        </StatTiles>
        <Columns>
          <ImpactFigure {...ratings} />
          <NetRatingFigure {...ratings} />
        </Columns>
        {history.length > 1 && (
          <DataTable
            id="ratings"
            label={`${one.name}'s ratings by season`}
            columns={[{ id: "season", label: "Season", detail: "team" }, ...HISTORY.map(metricOf)]}
            rows={history.toReversed().map((row) => ({
              season: seasonLabel(row.season),
              team: row.teams.join("/"),
              highlight: row.season === season,
              ...Object.fromEntries(HISTORY.map((id) => [id, row.values[id]])),
            }))}
          />
        )}
        <div className="space-y-3">
          <ShiftCoverage coverage={ratings.coverage} />
        </div>
      </Section>
      <TeammatesSection league={league} ratings={ratings} />
    </>
  );
}
