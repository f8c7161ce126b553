import { groups } from "d3-array";
import { LineFigure } from "#components/figure/chart-figures.tsx";
import { Columns } from "#components/layout/section.tsx";
import { formatNumber } from "#lib/format/format.ts";
import type { CurvePoint, CurveTest } from "#lib/validation/prediction/curves.ts";
import { PREDICTOR_NAMES } from "#lib/validation/prediction/panel.ts";
import type { Level } from "#lib/validation/prediction/study.ts";
import { curveTitle } from "#lib/validation/prediction/words.ts";
import { PREDICTOR_STYLES } from "./predictor-style.ts";

const TESTS: Record<CurveTest, { sample: string; target: string }> = {
  forward: { sample: "First games of the season", target: "in the games that follow" },
  random: { sample: "Games drawn at random", target: "in the other games" },
  final: { sample: "Games drawn at random", target: "over the whole season" },
};

interface Props {
  level: Level;
  test: CurveTest;
  timed: boolean;
  /** Of this level and test, in order of size. */
  points: readonly CurvePoint[];
}

export function CurveFigures({ level, test, timed, points }: Props) {
  const outcome = {
    teams: "a team's goal share",
    onIce: "a skater's on-ice goal share",
    shooters: `a skater's goals per ${timed ? "60" : "game"}`,
  }[level];
  const { sample, target } = TESTS[test];
  const [first, last] = [points[0], points[points.length - 1]];
  const units = `${formatNumber(first.units)} ${level === "teams" ? "team" : "skater"}-seasons`;
  const counts =
    first.units === last.units
      ? `${units}.`
      : `${units} at ${first.games} games, and ${formatNumber(last.units)} at ${last.games}: a short season drops out as the sample grows.`;
  const caveat =
    test === "forward"
      ? " Toward the right, few games are left to forecast, so luck counts for more."
      : " This test flatters xG, and is no forecast.";
  const x = {
    label: sample,
    format: "integer",
    ticks: [...new Set(points.map(({ games }) => games))],
  } as const;
  const series = (score: "r" | "rmse") =>
    groups(points, ({ predictor }) => predictor).map(([predictor, own]) => ({
      label: PREDICTOR_NAMES[predictor],
      ...PREDICTOR_STYLES[predictor],
      dots: true,
      points: own.map((point) => ({ x: point.games, y: point[score] })),
    }));
  return (
    <Columns>
      <LineFigure
        id="curve-correlation"
        title={curveTitle(points, "r")}
        subtitle={`Correlation with ${outcome} ${target}, at 5v5`}
        note={`${counts}${caveat}`}
        label={`Correlation with ${outcome} by sample size`}
        x={x}
        y={{ label: "Correlation", format: "decimal3" }}
        series={series("r")}
      />
      <LineFigure
        id="curve-error"
        title={curveTitle(points, "rmse")}
        subtitle={`Typical miss (root mean square) in ${outcome} ${target}, at 5v5`}
        note={`Each measure is taken at face value, once scaled to the league's rate of goals.${caveat}`}
        label={`Error in ${outcome} by sample size`}
        x={x}
        y={{ label: "Error", format: level === "shooters" ? "decimal3" : "percent1" }}
        series={series("rmse")}
      />
    </Columns>
  );
}
