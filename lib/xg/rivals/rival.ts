import type { ModelSettings } from "../settings.ts";
import type { ShotModel } from "../shot-model.ts";

/** A model that competes with the published one on the same shots. */
export interface Rival {
  id: string;
  label: string;
  /** One sentence. */
  description: string;
  /** It reads something that gives the result away, so it belongs in the leak audit and in no ranking. */
  leaks?: true;
  /** Raise it when the model changes, so that its stored values are computed again. */
  revision?: number;
  create(settings: ModelSettings): ShotModel;
}
