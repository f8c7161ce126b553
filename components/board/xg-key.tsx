import type { ReactNode } from "react";
import { DEFAULT_FILTERS } from "#lib/metrics/filters.ts";
import type { Metric } from "#lib/metrics/metric.ts";
import type { Variant } from "#lib/xg/variants.ts";

const MEANINGS: Record<Variant, string> = {
  unadjusted: "rate the chances alone, for average shooters and goalies",
  shooter_adj: "allow for who was shooting, so a good finisher's shots count for more",
  goalie_adj: "allow for who was in goal, but not for who was shooting",
  fully_adj: "allow for who was shooting and who was in goal",
};

interface Props {
  columns: readonly Metric[];
  variant?: Variant;
  children?: ReactNode;
}

/** Says which question a table's xG answers, and why the GAx beside it is not a plain subtraction. */
export function XgKey({ columns, variant = DEFAULT_FILTERS.variant, children }: Props) {
  if (!columns.some(({ byVariant }) => byVariant)) return null;
  return (
    <p className="mt-1.5 text-xs text-muted">
      Expected goals here {MEANINGS[variant]}.{" "}
      {columns.some(({ id }) => id.startsWith("gax")) &&
        "Goals above expected (GAx) is not goals minus that figure: it compares with an average shooter, and leaves out empty nets and penalty shots. "}
      {children}
    </p>
  );
}
