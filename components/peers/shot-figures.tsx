import { RELIABILITY_AXES, reliabilityPoint } from "#components/calibration/reliability.ts";
import { COLORS } from "#components/charts/colors.ts";
import { IntervalFigure, ScatterFigure } from "#components/figure/chart-figures.tsx";
import { Columns } from "#components/layout/section.tsx";
import type { Column } from "#components/table/columns.ts";
import { DataTable } from "#components/table/data-table.tsx";
import { SCORE_COLUMNS } from "#components/validation/columns.ts";
import { formatCount, formatNumber } from "#lib/format/format.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import type { ShotComparison, StateComparison } from "#lib/validation/peers/compare-shots.ts";
import { ourAdvantage, stateStanding, statesTitle } from "#lib/validation/peers/words.ts";
import { intervalWords, VARIANT_NAMES } from "#lib/validation/words.ts";
import { VARIANTS } from "#lib/xg/variants.ts";
import { OURS, PEER_COLOR } from "./sides.ts";

export const stateLabel = ({ state }: Pick<StateComparison, "state">) =>
  state === "all" ? "All shots" : state;

const COLUMNS: Column[] = [
  { id: "model", label: "Model" },
  {
    ...SCORE_COLUMNS.auc,
    definition: "How often a goal was rated above a shot that stayed out. A coin gets 0.5.",
  },
  SCORE_COLUMNS.logLoss,
  {
    id: "gap",
    label: "Difference",
    format: "signed4",
    detail: "interval",
    definition: "Its log loss minus the other site's, with a 95% interval from a bootstrap over games.",
  },
  {
    id: "gain",
    label: "Gain",
    format: "decimal2",
    good: "high",
    definition:
      "Log loss saved against giving every shot the same value, as a multiple of what the other site saves.",
  },
  SCORE_COLUMNS.brier,
  SCORE_COLUMNS.calibrationError,
  SCORE_COLUMNS.ratio,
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
        <ScatterFigure
          id="peer-calibration"
          title={`The chances we give are off by ${formatNumber(100 * ours.calibrationError, "decimal2")} percentage points on average, and theirs by ${formatNumber(100 * theirs.calibrationError, "decimal2")}`}
          subtitle={`Each model's shots in ten equal groups; ${scope}`}
          note="Bars show the likely range (95%)."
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
        <IntervalFigure
          id="peer-log-loss"
          title={statesTitle(states)}
          subtitle={`Accuracy (log loss) of our unadjusted xG compared with ${source}; right is better for us`}
          note="Lines show the likely range (95%)."
          label="Difference in log loss, by strength"
          x={{ label: "Difference in log loss", format: "signed3", zero: true }}
          references={[{ x: 0 }]}
          rows={states.map((one) => {
            const { label, tone } = stateStanding(one);
            return { label: stateLabel(one), series: label, color: colors[tone], ...ourAdvantage(one) };
          })}
        />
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
