import type { PutEntry } from "#lib/stats/design-matrix.ts";
import type { Shots } from "../shots.ts";

/** One coefficient. Artifacts store it by `name`, so a term that changes meaning needs a new name. */
export interface Term {
  name: string;
  label: string;
  /** What one step of the input is; the coefficient is log-odds per step. */
  unit: string;
  /** What the coefficient is shrunk toward; zero otherwise. */
  prior?: number;
}

/** Coefficients that share a penalty, and are dropped together in an ablation. */
export interface Block<Input = Shots> {
  label: string;
  terms: Term[];
  /** How these shots are recorded changes from season to season, so no shrinkage holds the block near an earlier fit. */
  drifts?: boolean;
  /** Puts the row's entries in ascending order. `first` is the column of the block's first term. */
  write(shots: Input, row: number, first: number, put: PutEntry): void;
}

export function flag(name: string, label: string): Term {
  return { name, label, unit: "yes or no" };
}

/** Distance in tens of feet from a typical shot's. Long dump-ins are capped, so that they do not set the slopes. */
export function scaledDistance(feet: number): number {
  return (Math.min(feet, 70) - 30) / 10;
}

export function scaledAngle(radians: number): number {
  return radians - 0.6;
}
