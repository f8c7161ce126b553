import { type Sample, sampleFrom } from "../sample.ts";
import type { LogisticSettings } from "../settings.ts";
import type { ShotModel } from "../shot-model.ts";
import type { Shots } from "../shots.ts";
import type { Term } from "./block.ts";
import { type BlockDesign, type Coefficients, designOf, fitBlocks, scoreBlocks } from "./block-regression.ts";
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

export interface DesignedSample extends Sample {
  design: BlockDesign;
}

export function logisticDesign(shots: Shots, names: readonly BlockName[] = BLOCK_NAMES): BlockDesign {
  return designOf<Shots>(
    names.map((name) => BLOCKS[name]),
    shots,
  );
}

export function fitLogisticModel(
  settings: LogisticSettings,
  { shots, offsets, weights, design }: DesignedSample,
  { start, previous, prior }: Earlier,
  names: readonly BlockName[] = BLOCK_NAMES,
): LogisticArtifact {
  const earlier = prior ?? previous ?? start;
  const blocks = names.flatMap((name) => {
    const penalty = settings.penalties[name];
    return penalty ? { block: BLOCKS[name], penalty } : [];
  });
  const coefficients = fitBlocks(design, {
    blocks,
    labels: shots.goal,
    offsets,
    weights,
    prior: prior?.coefficients,
    previous: earlier && { coefficients: earlier.coefficients, shrinkage: start ? 0 : settings.shrinkage },
  });
  return { version: 1, coefficients };
}

/** The block-ridge logistic model alone, on the recent window. `without` drops blocks, for an ablation. */
export function logisticModel(
  settings: LogisticSettings,
  without: readonly BlockName[] = [],
): ShotModel<LogisticArtifact> {
  const names = BLOCK_NAMES.filter((name) => !without.includes(name));
  return {
    id: "logistic",
    label: "Logistic model alone",
    fit(shots, offsets, { previous, recentFrom }) {
      const recent = sampleFrom(shots, offsets, recentFrom, settings.seasonWeight);
      return fitLogisticModel(
        settings,
        { ...recent, design: logisticDesign(recent.shots, names) },
        { previous },
        names,
      );
    },
    score: ({ coefficients }, shots) => scoreBlocks(logisticDesign(shots, names), coefficients),
  };
}

/** The logit that place alone gives, intercept included. */
export function locationLogit(artifact: LogisticArtifact, shots: Location): Float64Array {
  return scoreBlocks(designOf(Object.values(LOCATION_BLOCKS), shots), artifact.coefficients);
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
