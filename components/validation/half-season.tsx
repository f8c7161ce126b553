import { greatest } from "d3-array";
import { IntervalFigure, ScatterFigure } from "#components/figure/chart-figures.tsx";
import { Columns } from "#components/layout/section.tsx";
import type { Column } from "#components/table/columns.ts";
import { DataTable } from "#components/table/data-table.tsx";
import { formatCount, formatNumber } from "#lib/format/format.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { clearSign, type Estimate } from "#lib/stats/estimate.ts";
import { roundTo } from "#lib/stats/round-to.ts";
import type { ForwardResult, SeasonCorrelations } from "#lib/validation/prediction/halves.ts";
import { PREDICTOR_NAMES, type SideOfPlay } from "#lib/validation/prediction/panel.ts";
import type { PredictionReport } from "#lib/validation/prediction/study.ts";
import { OUTCOME_WORDS } from "#lib/validation/prediction/words.ts";
import { bootstrapWords, periodLabel } from "#lib/validation/words.ts";
import { VARIANTS } from "#lib/xg/variants.ts";
import { PREDICTOR_STYLES } from "./predictor-style.ts";

function rowsOf(results: readonly ForwardResult[], estimate: (result: ForwardResult) => Estimate) {
  return results.map((result) => ({
    label: PREDICTOR_NAMES[result.predictor],
    color: PREDICTOR_STYLES[result.predictor].color,
    ...estimate(result),
  }));
}

/** How the four kinds of xG fared against the measures that they are meant to replace. */
function xgStory(results: readonly ForwardResult[]): string {
  const kinds = results.filter(({ predictor }) => VARIANTS.some((variant) => variant === predictor));
  const against = (rival: "goals" | "corsi") => {
    const bar = results.find(({ predictor }) => predictor === rival)?.r.value ?? 0;
    const ahead = kinds.filter(({ r }) => r.value > bar).length;
    return ahead === kinds.length
      ? "came out ahead of"
      : ahead === 0
        ? "trailed"
        : "had mixed results against";
  };
  const [goals, corsi] = [against("goals"), against("corsi")];
  return `xG ${goals} past goals and ${corsi === goals ? "" : `${corsi} `}Corsi`;
}

export function ForwardFigures({
  side,
  teams,
  pooled,
}: {
  side: SideOfPlay;
  teams: number;
  pooled: ForwardResult[];
}) {
  const others = pooled.filter(({ predictor }) => predictor !== "goals");
  const having = (sign: number) => others.filter(({ overGoals }) => clearSign(overGoals) === sign).length;
  const behind =
    having(-1) > 0 ? `, and ${having(-1)} clearly ${having(-1) === 1 ? "trails" : "trail"} them` : "";
  const sample = `5v5, ${formatCount(teams, "team-season")}`;
  return (
    <Columns>
      <IntervalFigure
        id="half-season"
        title={`As a guide to later ${OUTCOME_WORDS[side]}, ${xgStory(pooled)}`}
        subtitle={`How closely each first-half measure tracks second-half ${OUTCOME_WORDS[side]}; ${sample}`}
        note="Lines show the likely range (95%)."
        label={`First-half measures against second-half ${OUTCOME_WORDS[side]}`}
        x={{ label: "Correlation", format: "decimal2", zero: true }}
        rows={rowsOf(pooled, ({ r }) => r)}
      />
      <IntervalFigure
        id="half-season-edge"
        title={`${having(1) || "None"} of ${others.length} measures clearly ${having(1) > 1 ? "beat" : "beats"} past goals${behind}`}
        subtitle={`How much better or worse each one does than past goals; ${sample}`}
        note={bootstrapWords(teams)}
        label="Each measure's edge over past goals"
        x={{ label: "Edge in correlation", format: "signed2", zero: true }}
        references={[{ x: 0, label: "Past goals" }]}
        rows={rowsOf(others, ({ overGoals }) => overGoals)}
      />
    </Columns>
  );
}

export function CorrelationTable({
  id,
  label,
  seasons,
}: {
  id: string;
  label: string;
  seasons: SeasonCorrelations[];
}) {
  const columns: Column[] = [
    { id: "season", label: "Season" },
    { id: "teams", label: "Teams", format: "integer" },
    ...seasons[0].r.map(([predictor]) => ({
      id: predictor,
      label: PREDICTOR_NAMES[predictor],
      format: "decimal3" as const,
    })),
    { id: "best", label: "Highest" },
  ];
  const rows = seasons.map(({ season, teams, r }) => ({
    season: periodLabel(season),
    teams,
    ...Object.fromEntries(r),
    best: PREDICTOR_NAMES[(greatest(r, ([, value]) => value) ?? r[0])[0]],
    highlight: season === null,
  }));
  return <DataTable id={id} label={label} columns={columns} rows={rows} />;
}

export function FullSeasonFigures({ games, results, teams }: PredictionReport["fullSeasons"]) {
  const [ours] = results.filter(({ predictor }) => predictor === "unadjusted");
  const sample = `5v5, ${formatCount(teams.length, "team-season")}`;
  const rounded = (share: number) => roundTo(share, 4);
  return (
    <Columns>
      <ScatterFigure
        id="full-season-share"
        title={`Chances in the first ${games} games explain ${formatNumber(ours.r.value ** 2, "percent0")} of the gaps between teams in the last ${games}`}
        subtitle={`Unadjusted xG; ${sample}`}
        note={`The correlation is ${formatNumber(ours.r.value, "decimal2")}.`}
        label={`Early xG share against late goal share`}
        height={340}
        diagonal="Same share"
        x={{ label: `xG share, first ${games} games`, format: "percent1" }}
        y={{ label: `Goal share, last ${games} games`, format: "percent1" }}
        series={[
          {
            label: "Teams",
            points: teams.map(({ team, season, xg, goals }) => ({
              name: `${team}, ${seasonLabel(season)}`,
              x: rounded(xg),
              y: rounded(goals),
            })),
          },
        ]}
      />
      <IntervalFigure
        id="full-season"
        title={`As a guide to the last ${games} games, ${xgStory(results)}`}
        subtitle={`Correlation of each share in the first ${games} games with goal share in the last ${games}; ${sample}`}
        note="Lines show the likely range (95%)."
        label={`Each measure's first ${games} games against goal share in the last`}
        x={{ label: "Correlation", format: "decimal2", zero: true }}
        rows={rowsOf(results, ({ r }) => r)}
      />
    </Columns>
  );
}
