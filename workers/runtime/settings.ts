import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { z } from "zod";
import { feedSettingsSchema } from "#lib/feeds/fetch/settings.ts";
import { OperatorError } from "./operator-error.ts";

const PORT_RULE = "must be a whole number from 1 to 65535";
/** Each holds up to 10 of the private Postgres's 200 connections. */
const MOST_SITE_PROCESSES = 16;
const PROCESSES_RULE = `must be a whole number from 1 to ${MOST_SITE_PROCESSES}`;
const LOG_LEVELS = ["debug", "info", "warn", "error"] as const;

const postgresUrl = z
  .string()
  .regex(/^postgres(ql)?:\/\//, "must look like postgres://user:password@host:5432/database");

export const settingsSchema = z.object({
  SLOTLINE_HOME: z
    .string()
    .default(".slotline")
    .transform((path) => resolve(path)),
  DATABASE_URL: postgresUrl.optional(),
  SITE_DATABASE_URL: postgresUrl.optional(),
  HOST: z.string().default("127.0.0.1"),
  PORT: z.coerce.number(PORT_RULE).int(PORT_RULE).min(1, PORT_RULE).max(65535, PORT_RULE).default(3000),
  SITE_PROCESSES: z.coerce
    .number(PROCESSES_RULE)
    .int(PROCESSES_RULE)
    .min(1, PROCESSES_RULE)
    .max(MOST_SITE_PROCESSES, PROCESSES_RULE)
    .default(Math.min(4, Math.max(2, availableParallelism()))),
  LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(", ")}`).default("info"),
  SLOTLINE_NIGHTLY_AT: z
    .string()
    .regex(/^([01]?\d|2[0-3]):[0-5]\d$/, "must be a time of day in UTC, such as 09:30")
    .default("09:30"),
  ...feedSettingsSchema.shape,
});

export type Settings = z.infer<typeof settingsSchema>;

/** The settings in the environment. An empty one counts as unset. */
export function readSettings(env: Record<string, string | undefined> = process.env): Settings {
  const result = settingsSchema.safeParse(
    Object.fromEntries(Object.entries(env).filter(([, value]) => value)),
  );
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new OperatorError(`${issue.path.join(".")} ${issue.message}.`);
}
