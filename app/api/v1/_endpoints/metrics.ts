import { z } from "zod";
import { catalogue } from "#lib/boards/catalogue.ts";
import { NEVER } from "#lib/hockey/league.ts";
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
    by_score_venue: z.boolean(),
    recorded: z.boolean().describe("False where the league does not record it for players, and it is blank."),
    recorded_from: z.iso.date().nullable().describe("Games before this day are left out of it."),
    sample: z.string().nullable().describe("What a player needs enough of to be ranked in a rate."),
  }),
  answer: async ({ league }) => ({
    rows: catalogue(league).map(
      ({ subjects, needsShifts, defaultVariant, byScoreVenue, recordedFrom, ...metric }) => ({
        ...metric,
        subjects: subjects.join(" "),
        needs_shifts: needsShifts,
        by_variant: defaultVariant !== null,
        by_score_venue: byScoreVenue,
        recorded: recordedFrom !== NEVER,
        recorded_from: recordedFrom === NEVER ? null : (recordedFrom ?? null),
      }),
    ),
  }),
});
