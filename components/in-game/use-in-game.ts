import { useEffect, useState } from "react";
import type { GameNow, InGameMessage, ScoreLine } from "#lib/forecasts/game-now.ts";
import type { LeagueId } from "#lib/hockey/league.ts";

/** A browser opens a broken stream again by itself, but not one that was refused. */
const ASK_AGAIN_MS = 30_000;
const TICK_MS = 5000;

interface Heard {
  lines: ScoreLine[];
  game: GameNow | null;
  /** How far the site's clock is ahead of the reader's. */
  skewMs: number;
}

/**
 * A league's scoreboard or one game, as the site pushes it, with the time on the site's clock. The server renders
 * none of it, so that a page can be cached through a game.
 */
export function useInGame(league: LeagueId, gameId?: number) {
  const [heard, setHeard] = useState<Heard>({ lines: [], game: null, skewMs: 0 });
  const [time, setTime] = useState(0);

  useEffect(() => {
    let source: EventSource | undefined;
    // A hidden page gives up its stream: a browser allows only six connections to a site.
    function connect() {
      source?.close();
      if (document.hidden) return;
      source = new EventSource(`/api/in-game/${league}${gameId === undefined ? "" : `?game=${gameId}`}`);
      source.onmessage = ({ data }) => {
        const { sentAt, lines = [], game }: InGameMessage = JSON.parse(data);
        const now = Date.now();
        setTime(now);
        setHeard((last) => ({
          lines,
          game: game ? { plays: last.game?.plays ?? null, ...game } : null,
          skewMs: sentAt - now,
        }));
      };
    }
    connect();
    document.addEventListener("visibilitychange", connect);
    const retry = setInterval(() => source?.readyState === EventSource.CLOSED && connect(), ASK_AGAIN_MS);
    return () => {
      document.removeEventListener("visibilitychange", connect);
      clearInterval(retry);
      source?.close();
    };
  }, [league, gameId]);

  const hasGames = heard.game !== null || heard.lines.length > 0;
  useEffect(() => {
    if (!hasGames) return;
    const tick = setInterval(() => setTime(Date.now()), TICK_MS);
    return () => clearInterval(tick);
  }, [hasGames]);

  return { lines: heard.lines, game: heard.game, now: time + heard.skewMs };
}
