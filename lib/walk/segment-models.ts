import type { Offseason } from "#lib/ekf/offseason.ts";
import { type EmptyNetArtifact, emptyNetModel } from "#lib/xg/empty-net.ts";
import { type OnGoalArtifact, onGoalModel } from "#lib/xg/on-goal.ts";
import { type PublishedArtifact, publishedModel } from "#lib/xg/published.ts";
import { keyOf } from "./fit-key.ts";
import { type Fitter, modelledInputs } from "./fitter.ts";
import { gather } from "./gather.ts";
import type { Release } from "./release.ts";
import { FIT_VERSION } from "./version.ts";

/** Every model that a published segment fits. */
export interface SegmentModels {
  base: PublishedArtifact;
  emptyNet: EmptyNetArtifact;
  onGoal: OnGoalArtifact;
}

/** The models, with what the write-ups show of the walk as the segment opened. No value is read from that part. */
export interface SegmentArtifact extends SegmentModels {
  /** The ageing curves and the centring that opened the season; null in a league's first. */
  offseason: Offseason | null;
}

export function publishedFitter(release: Release): Fitter<SegmentModels> {
  const model = publishedModel(release.model);
  return {
    recipe: keyOf([FIT_VERSION, release.name, release.model]),
    tracksBehindNet: true,
    fit(training) {
      const [shots, offsets, { previous, ...context }] = modelledInputs(training);
      const emptyNets = gather(training.games, "empty_net").shots;
      return {
        base: model.fit(shots, offsets, { ...context, previous: previous?.base ?? null }),
        onGoal: onGoalModel.fit(shots, offsets, { ...context, previous: previous?.onGoal ?? null }),
        emptyNet: emptyNetModel.fit(emptyNets, new Float64Array(emptyNets.length), {
          ...context,
          recentFrom: 0,
          previous: previous?.emptyNet ?? null,
        }),
      };
    },
    score: (models, shots) => model.score(models.base, shots),
  };
}
