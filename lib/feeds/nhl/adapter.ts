import { sep } from "node:path";
import { z } from "zod";
import { parseSeason, type Season } from "#lib/hockey/season.ts";
import type { Adapter, FileIdentity } from "../adapter.ts";
import { fingerprint } from "../archive.ts";
import { FeedError, validate } from "../errors.ts";
import type { FeedFile } from "../feed-file.ts";
import { id, peek } from "../fields.ts";
import { expectWhole } from "../whole-game.ts";
import { parseNhlBios } from "./bios.ts";
import { nhlFetchPlan } from "./fetch-plan.ts";
import { parseNhlGame } from "./game.ts";
import { nhlGamePart } from "./game-id.ts";
import { refuseRetiredApi } from "./retired-api.ts";
import { identifyNhlSchedule, parseNhlSchedule } from "./schedule.ts";
import { headerSchema, leagueField } from "./schema.ts";
import { identifyShiftReport, parseShiftReport } from "./shift-report.ts";
import { parseNhlShifts } from "./shifts.ts";

/** Fields that mark a box score and a player's page. */
const UNUSED_REPLIES = ["playerByGameStats", "seasonTotals"];
const SEASON_IN_NAME = /(?<![a-z\d])\d{4}(?:[-_]?\d{4}|[-_]\d\d)?(?![a-z\d])/gi;

/** The season in a file's name, or in that of one of the two folders above it. */
function seasonInPath(path: string): Season | null {
  const names = path.split(sep).slice(-3).reverse();
  const seasons = names.flatMap((name) => name.match(SEASON_IN_NAME) ?? []).map(parseSeason);
  return seasons.find((season) => season !== null) ?? null;
}

function identifyBios(file: FeedFile, role: "skater" | "goalie"): FileIdentity {
  parseNhlBios(file.json);
  const { league } = validate(z.object({ league: leagueField }), file.json, "bios file");
  const season = seasonInPath(file.path);
  const name = season === null ? `${role}-bios.${fingerprint(file)}.json` : `${role}-bios.json`;
  return { kind: "league", league, season, name };
}

/** Another game's rows may be mixed in, so the chart is for the game that most rows name. */
function identifyShifts(file: FeedFile): FileIdentity {
  const ids = parseNhlShifts(file.json).rows.map((row) => row.gameId);
  if (ids.length === 0) return { kind: "unused" };
  const gameId = validate(id, ids.sort((a, b) => a - b)[ids.length >> 1], "game id");
  return nhlGamePart(gameId, "shifts.json");
}

/** Null for another feed's file. Throws `FeedError` for a bad one of this feed's. */
export function identifyNhlFile(file: FeedFile): FileIdentity | null {
  const report = identifyShiftReport(file);
  if (report) return report;
  const has = (...path: (string | number)[]) => peek(file.json, ...path) !== undefined;
  refuseRetiredApi(file.json);
  if (has("plays")) return nhlGamePart(validate(headerSchema, file.json, "play-by-play").id, "pbp.json");
  if (has("data", 0, "startTime") && has("data", 0, "gameId")) return identifyShifts(file);
  if (has("data", 0, "playerId")) {
    if (!has("data", 0, "birthDate") && !has("data", 0, "shootsCatches")) {
      throw new FeedError("a table of players, but not their bios");
    }
    return identifyBios(file, has("data", 0, "goalieFullName") ? "goalie" : "skater");
  }
  const isEmpty = peek(file.json, "data", "length") === 0;
  const isUnused = isEmpty || UNUSED_REPLIES.some((field) => has(field));
  return isUnused ? { kind: "unused" } : identifyNhlSchedule(file.json);
}

export const nhlAdapter: Adapter = {
  calendar: null,
  gameParts: ["pbp.json"],
  readGame: (read) => read("pbp.json", (file) => expectWhole(parseNhlGame(refuseRetiredApi(file.json)))),
  shiftFormats: [
    { "shifts.json": (file) => parseNhlShifts(file.json) },
    {
      "home-shifts.htm": (file, game) => parseShiftReport(file, game, "home"),
      "away-shifts.htm": (file, game) => parseShiftReport(file, game, "away"),
    },
  ],
  readBios: (file) => parseNhlBios(file.json),
  readFixtures: (file) => parseNhlSchedule(file.json),
  fetchPlan: nhlFetchPlan,
};
