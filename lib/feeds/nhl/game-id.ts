import type { LeagueId } from "#lib/hockey/league.ts";
import type { GamePart } from "../adapter.ts";

/** A shift chart names no league, so the id has to: a simulated game's has nine digits, and the NHL's ten. */
export function leagueOfGameId(gameId: number): LeagueId {
  return String(gameId).length === 9 ? "demo" : "nhl";
}

export function nhlGamePart(gameId: number, part: string): GamePart {
  return { kind: "game", league: leagueOfGameId(gameId), gameId, part };
}
