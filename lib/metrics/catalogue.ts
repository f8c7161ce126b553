import { max } from "d3-array";
import type { League } from "#lib/hockey/league.ts";
import { type Definition, per60, type Wording } from "./definition.ts";
import { dangerMetrics } from "./definitions/danger.ts";
import { goaltendingMetrics } from "./definitions/goaltending.ts";
import { individualMetrics } from "./definitions/individual.ts";
import { physicalMetrics } from "./definitions/physical.ts";
import { possessionMetrics } from "./definitions/possession.ts";
import { recordMetrics } from "./definitions/record.ts";
import { resultMetrics } from "./definitions/results.ts";
import { METRIC_GROUPS, type Metric, type Subject } from "./metric.ts";
import { RATING_FORMULAS } from "./ratings/definitions.ts";
import { comesFromShifts, firstRecorded, type Sum, type Sums } from "./sums.ts";
import { defaultVariantOf, followsScoreVenue } from "./xg-options.ts";

export const RATES = ["totals", "per60"] as const;
export type Rate = (typeof RATES)[number];

/** A metric with the means to compute it. */
export interface Formula {
  metric: Metric;
  reads: readonly Sum[];
  /** It does not grow with ice time, so a small sample can top the list. */
  isRatio: boolean;
  value(sums: Sums): number;
}

/** Without missed shots these would only repeat the shots-on-goal figures. */
const NEED_MISSES = ["ff", "fa", "ff_pct", "ff_pct_rel", "iff", "xga_on_goal", "gsax_on_goal"];

function traceReads(value: Formula["value"]): Sum[] {
  const reads = new Set<Sum>();
  value(new Proxy({} as Sums, { get: (_, sum) => reads.add(sum as Sum).size }));
  return [...reads];
}

function compile({ value: valueFor, kind, ...words }: Definition, subject: Subject, league: League): Formula {
  const value = (sums: Sums) => valueFor(sums, subject);
  const reads = traceReads(value);
  const metric: Metric = {
    ...words,
    needsShifts: subject === "skaters" && reads.some(comesFromShifts),
    per60: kind === "total",
    defaultVariant: reads.map(defaultVariantOf).find(Boolean) ?? null,
    byScoreVenue: reads.some((sum) => followsScoreVenue(sum, subject)),
    recordedFrom: max(reads, (sum) => firstRecorded(sum, subject, league)),
  };
  return { metric, reads, isRatio: kind === "ratio", value };
}

function defineAll(wording: Wording): Definition[] {
  const groups = Object.keys(METRIC_GROUPS);
  return [
    recordMetrics,
    individualMetrics,
    goaltendingMetrics,
    resultMetrics,
    possessionMetrics,
    dangerMetrics,
    physicalMetrics,
  ]
    .flatMap((definitions) => definitions(wording))
    .filter(({ id }) => wording.recordsMisses || !NEED_MISSES.includes(id))
    .sort((a, b) => groups.indexOf(a.group) - groups.indexOf(b.group));
}

const WITH_MISSES = defineAll({
  recordsMisses: true,
  valued: "unblocked attempts",
  attempts: "shot attempts, whether on goal, missed or blocked",
});
const WITHOUT_MISSES = defineAll({
  recordsMisses: false,
  valued: "shots on goal",
  attempts: "shots on goal and blocked shots (this league records no misses)",
});

const definitionsFor = (league: League) => (league.recordsMisses ? WITH_MISSES : WITHOUT_MISSES);

/** Every metric, worded for the league, as the first of its subjects has it. */
export function catalogue(league: League): Metric[] {
  const formulas = definitionsFor(league).map((each) => compile(each, each.subjects[0], league));
  return [...formulas, ...RATING_FORMULAS].map(({ metric }) => metric);
}

function asRate({ metric, reads, value }: Formula, subject: Subject): Formula {
  return {
    metric: {
      ...metric,
      label: `${metric.label}/60`,
      name: `${metric.name} per 60`,
      definition: metric.definition.replace(/\.$/, ", per 60 minutes."),
      formula: `60 × (${metric.formula}) / TOI`,
      format: metric.format.startsWith("signed") ? "signed2" : "decimal2",
      needsShifts: subject === "skaters",
    },
    reads: [...reads, "seconds"],
    isRatio: true,
    value: (sums) => per60(value(sums), sums.seconds),
  };
}

/** Under `per60` a metric keeps its id, and takes its per-60 form if it has one. */
export function formulasFor(subject: Subject, league: League, rate: Rate = "totals"): Formula[] {
  return definitionsFor(league)
    .filter(({ subjects }) => subjects.includes(subject))
    .map((definition) => compile(definition, subject, league))
    .map((formula) => (rate === "per60" && formula.metric.per60 ? asRate(formula, subject) : formula));
}

export function metricsFor(subject: Subject, league: League, rate: Rate = "totals"): Metric[] {
  return formulasFor(subject, league, rate).map(({ metric }) => metric);
}
