/** Only `modelled` shots enter fits, the filter, GSAx and accuracy figures. Stored by position. */
export const SHOT_KINDS = ["modelled", "empty_net", "penalty_shot", "imputed"] as const;
export type ShotKind = (typeof SHOT_KINDS)[number];

/** Which shot it is and how it ended. No published model reads these as inputs. */
export const FACT_COLUMNS = [
  "gameId",
  /** Index into the game's `events`. */
  "eventIndex",
  "season",
  /** The game's date, as days since 1970. */
  "day",
  "homeTeamId",
  /** 0 when unknown. */
  "shooterId",
  /** 0 at an empty net. */
  "goalieId",
  "shooterIsDefence",
  /** Index into `SHOT_KINDS`. */
  "kind",
  "goal",
  "onGoal",
  /** Seconds since the previous event as recorded. It leaks the result: for the leak audit only. */
  "exactGap",
] as const;

/** What was known before the puck left the stick. NaN is missing; flags are 0 or 1. */
export const FEATURE_COLUMNS = [
  /** Feet, attacking x = 89, after the rink map. */
  "x",
  "y",
  "distance",
  "angle",
  /** Index into `SHOT_TYPES`. */
  "shotType",
  "ownSkaters",
  "opposingSkaters",
  "ownNetEmpty",
  /** The shooter's side's lead before the shot. */
  "lead",
  "period",
  "isHome",
  "isPlayoffs",
  /** Index into `EVENT_TYPES` of the last on-ice event. */
  "priorType",
  "priorSameSide",
  "priorX",
  "priorY",
  "priorDistance",
  /** Seconds since that event, with 0 to 4 merged into one value. */
  "priorGap",
] as const;

export type FactColumn = (typeof FACT_COLUMNS)[number];
export type FeatureColumn = (typeof FEATURE_COLUMNS)[number];

/** Unblocked attempts as columns, in the order they were taken. */
export type Shots = { length: number } & Record<FactColumn, Int32Array> & Record<FeatureColumn, Float32Array>;
