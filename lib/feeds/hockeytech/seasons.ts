import { z } from "zod";
import type { GameType } from "#lib/hockey/game.ts";
import type { Season } from "#lib/hockey/season.ts";
import { FeedError, validate } from "../errors.ts";
import { day, list } from "../fields.ts";
import { flag, looseId } from "./schema.ts";

/** The feed gives each stage of a season its own season id. */
export interface Stage {
  type: GameType | "preseason";
  /** Null for one that the league lists with no first day. */
  season: Season | null;
}
export type Calendar = ReadonlyMap<number, Stage>;

/** The name of the `seasons` reply in the archive. */
export const CALENDAR = "seasons.json";
export const FIRST_SEASON = 2023;

/** August, so that a stage may be listed as starting a little before any of its games can. */
const FIRST_MONTH = 8;
/** Each season has had three ids. From id 3 on, they have come round in this order. */
const CYCLE: readonly Stage["type"][] = ["playoffs", "preseason", "regular"];
const BEFORE_CYCLE = new Map<number, Stage["type"]>([
  [1, "regular"],
  [2, "preseason"],
]);
const MONTHS: Record<Stage["type"], readonly number[]> = {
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

function seasonOn(date: string): Season {
  return Number(date.slice(0, 4)) - (monthOf(date) < FIRST_MONTH ? 1 : 0);
}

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

/** By the league's own list if that has the id; else by the ids' order, provided that the date agrees. */
export function stageOf(seasonId: number, date: string, calendar: Calendar): Stage & { season: Season } {
  const season = FIRST_SEASON + Math.floor((seasonId - 1) / CYCLE.length);
  const listed = calendar.get(seasonId);
  if (listed) return { type: listed.type, season: listed.season ?? season };
  const known = BEFORE_CYCLE.get(seasonId);
  if (known) return { type: known, season };
  const type = CYCLE[seasonId % CYCLE.length];
  if (MONTHS[type].includes(monthOf(date)) && seasonOn(date) === season) return { type, season };
  throw new FeedError(
    `dated ${date}, which does not fit season id ${seasonId}: if the date is right, import the league's "seasons" reply too`,
  );
}
