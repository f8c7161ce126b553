import { drizzle } from "drizzle-orm/node-postgres";
import pg from "pg";
import type { GameNow } from "#lib/forecasts/game-now.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import { listFollowedGames, readFollowedGame } from "./queries.ts";
import { IN_GAME_CHANNEL } from "./schema.ts";

interface Listener {
  /** `now` is undefined for a game that is no longer followed. */
  onGame(league: LeagueId, gameId: number, now: GameNow | undefined): void;
  /** The connection has gone, and changes may have been missed. */
  onEnd(): void;
}

/** Gives every followed game, and then each change, from one connection. Returns the function that stops it. */
export async function listenToGames(url: string, { onGame, onEnd }: Listener): Promise<() => void> {
  const client = new pg.Client({
    connectionString: url,
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    application_name: "slotline in-game",
  });
  const db = drizzle({ client, casing: "snake_case" });
  const stop = () => void client.end().catch(() => {});
  client.on("error", stop).once("end", onEnd);

  async function start() {
    await client.connect();
    await client.query(`listen ${IN_GAME_CHANNEL}`);
    for (const { league, now } of await listFollowedGames(db)) onGame(league, now.line.id, now);
  }
  const started = start();
  // In turn, so that an older row never follows a newer one.
  let reads = started.catch(stop);
  client.on("notification", ({ payload = "" }) => {
    reads = reads
      .then(async () => {
        const [league, gameId]: [LeagueId, number] = JSON.parse(payload);
        onGame(league, gameId, (await readFollowedGame(db, league, gameId))?.now);
      })
      .catch(stop);
  });
  await started;
  return stop;
}
