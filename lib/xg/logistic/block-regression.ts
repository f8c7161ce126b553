import { buildDesignMatrix, type PutEntry } from "#lib/stats/design-matrix.ts";
import { fitLogistic, type LogisticProblem } from "#lib/stats/logistic.ts";
import type { Block } from "./block.ts";

/** Log-odds per unit, by term name. A term that is absent counts as zero. */
export type Coefficients = Record<string, number>;

export interface BlockRegression<Input> extends Pick<LogisticProblem, "labels" | "offsets" | "weights"> {
  blocks: readonly { block: Block<Input>; penalty: number }[];
  /** Where the blocks' ridges are centred, in place of each term's own prior. */
  prior?: Coefficients;
  /** An earlier fit, and the further ridge that holds each coefficient near it. */
  previous?: { coefficients: Coefficients; shrinkage: number };
}

function rowWriter<Input>(blocks: readonly Block<Input>[], shots: Input) {
  return (row: number, put: PutEntry) => {
    let first = 0;
    for (const block of blocks) {
      block.write(shots, row, first, put);
      first += block.terms.length;
    }
  };
}

/** Logistic regression with a ridge per block, toward each term's prior and toward the previous fit. */
export function fitBlocks<Input extends { length: number }>(
  shots: Input,
  { blocks, prior, previous, ...observations }: BlockRegression<Input>,
): Coefficients {
  const terms = blocks.flatMap(({ block, penalty }) =>
    block.terms.map(({ name, prior: ownPrior = 0 }) => {
      const mean = prior?.[name] ?? ownPrior;
      const last = previous?.coefficients[name];
      if (!previous || last === undefined) return { name, penalty, mean, start: mean };
      // Two ridges are one, centred on their weighted mean.
      const both = penalty + previous.shrinkage;
      return { name, penalty: both, mean: (penalty * mean + previous.shrinkage * last) / both, start: last };
    }),
  );
  const writeRow = rowWriter(
    blocks.map(({ block }) => block),
    shots,
  );
  const fitted = fitLogistic({
    ...observations,
    design: buildDesignMatrix(shots.length, terms.length, writeRow),
    penalty: terms.map((term) => term.penalty),
    priorMean: terms.map((term) => term.mean),
    start: terms.map((term) => term.start),
  });
  return Object.fromEntries(terms.map((term, column) => [term.name, fitted[column]]));
}

/** The part of each shot's logit that these blocks give. */
export function scoreBlocks<Input extends { length: number }>(
  blocks: readonly Block<Input>[],
  coefficients: Coefficients,
  shots: Input,
): Float64Array {
  const weights = blocks.flatMap((block) => block.terms.map((term) => coefficients[term.name] ?? 0));
  const writeRow = rowWriter(blocks, shots);
  const logits = new Float64Array(shots.length);
  let row = 0;
  const add: PutEntry = (column, value) => {
    if (value) logits[row] += weights[column] * value;
  };
  for (; row < shots.length; row++) writeRow(row, add);
  return logits;
}
