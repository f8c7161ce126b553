import { COLORS } from "#components/charts/colors.ts";
import { IntervalFigure } from "#components/figure/chart-figures.tsx";
import { Columns } from "#components/layout/section.tsx";
import type { Column } from "#components/table/columns.ts";
import { DataTable } from "#components/table/data-table.tsx";
import { formatCount } from "#lib/format/format.ts";
import { clearSign, type Estimate } from "#lib/stats/estimate.ts";
import type { Comparison, ModelScores } from "#lib/validation/compare-models.ts";
import { type ModelName, modelName } from "#lib/validation/model-table.ts";
import { intervalWords, perThousand } from "#lib/validation/words.ts";
import { COUNTING_RIVALS } from "#lib/xg/rivals/registry.ts";
import { SCORE_COLUMNS } from "./columns.ts";

const KINDS: Record<ModelName["kind"], { series: string; color: string }> = {
  ours: { series: "Slotline", color: COLORS.high },
  rival: { series: "Rival", color: COLORS.muted },
  leaking: { series: "Leaks the result", color: COLORS.low },
};

const COLUMNS: Column[] = [
  { id: "label", label: "Model" },
  {
    id: "verdict",
    label: "Log loss against ours",
    tone: "tone",
    definition: "By log loss: better or worse only when the 95% interval of the difference leaves out zero.",
  },
  SCORE_COLUMNS.logLoss,
  {
    id: "lossGap",
    label: "Difference × 1,000",
    name: "Difference in log loss",
    format: "signed2",
    detail: "lossInterval",
    definition: "Its log loss minus Slotline xG's, times 1,000, with a 95% interval.",
  },
  { ...SCORE_COLUMNS.auc, definition: "How often a goal was rated above a non-goal. A coin gets 0.5." },
  { ...SCORE_COLUMNS.brier, definition: "The mean squared error of the probabilities. Lower is better." },
  {
    ...SCORE_COLUMNS.calibrationError,
    definition:
      "The mean gap between predicted and actual goal rates over ten equal groups of shots. A model that says little can do well on it.",
  },
  SCORE_COLUMNS.ratio,
];

function standingOf({ id, difference }: ModelScores, baseline: string) {
  if (id === baseline) return { verdict: "Baseline", tone: "neutral" };
  if (modelName(id).kind === "leaking") return { verdict: "Leaks: not ranked", tone: "warn" };
  const sign = clearSign(difference.logLoss);
  if (sign === 0) return { verdict: "Level", tone: "neutral" };
  return sign < 0 ? { verdict: "Better", tone: "good" } : { verdict: "Worse", tone: "bad" };
}

export function ModelComparison({
  comparison: { models, shots, goals },
  scope,
}: {
  comparison: Comparison;
  scope: string;
}) {
  const baseline = models[0].id;
  const leaks = ({ id }: ModelScores) => Number(modelName(id).kind === "leaking");
  const ranked = models.toSorted((a, b) => leaks(a) - leaks(b) || a.logLoss - b.logLoss);
  // A counting model that trails on both scores does so by enough to flatten the differences that matter.
  const isOutclassed = ({ id, difference }: ModelScores) =>
    COUNTING_RIVALS.some((rival) => rival.id === id) &&
    difference.logLoss.value > 0 &&
    difference.auc.value < 0;
  const charted = ranked.filter((model) => model.id !== baseline && !isOutclassed(model));
  const rowsOf = (estimate: (model: ModelScores) => Estimate) =>
    charted.map((model) => ({
      label: modelName(model.id).label,
      ...KINDS[modelName(model.id).kind],
      ...estimate(model),
    }));
  const best = (score: (model: ModelScores) => number) =>
    modelName(ranked.filter((model) => !leaks(model)).sort((a, b) => score(a) - score(b))[0].id).label;
  const sample = `${formatCount(shots, "shot")}. ${scope}`;
  const note = "Lines show the likely range (95%). The simplest models are in the table only.";
  return (
    <>
      <Columns>
        <IntervalFigure
          id="log-loss"
          title={`Most accurate, among models that play fair: ${best(({ logLoss }) => logLoss)}`}
          subtitle={`Log loss compared with our unadjusted xG; left is better. ${sample}`}
          note={note}
          label="Each model's log loss against Slotline xG"
          x={{ label: "Difference in log loss × 1,000", format: "signed2", zero: true }}
          references={[{ x: 0 }]}
          rows={rowsOf(({ difference }) => perThousand(difference.logLoss))}
        />
        <IntervalFigure
          id="auc"
          title={`Best at telling goals from other shots: ${best(({ auc }) => -auc)}`}
          subtitle={`AUC compared with our unadjusted xG; right is better. ${sample}`}
          note={note}
          label="Each model's AUC against Slotline xG"
          x={{ label: "Difference in AUC", format: "signed4", zero: true }}
          references={[{ x: 0 }]}
          rows={rowsOf(({ difference }) => difference.auc)}
        />
      </Columns>
      <DataTable
        id="models"
        label={`Every model on the same ${sample}`}
        columns={COLUMNS}
        rows={ranked.map((model) => {
          const { id, logLoss, auc, brier, calibrationError } = model;
          const gap = perThousand(model.difference.logLoss);
          return {
            label: modelName(id).label,
            ...standingOf(model, baseline),
            ...{ logLoss, auc, brier, calibrationError, ratio: goals / model.xg },
            ...(id !== baseline && { lossGap: gap.value, lossInterval: intervalWords(gap, "signed2") }),
            highlight: id === baseline,
          };
        })}
      />
    </>
  );
}

export function ModelGlossary({ ids }: { ids: readonly string[] }) {
  return (
    <details>
      <summary className="disclosure text-sm">What each model is</summary>
      <dl className="mt-4 grid gap-x-12 gap-y-3 text-sm md:grid-cols-2">
        {ids.map(modelName).map(({ label, description }) => (
          <div key={label}>
            <dt className="font-semibold">{label}</dt>
            <dd className="text-muted">{description}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
