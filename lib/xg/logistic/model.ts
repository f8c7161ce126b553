import { angleToNet, distanceToNet } from "#lib/hockey/rink.ts";
import { type Sample, sampleFrom } from "../sample.ts";
import type { LogisticSettings } from "../settings.ts";
import type { ShotModel } from "../shot-model.ts";
import type { Shots } from "../shots.ts";
import type { Term } from "./block.ts";
import { type Coefficients, fitBlocks, scoreBlocks } from "./block-regression.ts";
import { BLOCK_NAMES, BLOCKS, type BlockName, LOCATION_BLOCKS } from "./blocks.ts";
import type { Location } from "./location-blocks.ts";

export interface LogisticArtifact {
  version: 1;
  coefficients: Coefficients;
}

/** What a fit knows already. */
interface Earlier {
  /** Only saves steps. */
  start?: LogisticArtifact;
  /** A fit on an overlapping window: shrunk toward, while the blocks' ridges still pull toward zero. */
  previous?: LogisticArtifact | null;
  /** A fit on far more shots: every ridge is centred on it. */
  prior?: LogisticArtifact;
}

export function fitLogisticModel(
  settings: LogisticSettings,
  { shots, offsets, weights }: Sample,
  { start, previous, prior }: Earlier,
  without: readonly BlockName[] = [],
): LogisticArtifact {
  const earlier = prior ?? previous ?? start;
  const blocks = BLOCK_NAMES.flatMap((name) => {
    const penalty = settings.penalties[name];
    return penalty && !without.includes(name) ? { block: BLOCKS[name], penalty } : [];
  });
  const coefficients = fitBlocks(shots, {
    blocks,
    labels: shots.goal,
    offsets,
    weights,
    prior: prior?.coefficients,
    previous: earlier && { coefficients: earlier.coefficients, shrinkage: start ? 0 : settings.shrinkage },
  });
  return { version: 1, coefficients };
}

export function scoreLogisticModel(artifact: LogisticArtifact, shots: Shots): Float64Array {
  return scoreBlocks(Object.values(BLOCKS), artifact.coefficients, shots);
}

/** The block-ridge logistic model alone, on the recent window. `without` drops blocks, for an ablation. */
export function logisticModel(
  settings: LogisticSettings,
  without: readonly BlockName[] = [],
): ShotModel<LogisticArtifact> {
  return {
    id: "logistic",
    label: "Logistic model alone",
    fit(shots, offsets, { previous, recentFrom }) {
      const recent = sampleFrom(shots, offsets, recentFrom, settings.seasonWeight);
      return fitLogisticModel(settings, recent, { previous }, without);
    },
    score: scoreLogisticModel,
  };
}

/** The logit that place alone gives, intercept included. */
export function locationLogit(artifact: LogisticArtifact, shots: Location): Float64Array {
  return scoreBlocks(Object.values(LOCATION_BLOCKS), artifact.coefficients, shots);
}

/** The same at any points, in feet, attacking x = 89: the danger surface. */
export function surfaceLogits(
  artifact: LogisticArtifact,
  points: readonly { x: number; y: number }[],
): Float64Array {
  return locationLogit(artifact, {
    length: points.length,
    distance: points.map(({ x, y }) => distanceToNet(x, y)),
    angle: points.map(({ x, y }) => angleToNet(x, y)),
  });
}

export interface CoefficientRow extends Omit<Term, "prior"> {
  block: BlockName;
  blockLabel: string;
  value: number;
}

export function coefficientTable({ coefficients }: LogisticArtifact): CoefficientRow[] {
  return BLOCK_NAMES.flatMap((block) =>
    BLOCKS[block].terms
      .filter(({ name }) => name in coefficients)
      .map(({ name, label, unit }) => ({
        block,
        blockLabel: BLOCKS[block].label,
        name,
        label,
        unit,
        value: coefficients[name],
      })),
  );
}
