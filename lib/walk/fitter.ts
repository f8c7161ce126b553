import type { ColumnName } from "#lib/xg/shot-columns.ts";
import type { FitContext, ShotModel } from "#lib/xg/shot-model.ts";
import type { Shots } from "#lib/xg/shots.ts";
import { gather } from "./gather.ts";
import type { TrainingGame } from "./steps.ts";

/** What a segment is fitted on: whole games, oldest first, the last `recentGames` being the recent window. */
export interface Training<Artifact> extends Omit<FitContext<Artifact>, "recentFrom"> {
  games: readonly TrainingGame[];
  recentGames: number;
}

/** What the walk fits each segment. It sees shots of every kind, so that one fitter can hold several models. */
export interface Fitter<Artifact> {
  /** Names the model and its settings in fit keys. */
  recipe: string;
  /** Whether the walk corrects its value of shots from behind the net day by day, between fits. */
  tracksBehindNet?: boolean;
  fit(training: Training<Artifact>): Artifact;
  /** Base logits of modelled shots. */
  score(artifact: Artifact, shots: Shots): Float64Array;
}

/** The arguments of `ShotModel.fit`: a training set's modelled shots, their offsets and the context. */
export function modelledInputs<Artifact>(
  { games, recentGames, ...context }: Training<Artifact>,
  columns?: ColumnName[],
): [Shots, Float64Array, FitContext<Artifact>] {
  const modelled = gather(games, "modelled", columns);
  const offsets = modelled.collect(games.map((game) => game.offsets));
  return [modelled.shots, offsets, { ...context, recentFrom: modelled.firstRow(games.length - recentGames) }];
}

export function fitterOf<Artifact>(recipe: string, model: ShotModel<Artifact>): Fitter<Artifact> {
  return {
    recipe,
    fit: (training) => model.fit(...modelledInputs(training, model.fitColumns)),
    score: (artifact, shots) => model.score(artifact, shots),
  };
}
