import { z } from "zod";
import { filterSettingsSchema } from "#lib/ekf/settings.ts";
import type { League } from "#lib/hockey/league.ts";
import { rinkMapSettingsSchema } from "#lib/xg/rink-map.ts";
import { modelSettingsSchema } from "#lib/xg/settings.ts";
import { forecastSettingsSchema } from "./forecast-settings.ts";
import { scheduleSchema } from "./schedule.ts";
import { SHIPPED_RELEASES } from "./shipped-releases.ts";

/** The model version that readers see. Every value is a function of the games and of this alone. */
export const releaseSchema = z.strictObject({
  /** Of this file's shape. */
  format: z.literal(1),
  name: z.string().regex(/^[a-z0-9][a-z0-9.-]{0,39}$/, "Use a short lower-case name, such as xg-2"),
  model: modelSettingsSchema,
  /** A fit in `starters/` that takes the bootstrap's place when every game comes after its training data. */
  starter: z
    .string()
    .regex(
      /^[a-z]+-\d{4}-\d\d-\d\d(-[a-z0-9.-]+)?$/,
      "Name a starter as its file is named, such as nhl-2024-06-24-xg-2",
    )
    .nullish(),
  filter: filterSettingsSchema,
  schedule: scheduleSchema,
  rinkMap: rinkMapSettingsSchema,
  /**
   * The alarm sounds when a season's goals and xG are further apart than this share, after this many games.
   * A small league is checked sooner, so its tolerance is wider by the square root of the goals it lacks.
   */
  drift: z.strictObject({ tolerance: z.number().positive(), afterGames: z.int().positive() }),
  forecast: forecastSettingsSchema.optional(),
});

export type Release = z.infer<typeof releaseSchema>;

export function shippedRelease(league: League): Release {
  return releaseSchema.parse(SHIPPED_RELEASES[league.shippedRelease].file);
}
