import { z } from "zod";

const positive = z.number().positive();

/** What game forecasts are made with. No shot's value depends on these. Edges are in log-odds of winning. */
export const forecastSettingsSchema = z.strictObject({
  /** The standard deviation of the change in a team's strength with each game that it plays. */
  drift: z.number().nonnegative(),
  edge: z.strictObject({
    homeIce: z.number(),
    /** What having played yesterday costs. */
    backToBack: z.number(),
  }),
  scores: z.strictObject({
    /** How much commoner than in independent Poisson goals a regulation tie is, and a margin of one, and of two. */
    margins: z.tuple([positive, positive, positive]),
    /** The share of its edge that a side keeps in extra time. */
    extraTimeEdge: z.number().min(0).max(1),
  }),
});

export type ForecastSettings = z.infer<typeof forecastSettingsSchema>;

const USUAL: ForecastSettings = {
  drift: 0.02,
  edge: { homeIce: 0.15, backToBack: 0.2 },
  scores: { margins: [1.1, 0.5, 0.75], extraTimeEdge: 0.4 },
};

export function forecastSettingsOf(release: { name: string; forecast?: ForecastSettings }): ForecastSettings {
  return release.forecast ?? USUAL;
}
