import { greatest, sum } from "d3-array";
import { divergingColor } from "#components/charts/colors.ts";
import { UrlSelect } from "#components/controls/url-select.tsx";
import { IntervalFigure, LineFigure } from "#components/figure/chart-figures.tsx";
import { Note } from "#components/layout/note.tsx";
import { StatTile, StatTiles } from "#components/layout/stat-tile.tsx";
import { DataTable } from "#components/table/data-table.tsx";
import { formatDate, formatNumber } from "#lib/format/format.ts";
import type { League } from "#lib/hockey/league.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { correlationOf } from "#lib/stats/correlation.ts";

import type { FitReport } from "#lib/validation/methods/fit-study.ts";
import { BLOCKS, type BlockName } from "#lib/xg/logistic/blocks.ts";

const MOST_BARS = 15;

export function FitTiles({ summary, coefficients }: Pick<FitReport, "summary" | "coefficients">) {
  return (
    <StatTiles>
      <StatTile
        label="Coefficients"
        value={formatNumber(coefficients.length)}
        detail={`In use from ${formatDate(summary.firstDate)}`}
      />
      <StatTile label="Long-run trees" value={formatNumber(summary.seasonTrees)} />
      <StatTile label="Their weight, k" value={formatNumber(summary.treeScale, "decimal2")} />
      <StatTile label="Recent trees" value={formatNumber(summary.recentTrees)} />
    </StatTiles>
  );
}

export function CoefficientFigure({
  coefficients,
  block,
}: Pick<FitReport, "coefficients"> & { block: BlockName }) {
  const rows = coefficients.filter((row) => row.block === block);
  const largest = rows.toSorted((a, b) => Math.abs(b.value) - Math.abs(a.value)).slice(0, MOST_BARS);
  const blocks = [...new Set(coefficients.map((row) => row.block))];
  const earlier = {
    id: "earlier",
    label: "Earlier era",
    format: "signed3",
    definition: "The same coefficient in the last fit of the era before.",
  } as const;
  return (
    <>
      <IntervalFigure
        id="coefficient"
        title={`${BLOCKS[block].label}: ${rows.length > MOST_BARS ? `the ${MOST_BARS} largest of ${rows.length}` : `all ${rows.length}`} coefficients`}
        subtitle="What one unit of each term adds to the log odds of a goal, in the latest fit"
        aside={
          <div className="max-w-xs">
            <UrlSelect
              name="block"
              label="Block"
              value={block}
              clears={["terms-page"]}
              options={blocks.map((value) => ({ value, label: BLOCKS[value].label }))}
            />
          </div>
        }
        label="The block's coefficients"
        mark="bar"
        x={{ label: "Log odds per unit", format: "signed2" }}
        rows={rows
          .filter((row) => largest.includes(row))
          .map(({ label, value }) => ({ label, value, color: divergingColor(Math.sign(value)) }))}
      />
      <DataTable
        id="terms"
        label={`Coefficients: ${BLOCKS[block].label}`}
        pageSize={MOST_BARS}
        columns={[
          { id: "label", label: "Term" },
          { id: "unit", label: "Unit" },
          { id: "value", label: "Log odds", format: "signed3" },
          {
            id: "odds",
            label: "Odds ×",
            format: "decimal2",
            definition: "What one unit multiplies the odds of a goal by.",
          },
          ...(rows.some((row) => row.earlier !== null) ? [earlier] : []),
        ]}
        rows={rows.map(({ label, unit, value, earlier }) => ({
          label,
          unit,
          value,
          earlier,
          odds: Math.exp(value),
        }))}
      />
    </>
  );
}

export function ImportanceFigure({ importance }: Pick<FitReport, "importance">) {
  if (importance.length === 0) {
    return (
      <Note>The trees of this fit found no split worth making, so the regression alone sets its values.</Note>
    );
  }
  const shown = importance.slice(0, MOST_BARS);
  return (
    <IntervalFigure
      id="importance"
      title={`The trees lean most on “${shown[0].label}”`}
      subtitle={`The top ${shown.length} of the ${importance.length} inputs that they split on, with ${formatNumber(
        sum(shown, ({ share }) => share),
        "percent0",
      )} of the gain between them`}
      note="Gain is measured on the training shots, and flatters inputs with many values."
      csv={importance.map(({ input, label, share }) => ({ input, label, share }))}
      label="The trees' inputs by share of gain"
      mark="bar"
      x={{ label: "Share of the loss saved by all splits", format: "percent1" }}
      rows={shown.map(({ label, share }) => ({ label, value: share }))}
    />
  );
}

export function EraFigure({
  league,
  eras,
  coefficients,
}: Pick<FitReport, "eras" | "coefficients"> & { league: League }) {
  const [before, now] = eras.slice(-2);
  if (!now)
    return (
      <Note>
        A comparison needs games from two eras of recording, and those loaded here are all from one.
      </Note>
    );
  const changes = now.byDistance.map(({ feet, xg }, at) => ({ feet, xg, was: before.byDistance[at].xg }));
  const most = greatest(changes, ({ xg, was }) => Math.abs(xg - was));
  if (!most) return null;
  const shared = coefficients.flatMap(({ name, value, earlier }) =>
    earlier === null || name === "intercept" ? [] : { value, earlier },
  );
  const alike = correlationOf(shared, "value", "earlier");
  return (
    <>
      <p>
        The coefficients at the end of {seasonLabel(now.season)} correlate at{" "}
        {formatNumber(alike, "decimal2")} with those at the end of {seasonLabel(before.season)}. Part of that
        likeness is inherited, since the later fit has also seen the earlier shots.
      </p>
      <LineFigure
        id="era"
        title={`The fits differ most at about ${formatNumber(most.feet)} ft: ${formatNumber(most.was, "percent1")} then, ${formatNumber(most.xg, "percent1")} now`}
        subtitle={`The same shots from ${seasonLabel(now.season)}, valued by the last fit of each era`}
        label="A shot's value by distance in each era"
        height={300}
        x={{ label: "Feet from the net", format: "integer" }}
        y={{ label: "Chance of a goal", format: "percent1", zero: true }}
        series={eras.map(({ era, season, byDistance }) => ({
          label: `${league.eras.find(({ id }) => id === era)?.label}, ${seasonLabel(season)}`,
          shortLabel: seasonLabel(season),
          points: byDistance.map(({ feet, xg }) => ({ x: feet, y: xg })),
        }))}
      />
    </>
  );
}
