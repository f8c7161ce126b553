import { greatest } from "d3-array";
import { COLORS, seriesColor } from "#components/charts/colors.ts";
import { IntervalFigure, ScatterFigure } from "#components/figure/chart-figures.tsx";
import { DataTable } from "#components/table/data-table.tsx";
import { formatNumber } from "#lib/format/format.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import {
  correlationRange,
  type ForwardTest,
  recordOf,
  type TeamTest,
  WAR_PREDICTORS,
  type WarPredictor,
} from "#lib/validation/war-study.ts";
import { EdgeTable } from "./edge-table.tsx";

const LABELLED = 6;
const missOf = (team: TeamTest["teams"][number]) => Math.abs(team.goalDifference - team.expected);

export function TeamWarFigure({ tests }: { tests: TeamTest[] }) {
  const points = tests
    .flatMap(({ season, teams }) =>
      teams.map((team) => ({ ...team, name: `${team.abbrev} ${seasonLabel(season)}` })),
    )
    .sort((a, b) => missOf(b) - missOf(a))
    .map(({ name, expected, goalDifference }, at) => ({
      x: expected,
      y: goalDifference,
      name,
      ...(at < LABELLED && { label: name }),
    }));
  return (
    <ScatterFigure
      id="war-teams"
      title={`Teams' WAR correlates ${correlationRange(tests)} with their goal difference`}
      subtitle="Each team's regular season. The biggest misses are named."
      label="Each team's goal difference against its players' WAR"
      x={{ label: "WAR above the average team's, in goals", format: "signed0" }}
      y={{ label: "Goal difference", format: "signed0" }}
      diagonal="Exact"
      series={[{ label: "Teams", points }]}
    />
  );
}

export function TeamWarTable({ tests }: { tests: TeamTest[] }) {
  return (
    <DataTable
      id="teams"
      label="Teams' WAR against their goal difference, by season"
      columns={[
        { id: "season", label: "Season" },
        { id: "correlation", label: "Correlation", format: "decimal2" },
        {
          id: "spread",
          label: "Spread",
          definition: "How far apart WAR puts the teams, as a share of how far apart they finished.",
          format: "percent0",
        },
        {
          id: "miss",
          label: "Biggest miss",
          definition: "Goal difference, less what WAR gives.",
          sortable: false,
        },
      ]}
      rows={tests.toReversed().map(({ season, correlation, spread, teams }) => {
        const worst = greatest(teams, missOf) ?? teams[0];
        const miss = `${worst.abbrev} ${formatNumber(worst.goalDifference - worst.expected, "signed0")}`;
        return { season: seasonLabel(season), correlation, spread, miss };
      })}
    />
  );
}

function testLabel({ season, group }: ForwardTest): string {
  if (group === "moved") return "Changed teams";
  return season === null ? "All seasons" : `Into ${seasonLabel(season + 1)}`;
}

const PREDICTOR_COLORS: Record<WarPredictor, string> = {
  share: COLORS.muted,
  own: seriesColor(1),
  onIce: seriesColor(0),
};
const PREDICTOR_IDS = Object.keys(WAR_PREDICTORS) as WarPredictor[];

export function ForwardFigure({ tests }: { tests: ForwardTest[] }) {
  return (
    <IntervalFigure
      id="war-forward"
      title={`With linemates counted, WAR beats xG share in ${recordOf(tests, "onIce")} tries; alone, in ${recordOf(tests, "own")}`}
      subtitle="How well each number foretells a skater's 5v5 goal difference in the next season"
      note="Lines show the likely range (95%)."
      label="Each number's correlation with the next season"
      x={{ label: "Correlation with next season", format: "decimal2", zero: true }}
      rows={tests.flatMap((test) =>
        PREDICTOR_IDS.map((id) => ({
          label: testLabel(test),
          series: WAR_PREDICTORS[id].label,
          color: PREDICTOR_COLORS[id],
          ...test.results[id].correlation,
        })),
      )}
    />
  );
}

export function ForwardTable({ tests, predictor }: { tests: ForwardTest[]; predictor: WarPredictor }) {
  const { label } = WAR_PREDICTORS[predictor];
  const edges = tests.map((test) => ({ name: testLabel(test), edge: test.results[predictor].edge }));
  return <EdgeTable id={predictor} label={`${label} against xG share`} heading={label} edges={edges} />;
}
