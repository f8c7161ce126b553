import { z } from "zod";
import type { HockeyTechFeed, StageType } from "#lib/hockey/league.ts";
import { type Season, seasonOfDay } from "#lib/hockey/season.ts";
import { FeedError, validate } from "../errors.ts";
import { day, list } from "../fields.ts";
import { flag, looseId } from "./schema.ts";

/** The feed gives each stage of a season its own season id. */
export interface Stage {
  type: StageType;
  /** Null for a stage that the league lists with no first day. */
  season: Season | null;
}
export type Calendar = ReadonlyMap<number, Stage>;

/** The name of the `seasons` reply in the archive. */
export const CALENDAR = "seasons.json";

/** A season's first month is August, as a stage may be listed as starting before any of its games can. */
const FIRST_MONTH = 8;
/** The months in which a stage's games may fall. */
const MONTHS: Record<StageType, readonly number[]> = {
  preseason: [9, 10, 11, 12],
  regular: [10, 11, 12, 1, 2, 3, 4, 5],
  playoffs: [4, 5, 6, 7],
};

const stageRow = z.object({
  season_id: looseId,
  career: flag,
  playoff: flag,
  start_date: day.nullable().catch(null),
});
const seasonsSchema = z.object({ SiteKit: z.object({ Seasons: list(stageRow, 1000, 1) }) });

const monthOf = (date: string) => Number(date.slice(5, 7));
const seasonOn = (date: string) => seasonOfDay(date, FIRST_MONTH);

/** Reads the `seasons` reply. A stage that is left out of career totals does not count here either. */
export function parseHockeyTechSeasons(json: unknown): Calendar {
  const { Seasons } = validate(seasonsSchema, json, "list of seasons").SiteKit;
  return new Map(
    Seasons.map(({ season_id, career, playoff, start_date }) => [
      season_id,
      {
        type: playoff ? "playoffs" : career ? "regular" : "preseason",
        season: start_date === null ? null : seasonOn(start_date),
      },
    ]),
  );
}

/** A game's stage: from the calendar if that has its season id, or else from the ids' pattern if the date agrees. */
export function stageOf(
  { firstSeason, seasonIds }: HockeyTechFeed,
  seasonId: number,
  date: string,
  calendar: Calendar,
): Stage & { season: Season } {
  const season = seasonIds
    ? firstSeason + Math.floor((seasonId - 1) / seasonIds.cycle.length)
    : seasonOn(date);
  const listed = calendar.get(seasonId);
  if (listed) return { type: listed.type, season: listed.season ?? season };
  if (!seasonIds)
    throw new FeedError(`season id ${seasonId} is unknown: import the league's "seasons" reply too`);
  const known = seasonIds.first[seasonId - 1];
  if (known) return { type: known, season };
  const type = seasonIds.cycle[seasonId % seasonIds.cycle.length];
  if (MONTHS[type].includes(monthOf(date)) && seasonOn(date) === season) return { type, season };
  throw new FeedError(
    `dated ${date}, which does not fit season id ${seasonId}: if the date is right, import the league's "seasons" reply too`,
  );
}
