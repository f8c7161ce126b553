import { max } from "d3-array";
import type { League } from "#lib/hockey/league.ts";
import type { Subject } from "#lib/totals/subject.ts";
import { comesFromShifts, firstRecorded, type Sum, type Sums } from "#lib/totals/sums.ts";
import {
  type DatasetId,
  type DatasetRows,
  type Definition,
  per60,
  type Sample,
  type Wording,
} from "./definition.ts";
import { dangerMetrics } from "./definitions/danger.ts";
import { goaltendingMetrics } from "./definitions/goaltending.ts";
import { individualMetrics } from "./definitions/individual.ts";
import { physicalMetrics } from "./definitions/physical.ts";
import { possessionMetrics } from "./definitions/possession.ts";
import { RATING_METRICS } from "./definitions/ratings.ts";
import { recordMetrics } from "./definitions/record.ts";
import { resultMetrics } from "./definitions/results.ts";
import { specialTeamsMetrics } from "./definitions/special-teams.ts";
import { WAR_METRICS } from "./definitions/war.ts";
import { METRIC_GROUPS, type Metric, MINUTES } from "./metric.ts";
import { defaultVariantOf, followsScoreVenue } from "./xg-options.ts";

export const RATES = ["totals", "per60"] as const;
export type Rate = (typeof RATES)[number];

const TOTALS_METRICS = [
  recordMetrics,
  individualMetrics,
  goaltendingMetrics,
  resultMetrics,
  possessionMetrics,
  dangerMetrics,
  physicalMetrics,
  specialTeamsMetrics,
];

type TotalsId = ReturnType<(typeof TOTALS_METRICS)[number]>[number]["id"];
export type RatingId = (typeof RATING_METRICS)[number]["id"];
export type MetricId = TotalsId | RatingId | (typeof WAR_METRICS)[number]["id"];
/** A metric's id, or the name that its per-60 form has in files. */
export type ColumnId = MetricId | `${TotalsId}_per60`;

type Words<Text> = Text extends `${infer Word} ${infer Rest}` ? Word | Words<Rest> : Text;

/** Ids separated by spaces. The type checker refuses a list with any other word in it, and names the word. */
export type IdList<Text extends string, Id = MetricId> = [Words<Text>] extends [Id]
  ? Text
  : { notAMetric: Exclude<Words<Text>, Id> };

export function metricIds<Text extends string>(list: IdList<Text>) {
  return String(list).split(" ") as (Words<Text> & MetricId)[];
}

/** A metric with the means to compute it. */
export interface Formula<Dataset extends DatasetId = DatasetId>
  extends Pick<Definition<string, Dataset>, "dataset" | "strength" | "isFitted"> {
  metric: Metric;
  /** The stored sums that it reads. */
  reads: readonly Sum[];
  /** Counts its sample, where that is not minutes. */
  countSample?: Sample["count"];
  value(row: DatasetRows[Dataset]): number;
}

export function formulasOn<Dataset extends DatasetId>(dataset: Dataset, formulas: readonly Formula[]) {
  return formulas.filter((formula) => formula.dataset === dataset) as Formula<Dataset>[];
}

/** Without missed shots these would only repeat the shots-on-goal figures. */
const NEED_MISSES: string[] = metricIds("ff fa ff_pct ff_pct_rel iff xga_on_goal gsax_on_goal");

function traceReads(value: Formula["value"]): Sum[] {
  const reads = new Set<Sum>();
  value(new Proxy({} as Sums, { get: (_, sum) => reads.add(sum as Sum).size }));
  return [...reads];
}

function compile(definition: Definition, subject: Subject, league?: League): Formula {
  const { dataset, kind, strength, isFitted, sample, value: valueFor, ...words } = definition;
  const value: Formula["value"] = (row) => valueFor(row, subject) ?? Number.NaN;
  const reads = dataset === "totals" ? traceReads(value) : [];
  const metric: Metric = {
    ...words,
    needsShifts: dataset === "ratings" || (subject === "skaters" && reads.some(comesFromShifts)),
    sample: kind === "ratio" && subject !== "teams" ? (sample?.of ?? MINUTES) : null,
    per60: kind === "total",
    defaultVariant: reads.map(defaultVariantOf).find(Boolean) ?? null,
    byScoreVenue: reads.some((sum) => followsScoreVenue(sum, subject)),
    recordedFrom: league && max(reads, (sum) => firstRecorded(sum, subject, league)),
  };
  const countSample = metric.sample ? sample?.count : undefined;
  return { metric, dataset, strength, isFitted, reads, countSample, value };
}

/** Totals by group, then the other datasets' metrics, which is the order of an export's columns. */
function defineAll(wording: Wording): Definition[] {
  const groups = Object.keys(METRIC_GROUPS);
  const totals = TOTALS_METRICS.flatMap((definitions): Definition[] => definitions(wording))
    .filter(({ id }) => wording.recordsMisses || !NEED_MISSES.includes(id))
    .sort((a, b) => groups.indexOf(a.group) - groups.indexOf(b.group));
  return [...totals, ...RATING_METRICS, ...WAR_METRICS];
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
  return definitionsFor(league).map((each) => compile(each, each.subjects[0], league).metric);
}

function asRate(formula: Formula, subject: Subject): Formula {
  const { metric, reads, value } = formula;
  return {
    ...formula,
    metric: {
      ...metric,
      label: `${metric.label}/60`,
      name: `${metric.name} per 60`,
      definition: metric.definition.replace(/\.$/, ", per 60 minutes."),
      formula: `60 × (${metric.formula}) / TOI`,
      format: metric.format.startsWith("signed") ? "signed2" : "decimal2",
      needsShifts: subject === "skaters",
      sample: subject === "teams" ? null : MINUTES,
    },
    reads: [...reads, "seconds"],
    value: (sums: Sums) => per60(value(sums), sums.seconds),
  };
}

/** A subject's formulas at each rate, and the per-60 forms under their names in files. */
function compileAll(subject: Subject, league: League) {
  const totals = definitionsFor(league)
    .filter(({ subjects }) => subjects.includes(subject))
    .map((definition) => compile(definition, subject, league));
  const per60 = totals.map((formula) => (formula.metric.per60 ? asRate(formula, subject) : formula));
  const namedRates = per60
    .filter(({ metric }) => metric.per60)
    .map((formula) => ({
      ...formula,
      metric: { ...formula.metric, id: `${formula.metric.id}_per60`, per60: false },
    }));
  return { totals, per60, namedRates };
}

const compiled = new WeakMap<League, Partial<Record<Subject, ReturnType<typeof compileAll>>>>();

function compiledFor(subject: Subject, league: League) {
  const known = compiled.get(league) ?? {};
  compiled.set(league, known);
  known[subject] ??= compileAll(subject, league);
  return known[subject];
}

/** Under `per60` a metric keeps its id, and takes its per-60 form if it has one. */
export function formulasFor(subject: Subject, league: League, rate: Rate = "totals"): Formula[] {
  return [...compiledFor(subject, league)[rate]];
}

export function metricsFor(subject: Subject, league: League, rate: Rate = "totals"): Metric[] {
  return formulasFor(subject, league, rate).map(({ metric }) => metric);
}

/** The ids of the metrics that come from other datasets than the totals. */
export function joinedIds(subject: Subject, league: League): string[] {
  return formulasFor(subject, league).flatMap(({ dataset, metric }) =>
    dataset === "totals" ? [] : metric.id,
  );
}

/** `formulasFor`, and then each per-60 form under its name in files, so that a table can hold a total beside its rate. */
export function columnFormulas(subject: Subject, league: League, rate: Rate = "totals"): Formula[] {
  return [...formulasFor(subject, league, rate), ...compiledFor(subject, league).namedRates];
}

/** Skaters' formulas by their names in files. */
export function skaterFormulas<Text extends string>(
  league: League,
  list: IdList<Text, ColumnId> | MetricId[],
): Formula[] {
  const ids = Array.isArray(list) ? list : String(list).split(" ");
  const byId = new Map(columnFormulas("skaters", league).map((formula) => [formula.metric.id, formula]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

const RATINGS = new Map(RATING_METRICS.map((each) => [each.id, compile(each, "skaters")]));

/** A rating's formula, which is the same in every league. */
export function ratingFormula(id: RatingId) {
  return RATINGS.get(id) as Formula<"ratings">;
}
