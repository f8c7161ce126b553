import { SeasonSelect } from "#components/controls/hockey-selects.tsx";
import { IntervalFigure } from "#components/figure/chart-figures.tsx";
import { Note } from "#components/layout/note.tsx";
import { DataTable } from "#components/table/data-table.tsx";
import { estimateCells, estimateColumn } from "#components/validation/columns.ts";
import { formatNumber } from "#lib/format/format.ts";
import { SHOT_TYPES, type ShotType } from "#lib/hockey/game.ts";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";
import { TYPE_LABELS } from "#lib/validation/calibration/dimensions.ts";
import {
  AUTHORS_REBOUND_SECONDS,
  type RivalReport,
  type RivalSeason,
} from "#lib/validation/methods/rival-study.ts";
import { MERGED_SECONDS } from "#lib/xg/merged-clock.ts";
import { GRID_LEADS, GRID_STATES } from "#lib/xg/rivals/grid-multipliers.ts";
import { MOST_REGRESSION, PUBLISHED_REGRESSION } from "#lib/xg/rivals/shot-multiplier.ts";
import { reboundVerdict } from "./findings.ts";

/** The 5v5 multipliers that Hockey-Statistics published, from NHL games of 2007 to 2022. */
const AUTHORS = {
  rebound: 2.13,
  rush: 1.671,
  shotType: {
    wrist: 0.865,
    snap: 1.137,
    slap: 1.168,
    backhand: 0.657,
    tip: 0.697,
    deflection: 0.683,
    wraparound: 0.356,
  } as Partial<Record<ShotType, number>>,
  lead: [0.953, 0.991, 0.98, 0.971, 1.031, 1.109, 1.107],
};
const LEAD_LABELS = ["Down 3 or more", "Down 2", "Down 1", "Tied", "Up 1", "Up 2", "Up 3 or more"];
const two = (value: number) => formatNumber(value, "decimal2");

export function GridFigure({ seasons }: RivalReport) {
  const { season, grid } = seasons[seasons.length - 1];
  const rows = [
    { label: "Its author", ...AUTHORS },
    ...seasons.map((one) => ({ label: seasonLabel(one.season), ...one.grid["5v5"] })),
  ];
  return (
    <IntervalFigure
      id="grid"
      title={`In ${seasonLabel(season)} our grid has rebounds at ${two(grid["5v5"].rebound)} and rushes at ${two(grid["5v5"].rush)}; its author found ${two(AUTHORS.rebound)} and ${two(AUTHORS.rush)}`}
      subtitle="5v5 multipliers in each season's last fit, and as published by Hockey-Statistics"
      label="The grid's rebound and rush multipliers"
      mark="bar"
      x={{ label: "Times the value of the place alone", format: "decimal2" }}
      references={[{ x: 1 }]}
      rows={rows.flatMap(({ label, rebound, rush }) => [
        { label, series: "Rebound", value: rebound },
        { label, series: "Rush", value: rush },
      ])}
    />
  );
}

export function ReboundWords({ seasons }: RivalReport) {
  const measured = seasons.filter(({ rebounds }) => rebounds.early && rebounds.late);
  const latest = measured.at(-1);
  if (!latest)
    return <Note>Splitting rebounds by their recorded gap needs more of them than any season here has.</Note>;
  const gaps = {
    early: `Within ${AUTHORS_REBOUND_SECONDS} s`,
    late: `${AUTHORS_REBOUND_SECONDS + 1} to ${MERGED_SECONDS} s`,
    all: "All",
  };
  return (
    <>
      <p>
        In {seasonLabel(latest.season)}, {reboundVerdict(latest.rebounds)}
      </p>
      <DataTable
        id="rebounds"
        label="The rebound multiplier by recorded gap, with 95% intervals"
        columns={[
          { id: "season", label: "Season" },
          ...Object.entries(gaps).map(([id, label]) => estimateColumn(id, label)),
        ]}
        rows={seasons.map(({ season, rebounds }) => ({
          season: seasonLabel(season),
          ...estimateCells(rebounds),
        }))}
      />
    </>
  );
}

export function MultipliersTable({ shown, seasons }: { shown: RivalSeason; seasons: readonly Season[] }) {
  const row = (
    label: string,
    authors: number | undefined,
    read: (own: RivalSeason["grid"]["5v5"]) => number,
  ) => ({
    label,
    authors: authors ?? null,
    ...Object.fromEntries(GRID_STATES.map((state) => [state, read(shown.grid[state])])),
  });
  return (
    <div className="space-y-4">
      <div className="max-w-40">
        <SeasonSelect seasons={seasons} value={shown.season} />
      </div>
      <DataTable
        id="multipliers"
        label={`The grid's multipliers at the end of ${seasonLabel(shown.season)}`}
        columns={[
          { id: "label", label: "Multiplier", sortable: false },
          { id: "authors", label: "Author's 5v5", format: "decimal2" },
          ...GRID_STATES.map((id) => ({ id, label: id, format: "decimal2" as const })),
        ]}
        rows={[
          row("Strength", 1, ({ level }) => level),
          row("Rebound", AUTHORS.rebound, ({ rebound }) => rebound),
          row("Rush", AUTHORS.rush, ({ rush }) => rush),
          ...SHOT_TYPES.map((type, at) =>
            row(TYPE_LABELS[type], AUTHORS.shotType[type], ({ shotType }) => shotType[at]),
          ),
          ...GRID_LEADS.map((_, at) => row(LEAD_LABELS[at], AUTHORS.lead[at], ({ lead }) => lead[at])),
        ]}
      />
    </div>
  );
}

const POSITIONS = { forwards: "Forwards", defence: "Defence" } as const;
type Position = keyof typeof POSITIONS;

/** A k that the data did not set is named for what it is. */
function regressionWords(shots: number, position: Position): string {
  if (shots === MOST_REGRESSION) return "no skill found";
  return shots === PUBLISHED_REGRESSION[position] ? `${shots} (the authors')` : formatNumber(shots);
}

export function RegressionTable({ seasons }: RivalReport) {
  const counted = seasons.filter(({ multiplier }) => multiplier.seasons.length > 0);
  const latest = counted.at(-1);
  if (!latest)
    return (
      <Note>Estimating k needs an earlier season. Until there is one, every shooter's multiplier is 1.</Note>
    );
  const words = ({ multiplier }: RivalSeason, position: Position) =>
    regressionWords(multiplier[position].regressionShots, position);
  return (
    <>
      <p>
        The authors put k at {PUBLISHED_REGRESSION.forwards} shots for forwards and{" "}
        {PUBLISHED_REGRESSION.defence} for defence. For {seasonLabel(latest.season)} ours reads: forwards,{" "}
        {words(latest, "forwards")}; defence, {words(latest, "defence")}.
      </p>
      <DataTable
        id="regression"
        label="The shot multiplier's k, in shots on goal"
        columns={[
          { id: "label", label: "For" },
          { id: "counted", label: "Counted in" },
          ...Object.entries(POSITIONS).map(([id, label]) => ({
            id,
            label,
            format: "integer" as const,
            display: `${id}Text`,
          })),
        ]}
        rows={[
          {
            label: "Its authors",
            counted: "Hockey Graphs",
            highlight: true,
            ...PUBLISHED_REGRESSION,
            forwardsText: String(PUBLISHED_REGRESSION.forwards),
            defenceText: String(PUBLISHED_REGRESSION.defence),
          },
          ...counted.map((one) => ({
            label: seasonLabel(one.season),
            counted: one.multiplier.seasons.map(seasonLabel).join(", "),
            forwards: one.multiplier.forwards.regressionShots,
            defence: one.multiplier.defence.regressionShots,
            forwardsText: words(one, "forwards"),
            defenceText: words(one, "defence"),
          })),
        ]}
      />
    </>
  );
}
