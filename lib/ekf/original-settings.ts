import type { FilterSettings } from "./settings.ts";

/** The constants with which this filter was first described, kept to measure the fitted ones against. */
export const ORIGINAL_SETTINGS: FilterSettings = {
  shooter: {
    priorMean: -0.05,
    priorVariance: 0.04,
    walkVariance: 1e-5,
    offseasonBump: 1e-3,
    summerCarry: 1,
    trackingBoost: 1e-3,
    ageingStrength: 0.5,
  },
  usage: { powerPlayWeight: 0, typicalPowerPlay: 0.5, defence: 0 },
  goalie: {
    priorMean: -0.05,
    priorVariance: 0.0025,
    walkVariance: 3e-7,
    offseasonBump: 1e-4,
    summerCarry: 1,
    trackingBoost: 3e-5,
    ageingStrength: 1,
  },
  maxVariance: 0.5,
  boostDays: 30,
  centringDays: 365,
  environment: { seasonVariance: 0.002, walkVariance: 0 },
  ageing: { bandwidthYears: 3, priorDeviation: 0.03 },
};
