import type { League } from "#lib/hockey/league.ts";
import { type OnIce, xgShareError } from "#lib/ratings/on-ice.ts";
import type { Unit } from "#lib/ratings/units.ts";
import type { Sums } from "#lib/totals/sums.ts";
import { formulasOn, skaterFormulas } from "./catalogue.ts";
import { per60 } from "./definition.ts";
import { type Metric, MINUTES } from "./metric.ts";
import { blankOf, rounded, valuesOf } from "./rows.ts";

const AT_FIVE_A_SIDE = {
  strength: "5 on 5",
  sort: "xgf_pct",
  columns: "gp toi xgf_pct xgf_per60 xga_per60 xg_diff gf ga gf_pct cf_pct",
} as const;

/** Each board of units, with the columns that its page shows. It opens sorted by `sort`. */
export const UNIT_BOARDS = {
  line: { label: "Forward lines", noun: "line", ...AT_FIVE_A_SIDE },
  pair: { label: "Defence pairs", noun: "pair", ...AT_FIVE_A_SIDE },
  pp: {
    label: "Power-play units",
    noun: "unit",
    strength: "5 on 4",
    sort: "xgf_per60",
    columns: "gp toi xgf_per60 gf_per60 cf_per60 xgf gf ga",
  },
  pk: {
    label: "Penalty-kill units",
    noun: "unit",
    strength: "4 on 5",
    sort: "xga_per60",
    columns: "gp toi xga_per60 ga_per60 ca_per60 xga ga gf",
  },
} as const;

/** Standard errors, by the metric that each belongs to. With no chances at all, there is none. */
const ERRORS: Record<string, (play: OnIce) => number> = {
  xgf_pct: xgShareError,
  xgf_per60: ({ xgfVariance, seconds }) => per60(Math.sqrt(xgfVariance), seconds),
  xga_per60: ({ xgaVariance, seconds }) => per60(Math.sqrt(xgaVariance), seconds),
};

/** The skaters' formulas that a unit's sums can give. */
function unitFormulas(league: League) {
  const ids =
    "gp toi xgf_pct xgf_per60 xga_per60 xgf xga xg_diff gf ga gf_pct cf ca cf_pct gf_per60 ga_per60 cf_per60 ca_per60";
  return formulasOn("totals", skaterFormulas(league, ids));
}

/** A unit's metrics, then their standard errors under the same ids with `_se`. */
export function unitMetrics(league: League): Metric[] {
  const metrics = unitFormulas(league).map(({ metric }): Metric => ({ ...metric, sample: MINUTES }));
  const errors = metrics
    .filter(({ id }) => id in ERRORS)
    .map(
      (metric): Metric => ({
        ...metric,
        id: `${metric.id}_se`,
        name: `${metric.name}, standard error`,
        good: "neither",
      }),
    );
  return [...metrics, ...errors];
}

/** Makes the function that gives a unit's value in each of `unitMetrics`. */
export function unitValuer(league: League) {
  const formulas = unitFormulas(league);
  const errors = Object.entries(ERRORS).map(([id, errorOf]) => [`${id}_se`, errorOf] as const);
  const blank = blankOf(unitMetrics(league).map(({ id }) => id));
  return (play: OnIce & Partial<Pick<Unit, "games">>) => {
    const values = valuesOf(formulas, play as OnIce & Sums, { ...blank });
    for (const [id, errorOf] of errors) values[id] = rounded(errorOf(play)) || null;
    return values;
  };
}
