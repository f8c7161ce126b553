import {
  buildDesignMatrix,
  type DesignMatrix,
  linearPredictor,
  rowsFrom,
  selectColumns,
  stackRows,
} from "#lib/stats/design-matrix.ts";
import { fitLogistic, type LogisticProblem } from "#lib/stats/logistic.ts";
import type { RowWise } from "../sliding-window.ts";
import type { Block } from "./block.ts";

/** Log-odds per unit, by term name. A term that is absent counts as zero. */
export type Coefficients = Record<string, number>;

export interface BlockRegression extends Pick<LogisticProblem, "labels" | "offsets" | "weights"> {
  blocks: readonly { block: Pick<Block, "terms" | "drifts">; penalty: number }[];
  /** Where the blocks' ridges are centred, in place of each term's own prior. */
  prior?: Coefficients;
  /** An earlier fit, and the further ridge that holds each coefficient near it. */
  previous?: { coefficients: Coefficients; shrinkage: number };
}

/** Some shots' entries in some blocks. Writing them costs several products with them, so a fit keeps them. */
export interface BlockDesign {
  /** The term of each column. */
  names: readonly string[];
  matrix: DesignMatrix;
}

export const DESIGN_ROWS: RowWise<BlockDesign> = {
  from: ({ names, matrix }, first) => ({ names, matrix: rowsFrom(matrix, first) }),
  join: ({ names, matrix }, later) => ({ names, matrix: stackRows(matrix, later.matrix) }),
};

export function designOf<Input extends { length: number }>(
  blocks: readonly Block<Input>[],
  shots: Input,
): BlockDesign {
  const names = blocks.flatMap((block) => block.terms.map((term) => term.name));
  const matrix = buildDesignMatrix(shots.length, names.length, (row, put) => {
    let first = 0;
    for (const block of blocks) {
      block.write(shots, row, first, put);
      first += block.terms.length;
    }
  });
  return { names, matrix };
}

/**
 * Logistic regression with a ridge per block, toward each term's prior and toward the previous fit. The design
 * may hold more blocks than are fitted, in the same order.
 */
export function fitBlocks(
  { names, matrix }: BlockDesign,
  { blocks, prior, previous, ...observations }: BlockRegression,
): Coefficients {
  const terms = blocks.flatMap(({ block, penalty }) =>
    block.terms.map(({ name, prior: ownPrior = 0 }) => {
      const mean = prior?.[name] ?? ownPrior;
      const last = previous?.coefficients[name];
      if (!previous || last === undefined) return { name, penalty, mean, start: mean };
      const shrinkage = block.drifts ? 0 : previous.shrinkage;
      // Two ridges are one, centred on their weighted mean.
      const both = penalty + shrinkage;
      return { name, penalty: both, mean: (penalty * mean + shrinkage * last) / both, start: last };
    }),
  );
  const columns = terms.map(({ name }) => names.indexOf(name));
  const fitted = fitLogistic({
    ...observations,
    design: selectColumns(matrix, columns),
    penalty: terms.map((term) => term.penalty),
    priorMean: terms.map((term) => term.mean),
    start: terms.map((term) => term.start),
  });
  return Object.fromEntries(terms.map((term, column) => [term.name, fitted[column]]));
}

/** The part of each shot's logit that the design's blocks give. */
export function scoreBlocks({ names, matrix }: BlockDesign, coefficients: Coefficients): Float64Array {
  return linearPredictor(matrix, new Float64Array(names.map((name) => coefficients[name] ?? 0)));
}
