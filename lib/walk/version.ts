/** Raise this when a change to the code changes fits, stored values or checkpoints: every league then rebuilds. */
export const PIPELINE_VERSION = 2;
