import { z } from "zod";
import { catalogue } from "#lib/metrics/catalogue.ts";
import { leagueEndpoint } from "../endpoint.ts";

export const metrics = leagueEndpoint({
  path: "/{league}/metrics",
  summary: "The metric catalogue, worded for the league",
  query: z.object({}),
  row: z.object({
    id: z.string(),
    label: z.string(),
    name: z.string(),
    definition: z.string(),
    formula: z.string(),
    format: z.string(),
    good: z.enum(["high", "low", "neither"]),
    group: z.string(),
    subjects: z.string().describe("Separated by spaces."),
    needs_shifts: z.boolean(),
    per60: z.boolean(),
    by_variant: z.boolean(),
  }),
  answer: async ({ league }) => ({
    rows: catalogue(league).map(({ subjects, needsShifts, byVariant, ...metric }) => ({
      ...metric,
      subjects: subjects.join(" "),
      needs_shifts: needsShifts,
      by_variant: byVariant,
    })),
  }),
});
