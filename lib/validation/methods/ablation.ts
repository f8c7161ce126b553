import { sum } from "d3-array";
import { offsetsOf } from "#lib/ekf/variants.ts";
import { dateOfDay } from "#lib/hockey/days.ts";
import { auc } from "#lib/stats/auc.ts";
import { brier } from "#lib/stats/brier.ts";
import { calibrationError } from "#lib/stats/calibration-error.ts";
import type { Estimate } from "#lib/stats/estimate.ts";
import { logLoss } from "#lib/stats/log-loss.ts";
import { sigmoid } from "#lib/stats/sigmoid.ts";
import { type Coefficients, fitBlocks, scoreBlocks } from "#lib/xg/logistic/block-regression.ts";
import { BLOCK_NAMES, BLOCKS, type BlockName } from "#lib/xg/logistic/blocks.ts";
import { type DesignedSample, logisticDesign, penalisedBlocks } from "#lib/xg/logistic/model.ts";
import { type Sample, sampleFrom } from "#lib/xg/sample.ts";
import type { LogisticSettings } from "#lib/xg/settings.ts";
import { concatShots, sliceShots } from "#lib/xg/shot-columns.ts";
import { compareModels } from "../compare-models.ts";
import type { ScoredShots, StudyInputs } from "../inputs.ts";
import { Needs, type Study } from "../study.ts";
import { estimateFields } from "../words.ts";

const HELD_OUT_SHARE = 1 / 3;
const FEWEST_GOALS = 50;
/** Next to no ridge at all. */
const FREE_PENALTY = 0.1;

type Penalties = LogisticSettings["penalties"];

/** Blocks overlap, so that one alone is seldom missed. A family takes away nearly all of one kind of knowledge. */
export const FAMILIES: Record<string, readonly BlockName[]> = {
  "Where the shot was taken": [
    "geometry",
    "surface",
    "farBands",
    "lanes",
    "strengthGeometry",
    "typeGeometry",
    "hands",
  ],
  "What led up to it": ["priorEvent", "quickPlay", "rebound", "rush", "buildUp", "earlierEvent"],
  "How it was struck": ["shotType", "typeGeometry", "hands"],
  "Skaters on the ice": ["strength", "strengthGeometry"],
};

export interface Ablation {
  /** `freed` keeps geometry by strength and takes away its ridge. */
  kind: "family" | "block" | "freed";
  id: string;
  label: string;
  /** On the held-out shots, less the full model's. */
  logLoss: Estimate;
  auc: Estimate;
}

export interface Diagnostics {
  firstDate: string;
  lastDate: string;
  shots: number;
  goals: number;
  logLoss: number;
  brier: number;
  auc: number;
  calibrationError: number;
}

export interface AblationReport {
  training: Diagnostics;
  heldOut: Diagnostics;
  ablations: Ablation[];
}

/** Stands in when the block that holds the intercept is dropped. */
const INTERCEPT = { block: { terms: BLOCKS.geometry.terms.slice(0, 1) }, penalty: FREE_PENALTY };

function refit(
  penalties: Penalties,
  { shots, offsets, weights, design }: DesignedSample,
  start?: Coefficients,
) {
  const kept = penalisedBlocks(penalties);
  const blocks = penalties.geometry ? kept : [INTERCEPT, ...kept];
  const previous = start && { coefficients: start, shrinkage: 0 };
  const coefficients = fitBlocks(design, { blocks, labels: shots.goal, offsets, weights, previous });
  const score = (sample: DesignedSample) =>
    scoreBlocks(sample.design, coefficients).map((logit, row) => sigmoid(logit + sample.offsets[row]));
  return { coefficients, score };
}

function trialsOf(penalties: Penalties) {
  const without = (names: readonly BlockName[]): Penalties => ({
    ...penalties,
    ...Object.fromEntries(names.map((name) => [name, undefined])),
  });
  const freed = { ...penalties, strengthGeometry: FREE_PENALTY };
  return [
    ...Object.entries(FAMILIES).map(
      ([label, names]) => ({ kind: "family", id: names.join("+"), label, changed: without(names) }) as const,
    ),
    ...BLOCK_NAMES.filter((name) => penalties[name]).map(
      (name) => ({ kind: "block", id: name, label: BLOCKS[name].label, changed: without([name]) }) as const,
    ),
    {
      kind: "freed",
      id: "strengthGeometry",
      label: "Geometry by strength, with no ridge",
      changed: freed,
    } as const,
  ];
}

/** One refit window's shots, cut in two between one day and the next. So the cost does not grow with the archive. */
async function splitShots(inputs: StudyInputs) {
  const firstGame = Math.max(0, inputs.games.length - inputs.release.schedule.windowGames);
  const seasons = inputs.seasons.filter((season) => season >= inputs.games[firstGame].season);
  const parts: ScoredShots[] = [];
  for (const season of seasons) parts.push(await inputs.shots(season));
  const shots = concatShots(parts);
  const offsets = Float64Array.from(parts.flatMap((part) => [...offsetsOf(part)]));
  const first = parts[0].game.filter((game) => game < firstGame).length;
  const firstHeldOutDay = shots.day[Math.floor(shots.length - HELD_OUT_SHARE * (shots.length - first))];
  const cut = Math.max(first, shots.day.indexOf(firstHeldOutDay));
  const { seasonWeight } = inputs.release.model.logistic;
  const designed = (sample: Sample) => ({ ...sample, design: logisticDesign(sample.shots) });
  return {
    training: designed(sampleFrom(sliceShots(shots, 0, cut), offsets.subarray(0, cut), first, seasonWeight)),
    heldOut: designed(sampleFrom(shots, offsets, cut, 1)),
  };
}

function diagnose({ shots: { day, goal, length } }: Sample, xg: Float64Array): Diagnostics {
  return {
    firstDate: dateOfDay(day[0]),
    lastDate: dateOfDay(day[length - 1]),
    shots: length,
    goals: sum(goal),
    logLoss: logLoss(xg, goal),
    brier: brier(xg, goal),
    auc: auc(xg, goal),
    calibrationError: calibrationError(xg, goal),
  };
}

export const ablationStudy: Study<AblationReport> = {
  id: "ablation",
  title: "The logistic model refitted without each block",
  version: 1,
  async run(inputs) {
    const { training, heldOut } = await splitShots(inputs);
    if (Math.min(sum(training.shots.goal), sum(heldOut.shots.goal)) < FEWEST_GOALS) {
      return new Needs(
        `about ${FEWEST_GOALS / HELD_OUT_SHARE} goals after the games that the model was first fitted on`,
      );
    }
    const { penalties } = inputs.release.model.logistic;
    const full = refit(penalties, training);
    const baseline = full.score(heldOut);
    const trials = trialsOf(penalties);
    const { models } = compareModels({ goal: heldOut.shots.goal, game: heldOut.shots.gameId }, [
      ["full", baseline],
      ...trials.map(
        ({ id, changed }) => [id, refit(changed, training, full.coefficients).score(heldOut)] as const,
      ),
    ]);
    return {
      training: diagnose(training, full.score(training)),
      heldOut: diagnose(heldOut, baseline),
      ablations: trials.map(({ kind, id, label }, at) => {
        const { difference } = models[at + 1];
        return { kind, id, label, logLoss: difference.logLoss, auc: difference.auc };
      }),
    };
  },
  tables: ({ ablations }) => ({
    blocks: ablations.map((one) => ({
      ...{ kind: one.kind, blocks: one.id, label: one.label },
      ...estimateFields("log_loss_change", one.logLoss),
      ...estimateFields("auc_change", one.auc),
    })),
  }),
};
