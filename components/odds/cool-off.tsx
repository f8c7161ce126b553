import { greatest, sort, sum } from "d3-array";
import { COLORS } from "#components/charts/colors.ts";
import { ScatterFigure } from "#components/figure/chart-figures.tsx";
import type { Column } from "#components/table/columns.ts";
import { DataTable } from "#components/table/data-table.tsx";
import { formatNumber, type NumberFormat } from "#lib/format/format.ts";

/** A team or a goalie. `since` is what really followed, and counts for `weight` when the forecasts are scored. */
export interface Runner {
  name: string;
  label: string;
  href?: string;
  soFar: number;
  rest: number;
  since: number | null;
  weight: number;
}

interface Props {
  id: string;
  /** "Team" */
  heading: string;
  /** "Points pace" */
  measure: string;
  definition: string;
  format: NumberFormat;
  changeFormat: NumberFormat;
  runners: readonly Runner[];
  /** The forecast rests on xG that was fitted on later games, so its misses are no test. */
  isBootstrap: boolean;
  /** More of each runner's fields, which explain it. */
  columns: readonly Column[];
}

/** Holds every team of the largest league. */
const PAGE_SIZE = 36;

export const changeOf = ({ soFar, rest }: Runner) => rest - soFar;

/** Results so far beside the forecast for the rest, as a table and a chart. */
export function CoolOff({
  id,
  heading,
  measure,
  definition,
  format,
  changeFormat,
  runners,
  isBootstrap,
  columns,
}: Props) {
  const followed = runners.flatMap(({ since, ...runner }) => (since === null ? [] : [{ ...runner, since }]));
  const missOf = (guess: "soFar" | "rest") =>
    sum(followed, (one) => one.weight * Math.abs(one[guess] - one.since)) /
    sum(followed, ({ weight }) => weight);
  const missFormat = format === "integer" ? "decimal1" : format;
  const riser = greatest(runners, changeOf);
  const sinceColumn: Column = {
    id: "since",
    label: "What followed",
    definition: "In the regular-season games played since.",
    format,
  };
  return (
    <>
      <DataTable
        id={id}
        label={`${measure} so far, and the forecast for the rest`}
        columns={[
          { id: "name", label: heading, href: "{href}" },
          { id: "soFar", label: `${measure} so far`, definition, format },
          {
            id: "rest",
            label: "Forecast from here",
            definition: "The forecast for the rest of the regular season.",
            format,
          },
          { id: "change", label: "Change", format: changeFormat, good: "high" },
          ...(followed.length > 0 ? [sinceColumn] : []),
          ...columns,
        ]}
        rows={runners.map((runner) => ({ ...runner, change: changeOf(runner) }))}
        sort="change"
        pageSize={PAGE_SIZE}
        shade
      />
      {riser && (
        <ScatterFigure
          id={`${id}-chart`}
          title={
            changeOf(riser) > 0
              ? `The biggest forecast rise: ${riser.name}, from ${formatNumber(riser.soFar, format)} to ${formatNumber(riser.rest, format)}`
              : `No ${heading.toLowerCase()} is forecast to improve`
          }
          subtitle={`${measure} so far, and the forecast for the rest. Below the line is cooling off.`}
          note={
            followed.length > 0 && !isBootstrap
              ? `In the games since, the forecast missed by ${formatNumber(missOf("rest"), missFormat)} on average. Expecting more of the same missed by ${formatNumber(missOf("soFar"), missFormat)}.`
              : undefined
          }
          label={`${measure} so far against the forecast for the rest`}
          height={420}
          diagonal="No change"
          x={{ label: `${measure} so far`, format }}
          y={{ label: "Forecast from here", format }}
          series={[
            {
              label: heading,
              points: sort(runners, (runner) => -Math.abs(changeOf(runner))).map((runner) => ({
                x: runner.soFar,
                y: runner.rest,
                label: runner.label,
                name: runner.name,
                href: runner.href,
                color: changeOf(runner) < 0 ? COLORS.low : COLORS.high,
              })),
            },
          ]}
        />
      )}
    </>
  );
}
