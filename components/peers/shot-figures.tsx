import { RELIABILITY_AXES, reliabilityPoint } from "#components/calibration/reliability.ts";
import { COLORS } from "#components/charts/colors.ts";
import { IntervalChart } from "#components/charts/interval-chart.tsx";
import { ScatterChart } from "#components/charts/scatter-chart.tsx";
import { Figure } from "#components/figure/figure.tsx";
import { Columns } from "#components/layout/section.tsx";
import type { Column } from "#components/table/columns.ts";
import { DataTable } from "#components/table/data-table.tsx";
import { seasonLabel } from "#lib/hockey/season.ts";
import { formatCount, formatNumber } from "#lib/metrics/format.ts";
import type { ShotComparison, StateComparison } from "#lib/validation/peers/compare-shots.ts";
import { stateStanding, statesTitle } from "#lib/validation/peers/words.ts";
import { intervalWords, VARIANT_NAMES } from "#lib/validation/words.ts";
import { VARIANTS } from "#lib/xg/variants.ts";
import { OURS, PEER_COLOR } from "./sides.ts";

export const stateLabel = ({ state }: Pick<StateComparison, "state">) =>
  state === "all" ? "All shots" : state;

const COLUMNS: Column[] = [
  { id: "model", label: "Model" },
  {
    id: "auc",
    label: "AUC",
    format: "decimal4",
    good: "high",
    definition: "How often a goal was rated above a shot that stayed out. A coin gets 0.5.",
  },
  {
    id: "logLoss",
    label: "Log loss",
    format: "decimal5",
    good: "low",
    definition: "How surprised the model was by the results, on average. Lower is better.",
  },
  {
    id: "gap",
    label: "Difference",
    format: "signed4",
    detail: "interval",
    definition: "Its log loss less the other site's, with a 95% interval from a bootstrap over games.",
  },
  {
    id: "gain",
    label: "Gain",
    format: "decimal2",
    good: "high",
    definition:
      "Log loss saved against giving every shot the same value, as a multiple of what the other site saves.",
  },
  {
    id: "brier",
    label: "Brier",
    format: "decimal5",
    good: "low",
    definition: "The mean squared error of the probabilities.",
  },
  {
    id: "calibrationError",
    label: "Calibration error",
    format: "decimal4",
    good: "low",
    definition: "The mean gap between predicted and actual goal rates over ten equal groups of shots.",
  },
  { id: "ratio", label: "Goals per xG", format: "decimal3" },
];

export function ShotFigures({
  comparison: { source, season, states },
  shown,
}: {
  comparison: ShotComparison;
  shown: StateComparison;
}) {
  const [theirs, ours] = shown.models;
  const scope = `${formatCount(shown.shots, "shot")}${shown.state === "all" ? "" : ` at ${shown.state}`}, ${seasonLabel(season)} regular season`;
  const peerGain = shown.constantLoss - theirs.logLoss;
  const colors = { good: OURS.color, bad: PEER_COLOR, neutral: COLORS.muted };
  return (
    <>
      <Columns>
        <Figure
          title={`Goal rates miss our values by ${formatNumber(100 * ours.calibrationError, "decimal2")} points on average, and theirs by ${formatNumber(100 * theirs.calibrationError, "decimal2")}`}
          subtitle={`Each model's shots in ten equal groups; ${scope}`}
          note="Bars are 95% intervals."
        >
          <ScatterChart
            label={`Reliability of Slotline and ${source}`}
            height={340}
            {...RELIABILITY_AXES}
            series={[
              { ...OURS, joined: true, points: shown.reliability.ours.map(reliabilityPoint) },
              {
                label: source,
                color: PEER_COLOR,
                joined: true,
                points: shown.reliability.theirs.map(reliabilityPoint),
              },
            ]}
          />
        </Figure>
        <Figure
          title={statesTitle(states)}
          subtitle={`Log loss of ${source} less that of our unadjusted xG; right is better for us`}
          note="Lines are 95% intervals from a bootstrap over games."
        >
          <IntervalChart
            label="Difference in log loss, by strength"
            x={{ label: "Difference in log loss", format: "signed3", zero: true }}
            references={[{ x: 0 }]}
            rows={states.map((one) => {
              const { value, low, high } = one.models[1].difference.logLoss;
              const { label, tone } = stateStanding(one);
              return {
                label: stateLabel(one),
                series: label,
                color: colors[tone],
                value: -value,
                low: -high,
                high: -low,
              };
            })}
          />
        </Figure>
      </Columns>
      <DataTable
        id="scores"
        label={`Slotline and ${source} on the same ${scope}`}
        columns={COLUMNS}
        rows={shown.models.map(({ auc, logLoss, brier, calibrationError, xg, difference }, at) => ({
          model: at === 0 ? source : `Slotline ${VARIANT_NAMES[VARIANTS[at - 1]]}`,
          ...{ auc, logLoss, brier, calibrationError, ratio: shown.goals / xg, highlight: at === 1 },
          gain: peerGain > 0 ? (shown.constantLoss - logLoss) / peerGain : null,
          ...(at > 0 && {
            gap: difference.logLoss.value,
            interval: intervalWords(difference.logLoss, "signed4"),
          }),
        }))}
      />
    </>
  );
}
