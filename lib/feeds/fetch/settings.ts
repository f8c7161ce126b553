import { z } from "zod";
import type { HockeyTechFeed } from "#lib/hockey/league.ts";
import { CLIENTS } from "../hockeytech/schema.ts";

const address = (usual: string) =>
  z
    .string()
    .trim()
    .refine((text) => /^https?:\/\/[^@?#\s]+$/i.test(text) && URL.canParse(text), {
      error: `must be an address with no query or password, such as ${usual}`,
    })
    .transform((text) => text.replace(/\/+$/, ""))
    .default(usual);

function numberFrom(least: number, most: number, usual: number) {
  const rule = `must be a number from ${least} to ${most}`;
  return z.coerce.number(rule).min(least, rule).max(most, rule).default(usual);
}

/** A key must be long and plain, so that striking it from a reply can neither miss it nor hit anything else. */
const key = z
  .string()
  .trim()
  .regex(/^[\w-]{8,}$/, 'must be the key alone: eight or more letters and digits, without "key="');

/** One setting for each league on HockeyTech, under the name that the league gives it. */
function ofEachClient<Field extends "urlSetting" | "keySetting", Schema>(field: Field, schema: Schema) {
  const entries = CLIENTS.map(({ feed }) => [feed[field], schema]);
  return Object.fromEntries(entries) as Record<HockeyTechFeed[Field], Schema>;
}

export const feedSettingsSchema = z.object({
  SLOTLINE_NHL_WEB_URL: address("https://api-web.nhle.com/v1"),
  SLOTLINE_NHL_STATS_URL: address("https://api.nhle.com/stats/rest/en"),
  SLOTLINE_NHL_REPORTS_URL: address("https://www.nhl.com/scores/htmlreports"),
  ...ofEachClient("urlSetting", address("https://lscluster.hockeytech.com/feed/index.php")),
  ...ofEachClient("keySetting", key.optional()),
  SLOTLINE_USER_AGENT: z
    .string()
    .trim()
    .regex(/^[ -~]+$/, "must be one line of plain ASCII")
    .optional(),
  SLOTLINE_REQUESTS_PER_SECOND: numberFrom(0.01, 1000, 1),
  SLOTLINE_FETCH_TIMEOUT_SECONDS: numberFrom(0.1, 600, 30),
});

export type FeedSettings = z.infer<typeof feedSettingsSchema>;
