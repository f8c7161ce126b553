import { z } from "zod";
import { BLOCK_NAMES } from "./logistic/blocks.ts";

const logisticSettingsSchema = z.object({
  /** The ridge on each block of coefficients. */
  penalties: z.record(z.enum(BLOCK_NAMES), z.number().positive()),
  /** The ridge toward the previous segment's coefficients. */
  shrinkage: z.number().nonnegative(),
});

export const modelSettingsSchema = z.object({
  logistic: logisticSettingsSchema,
});

export type LogisticSettings = z.infer<typeof logisticSettingsSchema>;
export type ModelSettings = z.infer<typeof modelSettingsSchema>;

export const STARTING_SETTINGS: ModelSettings = {
  logistic: {
    penalties: {
      geometry: 2,
      surface: 3,
      farBands: 10,
      strength: 3,
      strengthGeometry: 100,
      shotType: 5,
      priorEvent: 10,
      hands: 20,
      gameState: 50,
    },
    shrinkage: 30,
  },
};
