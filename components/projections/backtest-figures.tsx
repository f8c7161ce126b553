import { COLORS } from "#components/charts/colors.ts";
import { IntervalFigure, LineFigure, ScatterFigure } from "#components/figure/chart-figures.tsx";
import { DataTable } from "#components/table/data-table.tsx";
import { formatCount, formatNumber } from "#lib/format/format.ts";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";
import { RANGE_HOLDS } from "#lib/ratings/projections/ranges.ts";
import { clearSign, type Estimate } from "#lib/stats/estimate.ts";
import { wilsonInterval } from "#lib/stats/wilson-interval.ts";
import type { Backtest, Scope, Scores } from "#lib/validation/projections/backtest.ts";
import { type Coverage, heldShare, MEASURES, RANGES, SLICES } from "#lib/validation/projections/scores.ts";
import { pooled } from "#lib/validation/projections/study.ts";
import { intervalWords, periodLabel } from "#lib/validation/words.ts";

const scopeLabel = ({ season, slice }: Scope) => (slice ? SLICES[slice].label : periodLabel(season));

function SavingFigure({
  id,
  title,
  rows,
}: {
  id: string;
  title: string;
  rows: (Estimate & { label: string })[];
}) {
  const wins = rows.filter(({ value }) => value > 0).length;
  return (
    <IntervalFigure
      id={id}
      title={`${title}: closer than Marcel in ${wins} of ${rows.length}`}
      note="Lines show the likely range (95%). Left of zero, Marcel was closer."
      label={`${title}: error saved against Marcel`}
      x={{ label: "Share of Marcel's error saved", format: "signedPercent1", zero: true }}
      rows={rows.map((row) => ({ ...row, color: row.value > 0 ? COLORS.accent : COLORS.muted }))}
    />
  );
}

export function MeasuresFigure({ scores }: { scores: Scores }) {
  const rows = pooled(scores.accuracy).map(({ measure, saving }) => ({
    label: MEASURES[measure].label,
    ...saving,
  }));
  return <SavingFigure id="measures" title="Each figure" rows={rows} />;
}

export function SlicesFigure({ scores }: { scores: Scores }) {
  const rows = scores.accuracy.flatMap((row) => (row.slice ? { label: scopeLabel(row), ...row.saving } : []));
  return rows.length > 0 && <SavingFigure id="kinds" title="Points a game, by kind of skater" rows={rows} />;
}

const VERDICTS = {
  1: { verdict: "Better", tone: "good" },
  0: { verdict: "Unclear", tone: "neutral" },
  [-1]: { verdict: "Worse", tone: "bad" },
};

export function AccuracyTable({ scores }: { scores: Scores }) {
  const order = Object.keys(MEASURES);
  const rows = scores.accuracy
    .filter(({ season }) => season !== null)
    .toSorted((a, b) => order.indexOf(a.measure) - order.indexOf(b.measure))
    .map(({ measure, season, players, ours, marcel, saving }) => ({
      measure: MEASURES[measure].label,
      season: periodLabel(season),
      players,
      ours,
      marcel,
      saving: saving.value,
      interval: intervalWords(saving, "signedPercent0"),
      ...VERDICTS[clearSign(saving)],
    }));
  const error = "The root mean squared error. For games played it is a share of the team's games.";
  return (
    <DataTable
      id="seasons"
      label="Error against Marcel's, season by season"
      rows={rows}
      columns={[
        { id: "measure", label: "Figure", detail: "season" },
        { id: "saving", label: "Error saved", format: "signedPercent1", good: "high" },
        { id: "interval", label: "Likely range", sortable: false },
        { id: "verdict", label: "Verdict", tone: "tone" },
        { id: "ours", label: "Our error", format: "decimal3", definition: error },
        { id: "marcel", label: "Marcel's", format: "decimal3", definition: error },
        { id: "players", label: "Players", format: "integer" },
      ]}
    />
  );
}

function CoverageFigure({
  id,
  title,
  rows,
}: {
  id: string;
  title: string;
  rows: (Coverage & { label: string })[];
}) {
  const shares = rows.map(heldShare);
  const span = intervalWords({ low: Math.min(...shares), high: Math.max(...shares) }, "percent0");
  return (
    <IntervalFigure
      id={id}
      title={`${title}: the ranges held ${span}`}
      note="Lines show the likely range (95%). Left of the mark a range was too narrow; right of it, wider than it needed to be."
      label={`${title}: share of totals within their 80% range`}
      x={{ label: "Totals within their range", format: "percent0" }}
      references={[{ x: RANGE_HOLDS, label: "Promised" }]}
      rows={rows.map((row) => ({
        label: row.label,
        value: heldShare(row),
        ...wilsonInterval(row.players - row.below - row.above, row.players),
      }))}
    />
  );
}

export function RangesFigure({ scores }: { scores: Scores }) {
  const rows = pooled(scores.coverage).map((row) => ({ ...row, label: RANGES[row.range].label }));
  return <CoverageFigure id="ranges" title="Each figure" rows={rows} />;
}

export function PointRangesFigure({ scores }: { scores: Scores }) {
  const rows = scores.coverage
    .filter(({ range, season, slice }) => range === "points" && (season ?? slice) !== null)
    .map((row) => ({ ...row, label: scopeLabel(row) }));
  return (
    rows.length > 0 && <CoverageFigure id="point-ranges" title="Points, by season and kind" rows={rows} />
  );
}

export function TeamsFigure({
  report,
  nameOf,
}: {
  report: Backtest;
  nameOf(teamId: number, season: Season): string;
}) {
  const [all] = report.teamTests;
  return (
    <ScatterFigure
      id="teams"
      title={`Projected players correlate ${formatNumber(all.projected.value, "decimal2")} with their teams' points`}
      subtitle={`${formatCount(all.teams, "team-season")}. The season before's points alone correlate ${formatNumber(all.lastSeason, "decimal2")}.`}
      label="Teams' points a game against their players' projected WAR"
      x={{ label: "Projected WAR a game, with real ice time", format: "decimal2" }}
      y={{ label: "Standings points a game", format: "decimal2" }}
      series={[
        {
          label: "Teams",
          points: report.teams.map(({ teamId, season, projectedWar, points }) => ({
            x: projectedWar,
            y: points,
            name: `${nameOf(teamId, season)} ${seasonLabel(season)}`,
          })),
        },
      ]}
    />
  );
}

export function TeamsTable({ report }: { report: Backtest }) {
  return (
    <DataTable
      id="team-seasons"
      label="Correlation with teams' points, season by season"
      rows={report.teamTests.map(({ season, projected, lastSeason }) => ({
        season: periodLabel(season),
        projected: projected.value,
        interval: intervalWords(projected, "decimal2"),
        last_season: lastSeason,
      }))}
      columns={[
        { id: "season", label: "Season" },
        { id: "projected", label: "Projected players", format: "decimal2" },
        { id: "interval", label: "Likely range", sortable: false },
        { id: "last_season", label: "Last season's points", format: "decimal2" },
      ]}
    />
  );
}

export function AgeCurveFigure({ ageing }: Pick<Backtest, "ageing">) {
  const turn = ageing.findLast(({ change }) => change > 0)?.age;
  return (
    <LineFigure
      id="ageing"
      title={
        turn
          ? `Skaters improve on their record up to age ${turn}`
          : "Skaters fall short of their record at every age"
      }
      label="Change in points a game from a skater's record, by age"
      x={{ label: "Age on 1 October", format: "integer" }}
      y={{ label: "Points a game, against the record", format: "signedPercent0" }}
      references={[{ y: 0 }]}
      series={[
        { label: "Everyone", points: ageing.map(({ age, change }) => ({ x: age, y: change })) },
        {
          label: "Survivors only",
          color: COLORS.muted,
          dashed: true,
          points: ageing.map(({ age, survivorsChange }) => ({ x: age, y: survivorsChange })),
        },
      ]}
    />
  );
}
