import { type Sample, sampleFrom } from "../sample.ts";
import type { LogisticSettings } from "../settings.ts";
import { sliceShots } from "../shot-columns.ts";
import type { ShotModel } from "../shot-model.ts";
import type { Shots } from "../shots.ts";
import { slidingWindow } from "../sliding-window.ts";
import type { Term } from "./block.ts";
import {
  type BlockDesign,
  type Coefficients,
  DESIGN_ROWS,
  designOf,
  fitBlocks,
  scoreBlocks,
} from "./block-regression.ts";
import { BLOCK_NAMES, BLOCKS, type BlockName, LOCATION_BLOCKS } from "./blocks.ts";
import type { Location } from "./location-blocks.ts";

export interface LogisticArtifact {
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

/** As `logisticDesign`, for one refit's window after another. */
export function windowDesigner(names?: readonly BlockName[]): (shots: Shots) => BlockDesign {
  const slide = slidingWindow(DESIGN_ROWS);
  return (shots) => slide(shots, (first) => logisticDesign(sliceShots(shots, first), names));
}

/** Those of the named blocks that have a ridge, and so are fitted. */
export function penalisedBlocks(
  penalties: LogisticSettings["penalties"],
  names: readonly BlockName[] = BLOCK_NAMES,
) {
  return names.flatMap((name) => {
    const penalty = penalties[name];
    return penalty ? { block: BLOCKS[name], penalty } : [];
  });
}

export function fitLogisticModel(
  settings: LogisticSettings,
  { shots, offsets, weights, design }: DesignedSample,
  { start, previous, prior }: Earlier,
  names: readonly BlockName[] = BLOCK_NAMES,
): LogisticArtifact {
  const earlier = prior ?? previous ?? start;
  const coefficients = fitBlocks(design, {
    blocks: penalisedBlocks(settings.penalties, names),
    labels: shots.goal,
    offsets,
    weights,
    prior: prior?.coefficients,
    previous: earlier && { coefficients: earlier.coefficients, shrinkage: start ? 0 : settings.shrinkage },
  });
  return { coefficients };
}

/** The block-ridge logistic model alone, on the recent window. `only` limits it to some blocks. */
export function logisticModel(
  settings: LogisticSettings,
  only: readonly BlockName[] = BLOCK_NAMES,
): ShotModel<LogisticArtifact> {
  const names = BLOCK_NAMES.filter((name) => only.includes(name));
  const designWindow = windowDesigner(names);
  return {
    fit(shots, offsets, { previous, recentFrom }) {
      const recent = sampleFrom(shots, offsets, recentFrom, settings.seasonWeight);
      return fitLogisticModel(
        settings,
        { ...recent, design: designWindow(recent.shots) },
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
  value: number;
}

export function coefficientTable({ coefficients }: LogisticArtifact): CoefficientRow[] {
  return BLOCK_NAMES.flatMap((block) =>
    BLOCKS[block].terms
      .filter(({ name }) => name in coefficients)
      .map(({ name, label, unit }) => ({ block, name, label, unit, value: coefficients[name] })),
  );
}
