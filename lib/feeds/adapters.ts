import { basename } from "node:path";
import type { Adapter, FeedId, FileIdentity } from "./adapter.ts";
import { FeedError } from "./errors.ts";
import { FeedFile } from "./feed-file.ts";
import { pwhlAdapter } from "./hockeytech/adapter.ts";
import { refuseDeniedReply } from "./hockeytech/schema.ts";
import { nhlAdapter } from "./nhl/adapter.ts";

export const ADAPTERS: Record<FeedId, Adapter> = { nhl: nhlAdapter, pwhl: pwhlAdapter };

/** Raise this when the same files would now give a different `Game`, so that they are parsed again. */
export const PARSER_VERSION = 5;

/** Only the NHL's feed has ids this long. */
const NHL_GAME_FILE = /^(\d{9,10})\.((?:pbp|shifts)\.json|(?:home|away)-shifts\.htm)(?:(?<=htm)l)?(?:\.gz)?$/;

/** What a file is, when its name alone says. */
export function identifyByName(path: string): FileIdentity | null {
  const match = NHL_GAME_FILE.exec(basename(path).toLowerCase());
  const gameId = Number(match?.[1]);
  return match && gameId < 2 ** 31 ? { kind: "game", feed: "nhl", gameId, part: match[2] } : null;
}

export function identifyByContent(path: string): FileIdentity {
  const file = new FeedFile(path);
  refuseDeniedReply(file);
  for (const adapter of Object.values(ADAPTERS)) {
    const identity = adapter.identify(file);
    if (identity) return identity;
  }
  throw new FeedError("not a play-by-play, summary, shift chart, bios or roster of a known league");
}
