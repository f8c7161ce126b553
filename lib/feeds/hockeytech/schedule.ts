import { z } from "zod";
import type { Fixture, FixtureStatus } from "#lib/hockey/fixture.ts";
import type { Side } from "#lib/hockey/game.ts";
import { validate } from "../errors.ts";
import { list, peek, text } from "../fields.ts";
import { checkedFixture } from "../game-header.ts";
import { MOST_FIXTURES } from "../season-files.ts";
import { type Client, flag, headerSchema, looseId } from "./schema.ts";
import { type Calendar, stageOf } from "./seasons.ts";
import { readTeam } from "./summary.ts";

const label = text.catch("");
const scheduleRow = z.object({
  game_id: looseId,
  season_id: looseId,
  GameDateISO8601: headerSchema.shape.details.shape.GameDateISO8601,
  game_status: label,
  if_necessary: flag.catch(false),
  home_team: looseId,
  home_team_code: text,
  home_team_name: label,
  home_team_nickname: label,
  visiting_team: looseId,
  visiting_team_code: text,
  visiting_team_name: label,
  visiting_team_nickname: label,
});
type Row = z.output<typeof scheduleRow>;

/** The rows of a `schedule` reply, with or without its envelope. */
export function scheduleRows(json: unknown): Row[] {
  return validate(list(scheduleRow, MOST_FIXTURES), peek(json, "SiteKit", "Schedule") ?? json, "schedule");
}

export const isPostponed = (gameStatus: string) => /postponed|suspended/i.test(gameStatus);

function statusOf({ game_status, if_necessary }: Row): FixtureStatus {
  if (/cancel/i.test(game_status)) return "cancelled";
  if (isPostponed(game_status)) return "postponed";
  return if_necessary ? "if_necessary" : "scheduled";
}

export function parseHockeyTechSchedule(
  league: Client,
  json: unknown,
  calendar: Calendar = new Map(),
): Fixture[] {
  return scheduleRows(json).flatMap((row) => {
    const date = row.GameDateISO8601.slice(0, 10);
    const { type, season } = stageOf(league.feed, row.season_id, date, calendar);
    if (type === "preseason") return [];
    const teamOf = (side: Side) => {
      const key = side === "home" ? "home_team" : "visiting_team";
      const [id, abbreviation] = [row[key], row[`${key}_code`]];
      const info = {
        id,
        abbreviation,
        name: row[`${key}_name`] || abbreviation,
        nickname: row[`${key}_nickname`],
      };
      return id === 0 || /^(TB[AD])?$/.test(abbreviation)
        ? null
        : readTeam({ info }, league.feed.unnamedTeamPrefix);
    };
    return checkedFixture(league, {
      id: row.game_id,
      season,
      type,
      date,
      startTime: /TB[AD]/.test(row.game_status) ? null : row.GameDateISO8601,
      home: teamOf("home"),
      away: teamOf("away"),
      status: statusOf(row),
    });
  });
}
