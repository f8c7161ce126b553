import { sliceShots } from "./shot-columns.ts";
import type { Shots } from "./shots.ts";

/** What one fit learns from. */
export interface Sample {
  shots: Shots;
  offsets: Float64Array;
  weights: Float64Array;
}

/**
 * The rows from `from` on. Recording changes between seasons more than within one, so a shot's weight is
 * `seasonWeight` to the power of its age in seasons, counted from the latest shot.
 */
export function sampleFrom(all: Shots, offsets: Float64Array, from: number, seasonWeight: number): Sample {
  const shots = sliceShots(all, from);
  const latest = shots.season[shots.length - 1];
  const weights = new Float64Array(shots.length).map(
    (_, row) => seasonWeight ** (latest - shots.season[row]),
  );
  return { shots, offsets: offsets.subarray(from), weights };
}

/** The same sample, for a model that builds on these logits. */
export function onTopOf<Given extends Sample>(sample: Given, logits: Float64Array, scale = 1): Given {
  return { ...sample, offsets: sample.offsets.map((offset, row) => offset + scale * logits[row]) };
}
