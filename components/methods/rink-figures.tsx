import { greatest, groups } from "d3-array";
import { COLORS } from "#components/charts/colors.ts";
import { SeasonSelect } from "#components/controls/hockey-selects.tsx";
import { IntervalFigure } from "#components/figure/chart-figures.tsx";
import { DataTable } from "#components/table/data-table.tsx";
import { estimateCells, estimateColumn } from "#components/validation/columns.ts";
import { formatNumber } from "#lib/format/format.ts";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";
import type { RinkReport, RinkSeason } from "#lib/validation/methods/rink-study.ts";
import { listSeasons } from "#lib/validation/words.ts";
import { lossVerdict, spreadVerdict } from "./findings.ts";

const BEFORE = { series: "As recorded", color: COLORS.low };
const AFTER = { series: "After the map", color: COLORS.high };

export function ArenaFigure({ shown, seasons }: { shown: RinkSeason; seasons: readonly Season[] }) {
  const { season, mapped, arenas, distance } = shown;
  const { arena, before } = greatest(arenas, (one) => Math.abs(one.before.value)) ?? arenas[0];
  return (
    <>
      <p>
        In {seasonLabel(season)} {spreadVerdict(distance, mapped)}
      </p>
      <IntervalFigure
        id="arena"
        title={`At ${arena}, visitors' shots were recorded ${formatNumber(Math.abs(before.value), "decimal1")} ft ${before.value < 0 ? "closer" : "farther out"} than the league's`}
        subtitle={`Average distance of visitors' shots in each building, compared with the league's, ${seasonLabel(season)}`}
        note="Lines show the likely range (95%)."
        aside={
          <div className="max-w-40">
            <SeasonSelect seasons={seasons} value={season} />
          </div>
        }
        label="Each arena's bias in shot distance"
        x={{ label: "Feet farther out than the league", format: "signed1" }}
        references={[{ x: 0 }]}
        rows={arenas.flatMap((one) => [
          { label: one.arena, ...BEFORE, ...one.before },
          ...(mapped ? [{ label: one.arena, ...AFTER, ...one.after }] : []),
        ])}
      />
    </>
  );
}

function Outcome({ mapped }: { mapped: readonly RinkSeason[] }) {
  const narrowed = (measure: "distance" | "scoring") =>
    mapped.filter((one) => one[measure].after.observed < one[measure].before.observed).length;
  const losses = groups(mapped, ({ logLoss }) => logLoss && lossVerdict(logLoss));
  return (
    <p>
      The map narrowed the spread of distances in {narrowed("distance")} of {mapped.length} mapped{" "}
      {mapped.length === 1 ? "season" : "seasons"}, and the spread of goals over xG in {narrowed("scoring")}.
      By log loss, mapped shots were valued{" "}
      {losses.map(([verdict, own]) => `${verdict} in ${listSeasons(own)}`).join("; ")}.
    </p>
  );
}

export function SpreadFigures({ seasons }: RinkReport) {
  const mapped = seasons.filter((one) => one.mapped);
  const rowsOf = (measure: "distance" | "scoring") =>
    seasons.flatMap(({ season, mapped, [measure]: { before, after } }) => [
      { label: seasonLabel(season), ...BEFORE, value: before.observed },
      ...(mapped ? [{ label: seasonLabel(season), ...AFTER, value: after.observed }] : []),
      { label: seasonLabel(season), series: "Luck alone", color: COLORS.muted, value: after.luck },
    ]);
  return (
    <>
      {mapped.length > 0 ? (
        <Outcome mapped={mapped} />
      ) : (
        <p>No season loaded here is mapped, so there is only a “before”.</p>
      )}
      <div className="grid grid-cols-1 gap-x-10 gap-y-10 md:grid-cols-2">
        <IntervalFigure
          id="distance-spread"
          title="How far arenas differ in distance"
          subtitle="Standard deviation of the arenas' bias"
          label="The spread of arena bias by season"
          mark="bar"
          x={{ label: "Feet", format: "decimal2" }}
          rows={rowsOf("distance")}
        />
        <IntervalFigure
          id="scoring-spread"
          title="How far they differ in goals above expected"
          subtitle="Standard deviation, both teams' shots together"
          label="The spread of goals over xG by season"
          mark="bar"
          x={{ label: "Share of xG", format: "percent1" }}
          rows={rowsOf("scoring")}
        />
      </div>
    </>
  );
}

export function ScorerTable({ seasons }: RinkReport) {
  const missed = seasons.filter(({ mapped, homeSlope }) => !mapped && homeSlope.low > 0);
  return (
    <>
      {missed.length > 0 && (
        <p>
          The slope is clearly above zero in {listSeasons(missed)}, which we do not map. Some scorer bias
          probably stays in those values.
        </p>
      )}
      <DataTable
        id="scorers"
        label="Signs that the bias is the scorer's, with 95% intervals"
        columns={[
          { id: "season", label: "Season" },
          { id: "mapped", label: "Mapped" },
          estimateColumn(
            "slope",
            "Home slope",
            "Feet by which a team's own shots lengthen at home, per foot of its visitors' bias.",
          ),
          estimateColumn(
            "persistence",
            "Persistence",
            "The correlation of the arenas' bias with theirs a season earlier.",
          ),
        ]}
        rows={seasons.map(({ season, mapped, homeSlope, persistence }) => ({
          season: seasonLabel(season),
          mapped: mapped ? "Yes" : "No",
          ...estimateCells({ slope: homeSlope, persistence }),
        }))}
      />
    </>
  );
}
