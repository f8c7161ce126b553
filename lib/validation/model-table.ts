import { sum } from "d3-array";
import { formatCount, listWords } from "#lib/format/format.ts";
import type { Season } from "#lib/hockey/season.ts";
import { STRENGTHS, type Strength } from "#lib/hockey/strength.ts";
import { clearSign } from "#lib/stats/estimate.ts";
import { findRival, RIVALS } from "#lib/xg/rivals/registry.ts";
import { pick } from "#lib/xg/shot-columns.ts";
import { VARIANTS, type Variant } from "#lib/xg/variants.ts";
import { sampleWords } from "./calibration/words.ts";
import { type Comparison, compareModels, type ModelScores, poolComparisons } from "./compare-models.ts";
import type { StudyInputs } from "./inputs.ts";
import { rowsAtStrength } from "./scored-shots.ts";
import { type Finding, Needs, type Study } from "./study.ts";
import { estimateFields, seasonField, variantWords } from "./words.ts";

/** With fewer, no score means anything. */
export const FEWEST_GOALS = 20;

export interface ModelScope {
  /** Null is all of them. */
  season: Season | null;
  strength: Strength;
}

export interface ScoredScope extends ModelScope {
  /** The ranked rivals whose log loss is clearly better than ours here. */
  beatenBy: string[];
}

export type ModelReport = { scopes: ScoredScope[] } & { [field: `table ${string}`]: Comparison | undefined };

export function tableField({ season, strength }: ModelScope): `table ${string}` {
  return `table ${season} ${strength}`;
}

export interface ModelName {
  label: string;
  description: string;
  kind: "ours" | "rival" | "leaking";
}

const OURS: Record<Variant, string> = {
  unadjusted: "The published value of the chance itself, for an average shooter and goalie.",
  shooter_adj: "The same, allowing for the shooter's finishing as it was estimated before the shot.",
  goalie_adj: "The same, allowing for the goalie as estimated before the shot.",
  fully_adj: "The same, allowing for both.",
};

export function modelName(id: string): ModelName {
  const variant = VARIANTS.find((one) => one === id);
  if (variant)
    return { label: `Slotline ${variantWords(variant)}`, description: OURS[variant], kind: "ours" };
  const { label = id, description = "", leaks = false } = findRival(id) ?? {};
  return { label, description, kind: leaks ? "leaking" : "rival" };
}

/** Compares some models on a season's shots at one strength; null with too few goals. The first is the baseline. */
export async function compareSeason(
  inputs: StudyInputs,
  season: Season,
  strength: Strength,
  ids: readonly string[],
): Promise<Comparison | null> {
  const [shots, rivals] = [await inputs.shots(season), await inputs.rivals(season)];
  const columns = new Map<string, ArrayLike<number>>([...Object.entries(shots.xg), ...rivals]);
  // A rival opens with a bootstrap even where the published model had a starter.
  const { games, release } = inputs;
  const warmedUp = games[Math.min(release.schedule.bootstrapGames, games.length) - 1].date;
  const rows = rowsAtStrength(shots, strength).filter((row) => games[shots.game[row]].date > warmedUp);
  const goal = pick(shots.goal, rows);
  const goals = sum(goal);
  if (Math.min(goals, rows.length - goals) < FEWEST_GOALS || !columns.has(ids[0])) return null;
  const models = ids.flatMap((id) => {
    const column = columns.get(id);
    return column ? [[id, pick(column, rows)] as const] : [];
  });
  return compareModels({ goal, game: pick(shots.game, rows) }, models);
}

const isRanked = ({ id }: ModelScores) => modelName(id).kind === "rival";

function rivalNames(ids: readonly string[]): string {
  return ids.length > 3 ? `${ids.length} rivals` : listWords(ids.map((id) => `“${modelName(id).label}”`));
}

/** Every season and strength at which a ranked rival clearly beats us. */
export function lossWords(scopes: readonly ScoredScope[]): string {
  const losses = scopes
    .filter(({ beatenBy }) => beatenBy.length > 0)
    .map((scope) => `to ${rivalNames(scope.beatenBy)} on ${sampleWords(scope)}`);
  const tables = `Of ${formatCount(scopes.length, "comparison")} by season and strength, we clearly lose`;
  return losses.length > 0 ? `${tables} ${losses.length}: ${losses.join("; ")}.` : `${tables} none.`;
}

/** How the baseline's log loss stands against the ranked rivals'. */
export function modelFinding({ models, shots }: Comparison): Finding {
  const rivals = models.filter(isRanked);
  const having = (sign: number) => rivals.filter(({ difference }) => clearSign(difference.logLoss) === sign);
  const [ahead, level, behind] = [having(-1), having(0), having(1)];
  const names = (some: ModelScores[]) => rivalNames(some.map(({ id }) => id));
  if (rivals.length === 0) {
    return {
      tone: "neutral",
      label: "No rivals yet",
      text: "The rival models have not been run on these shots yet.",
    };
  }
  const clauses = [
    ahead.length > 0 && `loses to ${names(ahead)}`,
    behind.length > 0 &&
      `beats ${behind.length === rivals.length ? "all" : `${behind.length} of the`} ${formatCount(rivals.length, "ranked rival")}`,
    level.length > 0 && `cannot be told apart from ${names(level)}`,
  ].filter((clause) => typeof clause === "string");
  const tighter = rivals.filter(({ calibrationError }) => calibrationError < models[0].calibrationError);
  const caveat =
    tighter.length > 0
      ? ` ${tighter.length} of the ${rivals.length} ${tighter.length === 1 ? "has" : "have"} a smaller calibration error.`
      : "";
  const text = `By log loss on ${formatCount(shots, "shot")}, Slotline's unadjusted xG ${listWords(clauses)}.${caveat}`;
  if (ahead.length > 0) return { tone: "bad", label: "We lose", text };
  return level.length > 0
    ? { tone: "neutral", label: "Level at the top", text }
    : { tone: "good", label: "Ahead on log loss", text };
}

export const modelStudy: Study<ModelReport> = {
  id: "models",
  title: "Every model on the same shots",
  version: 2,
  reads: ["rivals"],
  async run(inputs) {
    const ids = [...VARIANTS, ...RIVALS.map(({ id }) => id)];
    const seasons = await inputs.eachSeason(async (season) => {
      const tables = [];
      for (const strength of STRENGTHS) {
        const table = await compareSeason(inputs, season, strength, ids);
        if (table) tables.push({ season, strength, table });
      }
      return tables;
    });
    const report: ModelReport = { scopes: [] };
    const add = (scope: ModelScope, table: Comparison) => {
      const better = table.models.filter(
        (model) => isRanked(model) && clearSign(model.difference.logLoss) < 0,
      );
      report.scopes.push({ ...scope, beatenBy: better.map(({ id }) => id) });
      report[tableField(scope)] = table;
    };
    for (const strength of STRENGTHS) {
      const own = seasons.flat().filter((one) => one.strength === strength);
      for (const { season, table } of own) add({ season, strength }, table);
      if (own.length > 0) add({ season: null, strength }, poolComparisons(own.map(({ table }) => table)));
    }
    if (report.scopes.length > 0) return report;
    return new Needs(`a season with ${FEWEST_GOALS} goals in games that no model was fitted on`);
  },
  tables: (report) => ({
    scores: report.scopes.flatMap((scope) => {
      const { shots = 0, goals = 0, models = [] } = report[tableField(scope)] ?? {};
      return models.map(({ id, difference, ...model }) => ({
        season: seasonField(scope.season),
        strength: scope.strength,
        model: id,
        kind: modelName(id).kind,
        shots,
        goals,
        xg: model.xg,
        log_loss: model.logLoss,
        auc: model.auc,
        brier: model.brier,
        calibration_error: model.calibrationError,
        ...estimateFields("log_loss_difference", difference.logLoss),
        ...estimateFields("auc_difference", difference.auc),
        ...estimateFields("brier_difference", difference.brier),
      }));
    }),
  }),
  finding(report) {
    const overall = report["table null all"] ?? { shots: 0, goals: 0, models: [] };
    const finding = modelFinding(overall);
    return overall.models.some(isRanked)
      ? { ...finding, text: `${finding.text} ${lossWords(report.scopes)}` }
      : finding;
  },
};
