import type { z } from "zod";
import type { DataRecord } from "#lib/boards/records.ts";
import type { LeagueView } from "#lib/db/published.ts";

/** A table of one season, small enough to read at once. */
export interface SeasonTable<Filters extends z.ZodObject = z.ZodObject> {
  /** For `slotline export`, and the API's path. */
  name: string;
  summary: string;
  filters: Filters;
  /** Its fields are the columns, in order. */
  row: z.ZodObject;
  /** Throws a `FilterError` for filters that do not fit what is published. `about` goes beside the rows in JSON. */
  read(
    view: LeagueView,
    filters: z.output<Filters>,
  ): Promise<{ rows: readonly DataRecord[]; about?: Record<string, unknown> }>;
}
