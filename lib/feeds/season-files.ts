// The league files that describe a season before it is played: its schedule, and an operator's format.
import { z } from "zod";
import { LEAGUE_IDS } from "#lib/hockey/league.ts";
import { parseSeason, type Season } from "#lib/hockey/season.ts";
import { type SeasonFormat, seasonFormat } from "#lib/hockey/standings/format.ts";
import type { LeagueFile } from "./adapter.ts";
import { FeedError } from "./errors.ts";
import type { FeedFile } from "./feed-file.ts";
import { peek } from "./fields.ts";

/** Far more than a season of any league. */
export const MOST_FIXTURES = 10_000;

export const isSchedule = ({ name }: Pick<LeagueFile, "name">) => name.startsWith("schedule");
export const isFormat = ({ name }: Pick<LeagueFile, "name">) => name === "format.json";

const heading = z.looseObject({
  league: z.string().toLowerCase().pipe(z.enum(LEAGUE_IDS)),
  season: z.coerce.string().transform(parseSeason).pipe(z.int("must be a season, such as 2027-28")),
});

function check<Schema extends z.ZodType>(schema: Schema, json: unknown): z.output<Schema> {
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new FeedError(
    ["not a valid season format", z.core.toDotPath(path), message].filter(Boolean).join(": "),
  );
}

export function parseFormatFile({
  json,
}: FeedFile): Pick<LeagueFile, "league"> & { season: Season; format: SeasonFormat } {
  const { league, season, ...format } = check(heading, json);
  return { league, season, format: check(seasonFormat, format) };
}

/** Null for a file of another kind. Throws `FeedError` for a bad format. */
export function identifyFormatFile(file: FeedFile): LeagueFile | null {
  if (!["divisions", "tieBreaks", "gamesPerTeam"].some((field) => peek(file.json, field))) return null;
  const { league, season } = parseFormatFile(file);
  return { kind: "league", league, season, name: "format.json" };
}
