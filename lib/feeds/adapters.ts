import { basename } from "node:path";
import { isOnHockeyTech, type LeagueId } from "#lib/hockey/league.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import type { Adapter, FileIdentity } from "./adapter.ts";
import { FeedError } from "./errors.ts";
import { FeedFile } from "./feed-file.ts";
import { hockeyTechAdapter } from "./hockeytech/adapter.ts";
import { identifyHockeyTechFile } from "./hockeytech/identify.ts";
import { CLIENTS, refuseDeniedReply } from "./hockeytech/schema.ts";
import { identifyNhlFile, nhlAdapter } from "./nhl/adapter.ts";
import { nhlGamePart } from "./nhl/game-id.ts";
import { identifyFormatFile } from "./season-files.ts";

export function adapterOf(id: LeagueId): Adapter {
  const league = LEAGUES[id];
  return isOnHockeyTech(league) ? hockeyTechAdapter(league) : nhlAdapter;
}

/** Raise this when the same files would now give a different `Game`, so that they are parsed again. */
export const PARSER_VERSION = 5;

/** Only the NHL's feed has ids this long. */
const NHL_GAME_FILE = /^(\d{9,10})\.((?:pbp|shifts)\.json|(?:home|away)-shifts\.htm)(?:(?<=htm)l)?(?:\.gz)?$/;

/** What a file is, when its name alone says. */
export function identifyByName(path: string): FileIdentity | null {
  const match = NHL_GAME_FILE.exec(basename(path).toLowerCase());
  const gameId = Number(match?.[1]);
  return match && gameId < 2 ** 31 ? nhlGamePart(gameId, match[2]) : null;
}

/** Throws `FeedError` for a bad file, or one of no known league. */
export function identify(path: string): FileIdentity {
  const byName = identifyByName(path);
  if (byName) return byName;
  const file = new FeedFile(path);
  refuseDeniedReply(file, CLIENTS);
  const identity = identifyNhlFile(file) ?? identifyHockeyTechFile(file) ?? identifyFormatFile(file);
  if (identity) return identity;
  throw new FeedError("not a play-by-play, summary, shift chart, schedule, bios or roster of a known league");
}
