import type { ColumnName } from "./shot-columns.ts";
import type { Shots } from "./shots.ts";

/** What a fit may know besides its shots. */
export interface FitContext<Artifact> {
  /** The previous segment's artifact, to shrink toward or build on. */
  previous: Artifact | null;
  /** Rows from here on are the recent window; earlier rows are deeper history. */
  recentFrom: number;
  /** Whether the segment opens a season, when a model may afford a longer fit. */
  seasonStart: boolean;
  /** The season of the games that the artifact will score. */
  season: number;
}

/** Every model, from the counting table to the trees. An artifact is plain JSON. */
export interface ShotModel<Artifact = unknown> {
  /** The only columns that `fit` is given. Gathering them all costs a simple model more than its fit. */
  fitColumns?: ColumnName[];
  /** `offsets` are the pre-shot talent and environment, on the logit scale. */
  fit(shots: Shots, offsets: Float64Array, context: FitContext<Artifact>): Artifact;
  /** Each shot's base logit, without any offset. */
  score(artifact: Artifact, shots: Shots): Float64Array;
}
