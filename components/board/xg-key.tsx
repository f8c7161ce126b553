import { group } from "d3-array";
import type { ReactNode } from "react";
import type { Metric } from "#lib/boards/metric.ts";
import type { Variant } from "#lib/xg/variants.ts";
import { listLabels } from "./board-words.ts";

const SHOTS_VALUED: Record<Variant, string> = {
  unadjusted: "an average shooter against an average goalie",
  goalie_adj: "an average shooter against the goalie in net",
  shooter_adj: "the player who took it, against an average goalie",
  fully_adj: "the player who took it, against the goalie in net",
};

interface Props {
  columns: readonly Metric[];
  variant?: Variant;
  children?: ReactNode;
}

/** Says whose talent each of a table's xG columns allows for. */
export function XgKey({ columns, variant, children }: Props) {
  const expected = columns.filter(({ defaultVariant }) => defaultVariant);
  if (expected.length === 0) return null;
  return (
    <p className="mt-1.5 text-xs text-muted">
      {Array.from(
        group(expected, ({ defaultVariant }) => variant ?? defaultVariant),
        ([used, metrics]) =>
          used && `In ${listLabels(metrics)}, a shot is valued for ${SHOTS_VALUED[used]}. `,
      )}
      {children}
    </p>
  );
}
