import { z } from "zod";
import type { GameType } from "#lib/hockey/game.ts";
import type { Season } from "#lib/hockey/season.ts";
import { FeedError, validate } from "../errors.ts";
import { list } from "../fields.ts";
import { flag, looseId } from "./schema.ts";

/** The feed gives each stage of a season its own season id. */
export type Stage = GameType | "preseason";
export type Calendar = ReadonlyMap<number, Stage>;

/** The name of the `seasons` reply in the archive. */
export const CALENDAR = "seasons.json";

const FIRST_MONTH = 8;
/** From id 3 on, the ids have come round in this order. */
const CYCLE: readonly Stage[] = ["playoffs", "preseason", "regular"];
const BEFORE_CYCLE: Calendar = new Map([
  [1, "regular"],
  [2, "preseason"],
]);
const MONTHS: Record<Stage, readonly number[]> = {
  preseason: [9, 10, 11, 12],
  regular: [10, 11, 12, 1, 2, 3, 4, 5],
  playoffs: [4, 5, 6, 7],
};

const seasonsSchema = z.object({
  SiteKit: z.object({
    Seasons: list(z.object({ season_id: looseId, career: flag, playoff: flag }), 1000, 1),
  }),
});

/** Reads the `seasons` reply. A stage that is left out of career totals does not count here either. */
export function parsePwhlSeasons(json: unknown): Calendar {
  const { Seasons } = validate(seasonsSchema, json, "list of seasons").SiteKit;
  return new Map(
    Seasons.map(({ season_id, career, playoff }) => [
      season_id,
      playoff ? "playoffs" : career ? "regular" : "preseason",
    ]),
  );
}

const monthOf = (date: string) => Number(date.slice(5, 7));

export function seasonOn(date: string): Season {
  return Number(date.slice(0, 4)) - (monthOf(date) < FIRST_MONTH ? 1 : 0);
}

/** By the league's own list if that has the id; else by the ids' order, provided that the date agrees. */
export function stageOf(seasonId: number, date: string, calendar: Calendar): Stage {
  const listed = calendar.get(seasonId) ?? BEFORE_CYCLE.get(seasonId);
  if (listed) return listed;
  const stage = CYCLE[seasonId % CYCLE.length];
  if (MONTHS[stage].includes(monthOf(date))) return stage;
  throw new FeedError(`cannot tell what season id ${seasonId} is: import the league's "seasons" reply too`);
}
