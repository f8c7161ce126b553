import type { DataRecord } from "#lib/boards/records.ts";
import { formatNumber, listWords, type NumberFormat } from "#lib/format/format.ts";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";
import { type Estimate, mapEstimate } from "#lib/stats/estimate.ts";
import type { Variant } from "#lib/xg/variants.ts";

/** Short enough for a chart's margin. */
export const VARIANT_NAMES: Record<Variant, string> = {
  unadjusted: "xG",
  shooter_adj: "xG with shooters",
  goalie_adj: "xG with goalies",
  fully_adj: "xG with both",
};

/** As a sentence needs it, away from the other three. */
export function variantWords(variant: Variant): string {
  if (variant === "unadjusted") return "unadjusted xG";
  return variant === "fully_adj" ? "xG with shooters and goalies" : VARIANT_NAMES[variant];
}

/** `2021-22 and 2022-23`. */
export function listSeasons(rows: readonly { season: Season }[]): string {
  return listWords(rows.map(({ season }) => seasonLabel(season)));
}

/** A row's label. Null is all of them. */
export function periodLabel(season: Season | null): string {
  return season === null ? "All seasons" : seasonLabel(season);
}

/** `−0.02 to +0.11`. */
export function intervalWords({ low, high }: Pick<Estimate, "low" | "high">, format: NumberFormat): string {
  return `${formatNumber(low, format)} to ${formatNumber(high, format)}`;
}

const FEW_FOR_A_BOOTSTRAP = 30;

/** A chart's small print on its intervals. */
export function bootstrapWords(count: number): string {
  const doubt =
    count < FEW_FOR_A_BOOTSTRAP ? ` With only ${count}, they are rough and probably too narrow.` : "";
  return `Lines show the likely range (95%).${doubt}`;
}

/** A table's season column. Null is all of them. */
export function seasonField(season: Season | null): string {
  return season === null ? "all" : seasonLabel(season);
}

/** An estimate as three columns of a table. */
export function estimateFields(name: string, { value, low, high }: Estimate): DataRecord {
  return { [name]: value, [`${name}_low`]: low, [`${name}_high`]: high };
}

/** Differences in log loss are too small to read unless multiplied. */
export function perThousand(estimate: Estimate): Estimate {
  return mapEstimate(estimate, (figure) => 1000 * figure);
}
