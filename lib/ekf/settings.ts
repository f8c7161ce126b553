import { z } from "zod";

export const ROLES = ["shooter", "goalie"] as const;
export type Role = (typeof ROLES)[number];

/** Means are on the logit scale, and variances on its square. */
const roleSettingsSchema = z.strictObject({
  /** Where a newcomer starts, against the chance-weighted league. */
  priorMean: z.number(),
  priorVariance: z.number().positive(),
  /** Added after every shot. */
  walkVariance: z.number().nonnegative(),
  /** Added every summer. */
  offseasonBump: z.number().nonnegative(),
  /** The share of a player's gap from what their usage suggests that lasts through a summer. */
  summerCarry: z.number().positive().max(1).default(1),
  /** Added to the walk on the day that puck tracking begins, then decaying. */
  trackingBoost: z.number().nonnegative(),
  /** The share of the fitted ageing curve that is applied; 0 turns it off. */
  ageingStrength: z.number().nonnegative(),
});

const usageSettingsSchema = z.strictObject({
  /** Logits for each unit of log(power-play attempts per game ÷ `typicalPowerPlay`). */
  powerPlayWeight: z.number().nonnegative(),
  /** The rate that adds nothing: about that of the shooter behind the league's average chance. */
  typicalPowerPlay: z.number().positive(),
  /** Logits for playing defence. */
  defence: z.number(),
});

export const filterSettingsSchema = z.strictObject({
  shooter: roleSettingsSchema,
  /** How a shooter's prior mean follows the way they are used. */
  usage: usageSettingsSchema.default({ powerPlayWeight: 0, typicalPowerPlay: 0.5, defence: 0 }),
  goalie: roleSettingsSchema,
  maxVariance: z.number().positive(),
  /** The time constant of the tracking boost. */
  boostDays: z.number().positive(),
  /** How far back from a season's last game the centring counts chances, to the nearest month. */
  centringDays: z.number().min(31),
  environment: z.strictObject({
    /** Where the variance starts each season. */
    seasonVariance: z.number().positive(),
    /** Added for every shot. */
    walkVariance: z.number().nonnegative(),
  }),
  ageing: z.strictObject({
    /** The standard deviation of the kernel that smooths the curve. */
    bandwidthYears: z.number().positive(),
    /** How large one summer's drift is believed to be before any evidence. */
    priorDeviation: z.number().positive(),
  }),
});

export type FilterSettings = z.infer<typeof filterSettingsSchema>;
export type RoleSettings = FilterSettings[Role];
