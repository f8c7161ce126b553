import { z } from "zod";
import { type Game, SIDES } from "#lib/hockey/game.ts";
import { seasonCode } from "#lib/hockey/season.ts";
import { expectGame, FeedError, validate } from "../errors.ts";
import type { FeedRequest, FetchPlan, Get, ScheduledGame } from "../fetch/plan.ts";
import type { FeedSettings } from "../fetch/settings.ts";
import { day, id, list, peek } from "../fields.ts";
import type { ShiftChart } from "../shift-chart.ts";
import { expectWhole } from "../whole-game.ts";
import { parseNhlBios } from "./bios.ts";
import { GAME_TYPES, parseNhlGame } from "./game.ts";
import { parseShiftReport, reportPart } from "./shift-report.ts";
import { parseNhlShifts } from "./shifts.ts";

const MOST_GAMES = 10_000;
const REPORT_PREFIX = { home: "TH", away: "TV" };

/** `gameStateId` counts through FUT, PRE, LIVE, CRIT, OVER, FINAL, OFF. */
const STATE = { live: 3, final: 6, official: 7 };
/** `gameScheduleStateId` counts through on time, undecided, postponed, suspended, cancelled. */
const PUT_OFF = new Set([3, 4]);

const gameRow = z.object({
  id,
  gameDate: day,
  gameType: z.int(),
  gameStateId: z.int(),
  gameScheduleStateId: z.int(),
});

function stateOf({ gameStateId, gameScheduleStateId }: z.output<typeof gameRow>): ScheduledGame["state"] {
  if (gameStateId === STATE.final || gameStateId === STATE.official) return "finished";
  if (PUT_OFF.has(gameScheduleStateId)) return "postponed";
  return gameStateId >= STATE.live && gameStateId < STATE.final ? "unfinished" : "unplayed";
}

function parseGameList(json: unknown): ScheduledGame[] {
  return validate(z.object({ data: list(gameRow, MOST_GAMES) }), json, "list of games")
    .data.filter((row) => GAME_TYPES.has(row.gameType))
    .map((row) => ({ id: row.id, date: row.gameDate, state: stateOf(row) }));
}

export function nhlFetchPlan(settings: FeedSettings): FetchPlan {
  const table = <T>(
    name: string,
    path: string,
    filter: string,
    parse: (json: unknown) => T,
  ): FeedRequest<T> => ({
    name,
    url: `${settings.SLOTLINE_NHL_STATS_URL}/${path}?limit=-1&cayenneExp=${filter}`,
    read({ json }) {
      const [rows, total] = [Number(peek(json, "data", "length")), Number(peek(json, "total"))];
      if (rows < total) throw new FeedError(`holds ${rows} of ${total} rows`);
      return parse(json);
    },
  });

  async function shiftReports(get: Get, game: Game): Promise<ShiftChart> {
    const folder = `${settings.SLOTLINE_NHL_REPORTS_URL}/${seasonCode(game.season)}`;
    const chart: ShiftChart = { source: "recorded", rows: [] };
    for (const side of SIDES) {
      const rows = await get({
        name: `${game.id}.${reportPart(side)}`,
        url: `${folder}/${REPORT_PREFIX[side]}${String(game.id).slice(-6)}.HTM`,
        read: (file) => parseShiftReport(file, game, side),
      });
      chart.rows = chart.rows.concat(rows);
    }
    return chart;
  }

  return {
    schedule: (get, season) =>
      get(table("schedule.json", "game", `season=${seasonCode(season)}`, parseGameList)),
    async bios(get, season) {
      for (const role of ["skater", "goalie"]) {
        await get(table(`${role}-bios.json`, `${role}/bios`, `seasonId=${seasonCode(season)}`, parseNhlBios));
      }
    },
    game: (get, id) =>
      get({
        name: `${id}.pbp.json`,
        url: `${settings.SLOTLINE_NHL_WEB_URL}/gamecenter/${id}/play-by-play`,
        read: ({ json }) => expectWhole(expectGame(parseNhlGame(json), id)),
      }),
    shiftSources: [
      (get, { id }) => get(table(`${id}.shifts.json`, "shiftcharts", `gameId=${id}`, parseNhlShifts)),
      shiftReports,
    ],
  };
}
