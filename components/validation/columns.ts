import type { Column } from "#components/table/columns.ts";
import type { NumberFormat } from "#lib/format/format.ts";
import type { Estimate } from "#lib/stats/estimate.ts";
import { intervalWords } from "#lib/validation/words.ts";

/** The scores of every table that sets models side by side. */
export const SCORE_COLUMNS = {
  logLoss: {
    id: "logLoss",
    label: "Log loss",
    format: "decimal5",
    good: "low",
    definition: "How surprised the model was by the results, on average. Lower is better.",
  },
  auc: { id: "auc", label: "AUC", format: "decimal4", good: "high" },
  brier: {
    id: "brier",
    label: "Brier",
    format: "decimal5",
    good: "low",
    definition: "The mean squared error of the probabilities.",
  },
  calibrationError: {
    id: "calibrationError",
    label: "Calibration error",
    format: "decimal4",
    good: "low",
    definition: "The mean gap between predicted and actual goal rates over ten equal groups of shots.",
  },
  ratio: { id: "ratio", label: "Goals per xG", format: "decimal3" },
} satisfies Record<string, Column>;

const ESTIMATE_FORMAT: NumberFormat = "decimal2";

/** A figure with its interval in small print. `estimateCells` fills it. */
export function estimateColumn(id: string, label: string, definition?: string): Column {
  return { id, label, definition, format: ESTIMATE_FORMAT, detail: `${id}Interval` };
}

/** From estimates by their columns' ids. */
export function estimateCells(estimates: Record<string, Estimate | null>) {
  return Object.fromEntries(
    Object.entries(estimates).flatMap(([id, estimate]) => [
      [id, estimate?.value ?? null],
      [`${id}Interval`, estimate && intervalWords(estimate, ESTIMATE_FORMAT)],
    ]),
  );
}
