/** Only `modelled` shots enter fits, the filter and accuracy figures. Stored by position. */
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
  "awayTeamId",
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
  /** Seconds since that event. Every gap is on the merged clock: 0 to 4 s is one value, `MERGED_GAP`. */
  "priorGap",
  /** Feet moved across the ice since that event. */
  "priorLateral",
  /** Radians through which the goalie had to turn. */
  "priorTurn",
  "priorNetDistance",
  "priorByShooter",
  /** The on-ice event before that one, since the faceoff. */
  "earlierType",
  "earlierSameSide",
  "earlierX",
  "earlierGap",
  /** The side's own last attempt since the faceoff, blocked or not. */
  "attemptType",
  "attemptShotType",
  "attemptNetDistance",
  "attemptTurn",
  "attemptGap",
  /** The side's attempts since the faceoff. */
  "attemptsInPlay",
  /** The side's attempts in the 30 s before. */
  "recentAttempts",
  /** Seconds since the other side's last attempt in this play. */
  "counterGap",
  /** Seconds since the first of an unbroken run of events in the attacking zone. */
  "zoneTime",
  "faceoffGap",
  "faceoffX",
  "faceoffWon",
  /** The faceoff followed an icing, so one side could not change. */
  "afterIcing",
  /** Seconds since the first event with these numbers on the ice. */
  "strengthGap",
  /** The side's edge in skaters before that. */
  "formerEdge",
  /** Seconds left in the period. */
  "timeLeft",
  /** Feet toward the shooter's off wing; negative on the side of the stick. */
  "offWing",
  /** Feet toward the goalie's glove; negative toward the blocker. */
  "gloveSide",
  "shootsLeft",
  "catchesLeft",
] as const;

export type FactColumn = (typeof FACT_COLUMNS)[number];
export type FeatureColumn = (typeof FEATURE_COLUMNS)[number];

/** Unblocked attempts as columns, in the order they were taken. */
export type Shots = { length: number } & Record<FactColumn, Int32Array> & Record<FeatureColumn, Float32Array>;
