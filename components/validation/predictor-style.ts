import { COLORS, seriesColor } from "#components/charts/colors.ts";
import type { Predictor } from "#lib/validation/prediction/panel.ts";

/** One colour for each measure on every chart: ours in colour, the old ways in grey. */
export const PREDICTOR_STYLES: Record<Predictor, { color: string; shortLabel: string; dashed?: true }> = {
  unadjusted: { color: seriesColor(0), shortLabel: "xG" },
  shooter_adj: { color: seriesColor(1), shortLabel: "+ shooters" },
  goalie_adj: { color: seriesColor(2), shortLabel: "+ goalies" },
  fully_adj: { color: seriesColor(3), shortLabel: "+ both" },
  corsi: { color: COLORS.ink, shortLabel: "Corsi", dashed: true },
  goals: { color: COLORS.muted, shortLabel: "Goals", dashed: true },
  shooting: { color: seriesColor(4), shortLabel: "Sh%", dashed: true },
};
