import { z } from "zod";
import { seasonCode } from "#lib/hockey/season.ts";
import { expectGame, FeedError, validate } from "../errors.ts";
import type { FeedFile } from "../feed-file.ts";
import { type FeedRequest, type FetchPlan, type ListedGame, listedResult } from "../fetch/plan.ts";
import type { FeedSettings } from "../fetch/settings.ts";
import { day, id, list, peek } from "../fields.ts";
import { MOST_FIXTURES } from "../season-files.ts";
import { expectWhole } from "../whole-game.ts";
import { parseNhlBios } from "./bios.ts";
import { GAME_TYPES, parseNhlGame } from "./game.ts";
import { readNhlReply } from "./in-game.ts";
import { isPostponed } from "./schedule.ts";
import { teamSchema } from "./schema.ts";

/** `gameStateId` counts through FUT, PRE, LIVE, CRIT, OVER, FINAL, OFF. */
const STATE = { live: 3, final: 6, official: 7 };

const score = teamSchema.shape.score.nullable().catch(null);
const gameRow = z.object({
  id,
  gameDate: day,
  gameType: z.int(),
  gameStateId: z.int(),
  gameScheduleStateId: z.int(),
  homeScore: score,
  visitingScore: score,
  period: z.int().catch(3),
});

function resultOf({ homeScore, visitingScore, period, gameType }: z.output<typeof gameRow>) {
  const hadShootout = period > 4 && GAME_TYPES.get(gameType) === "regular";
  return listedResult(
    homeScore,
    visitingScore,
    hadShootout ? "shootout" : period > 3 ? "overtime" : "regulation",
  );
}

function stateOf({ gameStateId, gameScheduleStateId }: z.output<typeof gameRow>): ListedGame["state"] {
  if (gameStateId === STATE.final || gameStateId === STATE.official) return "finished";
  if (isPostponed(gameScheduleStateId)) return "postponed";
  return gameStateId >= STATE.live && gameStateId < STATE.final ? "unfinished" : "unplayed";
}

function parseGameList({ json }: FeedFile): ListedGame[] {
  return validate(z.object({ data: list(gameRow, MOST_FIXTURES) }), json, "list of games")
    .data.filter((row) => GAME_TYPES.has(row.gameType))
    .map((row) => ({ id: row.id, date: row.gameDate, state: stateOf(row), result: resultOf(row) }));
}

export function nhlFetchPlan(settings: FeedSettings): FetchPlan {
  const table = <T>(
    name: string,
    path: string,
    filter: string,
    read: FeedRequest<T>["read"],
  ): FeedRequest<T> => ({
    name,
    url: `${settings.SLOTLINE_NHL_STATS_URL}/${path}?limit=-1&cayenneExp=${filter}`,
    read(file) {
      const [rows, total] = [Number(peek(file.json, "data", "length")), Number(peek(file.json, "total"))];
      if (rows < total) throw new FeedError(`holds ${rows} of ${total} rows`);
      return read(file);
    },
  });

  const playByPlay = <T>(id: number, read: (json: unknown) => T): FeedRequest<T> => ({
    name: `${id}.pbp.json`,
    url: `${settings.SLOTLINE_NHL_WEB_URL}/gamecenter/${id}/play-by-play`,
    read: ({ json }) => read(json),
  });

  return {
    schedule: (get, season) =>
      get(table("schedule.json", "game", `season=${seasonCode(season)}`, parseGameList)),
    async bios(get, season) {
      for (const role of ["skater", "goalie"]) {
        const filter = `seasonId=${seasonCode(season)}`;
        await get(table(`${role}-bios.json`, `${role}/bios`, filter, ({ json }) => parseNhlBios(json)));
      }
    },
    game: (get, id) => get(playByPlay(id, (json) => expectWhole(expectGame(parseNhlGame(json), id)))),
    inGame: (get, id) => get(playByPlay(id, (json) => readNhlReply(json, id))),
    shifts({ id, season }, part, read) {
      const name = `${id}.${part}`;
      if (part === "shifts.json") return table(name, "shiftcharts", `gameId=${id}`, read);
      const report = `${part.startsWith("home") ? "TH" : "TV"}${String(id).slice(-6)}.HTM`;
      return { name, url: `${settings.SLOTLINE_NHL_REPORTS_URL}/${seasonCode(season)}/${report}`, read };
    },
  };
}
