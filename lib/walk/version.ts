/** Raise this when a change to the code changes what a fit makes of the same shots: every league is fitted again. */
export const FIT_VERSION = 2;

/** Raise this when a change to the code changes stored values or checkpoints: every league rebuilds, and keeps its fits. */
export const PIPELINE_VERSION = 3;
