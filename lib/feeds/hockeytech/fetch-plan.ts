import { z } from "zod";
import { DAY_MS } from "#lib/hockey/days.ts";
import type { Season } from "#lib/hockey/season.ts";
import { expectGame, FeedError, SkippedGame, validate } from "../errors.ts";
import {
  type FeedRequest,
  type FetchPlan,
  type Get,
  type ListedGame,
  listedResult,
  type NoPlan,
} from "../fetch/plan.ts";
import type { FeedSettings } from "../fetch/settings.ts";
import { day, list } from "../fields.ts";
import { expectWhole } from "../whole-game.ts";
import { parseHockeyTechGame } from "./game.ts";
import { readHockeyTechScore } from "./in-game.ts";
import { parseHockeyTechRoster } from "./roster.ts";
import { isPostponed } from "./schedule.ts";
import { type Client, flag, looseId, refuseDeniedReply, refuseErrorReply, summarySchema } from "./schema.ts";
import { CALENDAR, type Calendar, parseHockeyTechSeasons } from "./seasons.ts";
import { parseHockeyTechSummary } from "./summary.ts";

const MOST_ROWS = 2000;

const teamRow = z.object({ id: looseId });
const score = summarySchema.shape.homeTeam.shape.stats.shape.goals.nullable().catch(null);
const gameRow = z.object({
  game_id: looseId,
  // `date_time_played` claims to be UTC, and is not.
  GameDateISO8601: z
    .string()
    .transform((time) => time.slice(0, 10))
    .pipe(day),
  started: flag.catch(false),
  final: flag,
  game_status: z.string().catch(""),
  home_goal_count: score,
  visiting_goal_count: score,
  overtime: flag.catch(false),
  shootout: flag.catch(false),
});

/** A reader of the list that a `modulekit` reply holds in `field`. */
function rowsOf<Row extends z.ZodType>(field: string, row: Row): FeedRequest<z.output<Row>[]>["read"] {
  const schema = z.object({ SiteKit: z.object({ [field]: list(row, MOST_ROWS) }) });
  return ({ json }) => validate(schema, json, `${field} reply`).SiteKit[field];
}

function toScheduled({
  game_id,
  GameDateISO8601,
  started,
  final,
  game_status,
  ...row
}: z.output<typeof gameRow>) {
  const notFinal = isPostponed(game_status) ? "postponed" : started ? "unfinished" : "unplayed";
  const ending = row.shootout ? "shootout" : row.overtime ? "overtime" : "regulation";
  const result = listedResult(row.home_goal_count, row.visiting_goal_count, ending);
  return {
    id: game_id,
    date: GameDateISO8601,
    state: final ? "finished" : notFinal,
    result,
  } satisfies ListedGame;
}

export function hockeyTechFetchPlan(league: Client, settings: FeedSettings): FetchPlan | NoPlan {
  const { clientCode, keySetting, urlSetting } = league.feed;
  const key = settings[keySetting];
  if (!key) return { skipped: `${keySetting} is not set. docs/live.md says where to find the key.` };

  const feed =
    (feedName: string) =>
    <T>(name: string, query: string, read: FeedRequest<T>["read"]): FeedRequest<T> => ({
      name,
      url: `${settings[urlSetting]}?feed=${feedName}&${query}&client_code=${clientCode}&key=${key}`,
      read(file) {
        refuseDeniedReply(file, [league]);
        refuseErrorReply(file.json);
        return read(file);
      },
    });
  const moduleKit = feed("modulekit");
  const statView = feed("statviewfeed");

  const seasons = moduleKit(CALENDAR, "view=seasons", ({ json }) => parseHockeyTechSeasons(json));

  /** The feed's ids for a season's regular season and playoffs. */
  async function stageIds(get: Get, season: Season): Promise<number[]> {
    return [...(await get(seasons))]
      .filter(([, stage]) => stage.season === season && stage.type !== "preseason")
      .map(([id]) => id);
  }

  const gameView =
    (part: string, view: string) =>
    <T>(id: number, read: (json: unknown) => T) =>
      statView(`${id}.${part}`, `view=${view}&game_id=${id}`, ({ json }) => read(json));
  const summaryOf = gameView("summary.json", "gameSummary");
  const playsOf = gameView("pbp.json", "gameCenterPlayByPlay");

  let lastCalendar: { calendar: Calendar; readAt: number } | undefined;

  /** Null when there are none to be had: the feed is not known to give plays while a game is on. */
  async function playsSoFar(get: Get, id: number, summaryJson: unknown) {
    try {
      if (!lastCalendar || Date.now() - lastCalendar.readAt > DAY_MS)
        lastCalendar = { calendar: await get(seasons), readAt: Date.now() };
      const summary = parseHockeyTechSummary(league, summaryJson, lastCalendar.calendar, { mayBeOn: true });
      return await get(playsOf(id, (json) => parseHockeyTechGame(json, summary)));
    } catch (error) {
      if (error instanceof FeedError || error instanceof SkippedGame) return null;
      throw error;
    }
  }

  return {
    secret: key,
    async schedule(get, season) {
      const games: ListedGame[] = [];
      for (const stage of await stageIds(get, season)) {
        const query = `view=schedule&season_id=${stage}`;
        const rows = await get(moduleKit(`schedule-${stage}.json`, query, rowsOf("Schedule", gameRow)));
        games.push(...rows.map(toScheduled));
      }
      return games;
    },
    async bios(get, season) {
      for (const stage of await stageIds(get, season)) {
        const query = `view=teamsbyseason&season_id=${stage}`;
        const teams = await get(moduleKit(`teams-${stage}.json`, query, rowsOf("Teamsbyseason", teamRow)));
        for (const { id } of teams) {
          const roster = `view=roster&season_id=${stage}&team_id=${id}`;
          await get(
            moduleKit(`roster-${stage}-${id}.json`, roster, ({ json }) => parseHockeyTechRoster(json)),
          );
        }
      }
    },
    async game(get, id) {
      const calendar = await get(seasons);
      const summary = await get(
        summaryOf(id, (json) => expectGame(parseHockeyTechSummary(league, json, calendar), id)),
      );
      return get(playsOf(id, (json) => expectWhole(parseHockeyTechGame(json, summary))));
    },
    async inGame(get, id) {
      const { json, state } = await get(
        summaryOf(id, (json) => ({ json, state: readHockeyTechScore(json, id) })),
      );
      return state && { ...state, game: await playsSoFar(get, id, json) };
    },
    shifts: ({ id }, part, read) => moduleKit(`${id}.${part}`, `view=gameshifts&game_id=${id}`, read),
  };
}
