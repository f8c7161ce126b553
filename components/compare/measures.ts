// The measures that a comparison charts, and the sentence that each one gives.
import { intervalOf } from "#components/ratings/margin.ts";
import type { MetricId } from "#lib/boards/catalogue.ts";
import type { MetricRow } from "#lib/boards/rows.ts";
import { formatNumber, type NumberFormat } from "#lib/format/format.ts";
import { normalCdf, Z_95 } from "#lib/stats/normal.ts";
import type { Subject } from "#lib/totals/subject.ts";

/** A player or team in some games. `totals` is missing if they played none of them. */
export interface Compared {
  /** No other has the same. */
  label: string;
  /** As short as is still clear. */
  heading: string;
  color: string;
  href: string;
  totals: MetricRow | undefined;
}

export interface Measure {
  id: MetricId;
  name: string;
  /** What the name means. */
  meaning: string;
  format: NumberFormat;
  /** An average value, where that is not zero. */
  even?: number;
  /** Follows a name: "had 55% of the chances". */
  deed(value: number): string;
}

const tenths = (value: number) => formatNumber(Math.abs(value), "decimal1");
const countGap = (value: number) => `${tenths(value)} ${value < 0 ? "fewer" : "more"}`;

const WAR: Measure = {
  id: "war",
  name: "Wins above replacement",
  meaning: "Wins added, compared with a call-up given the same ice time (WAR)",
  format: "decimal1",
  deed: (value) => `was worth ${countGap(value)} wins than a call-up`,
};

export const OWN_MEASURES: Record<Subject, Measure> = {
  skaters: {
    id: "gax",
    name: "Goals above expected",
    meaning: "Goals beyond what an average shooter gets from the same shots",
    format: "signed1",
    deed: (value) => `scored ${countGap(value)} goals than expected`,
  },
  goalies: {
    id: "gsax",
    name: "Goals saved above expected",
    meaning: "Goals saved beyond what an average goalie saves on the same shots",
    format: "signed1",
    deed: (value) => `allowed ${countGap(-value)} goals than expected`,
  },
  teams: {
    id: "xgf_pct",
    name: "Share of expected goals",
    meaning: "Each team's share of the expected goals in its games",
    format: "percent1",
    even: 0.5,
    deed: (value) => `had ${formatNumber(value, "percent1")} of the chances`,
  },
};

/** Sure enough to say so. */
export const LIKELY = 0.8;

/** Those who have the measure, best first, and what that says. Undefined if nobody has it. */
export function rankBy(measure: Measure, compared: readonly Compared[]) {
  const rows = compared
    .flatMap(({ label, color, href, totals }) => {
      const value = totals?.values[measure.id];
      return totals && typeof value === "number"
        ? { label, color, href, ...intervalOf(totals, measure.id), value }
        : [];
    })
    .sort((a, b) => b.value - a.value);
  if (rows.length === 0) return undefined;
  const [first, second] = rows;
  const [ours, theirs] = [first, second].map((row) =>
    row?.high === undefined ? 0 : (row.high - row.value) / Z_95,
  );
  const isClose =
    second && ours > 0 && normalCdf((first.value - second.value) / Math.hypot(ours, theirs)) < LIKELY;
  const [best, runnerUp] = [first, second].map((row) => formatNumber(row?.value, measure.format));
  const caution = isClose ? ", but that is too close to call" : "";
  const next =
    best === runnerUp ? `level with ${second.label}` : `ahead of ${second?.label} at ${runnerUp}${caution}`;
  return {
    measure,
    rows,
    story: `${first.label} ${measure.deed(first.value)}${second ? `, ${next}` : ""}`,
  };
}

export type Ranked = NonNullable<ReturnType<typeof rankBy>>;

/** The measure that answers "who was better?" for these games: WAR, wherever they have it. */
export function leadMeasure(subject: Subject, compared: readonly Compared[]): Ranked | undefined {
  const war = rankBy(WAR, compared);
  const isWhole = war?.rows.length === compared.filter(({ totals }) => totals).length;
  return isWhole ? war : rankBy(OWN_MEASURES[subject], compared);
}
