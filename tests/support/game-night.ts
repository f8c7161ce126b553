import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import getPort from "get-port";
import type { Client } from "pg";
import { currentSeason } from "#lib/feeds/fetch/due.ts";
import { seasonCode } from "#lib/hockey/season.ts";
import { ownerUrl, readAccess } from "#workers/postgres/access.ts";
import { clusterLayout } from "#workers/postgres/layout.ts";
import { connect } from "#workers/runtime/database.ts";
import { LONGEST_WAIT_S, startCli } from "./cli.ts";
import { notBegun } from "./game-so-far.ts";
import { type NhlReply, serveNhlGame, serveSimulatedNhl } from "./replay-leagues.ts";
import { type ReplayServer, startReplayServer } from "./replay-server.ts";

/** A replay server with a simulated season: `played` games are over, and `tonight` more are due to start now. */
export async function serveGameNight({ played, tonight }: { played: number; tonight: number }) {
  const server = await startReplayServer();
  const season = currentSeason();
  serveSimulatedNhl(server, { firstSeason: season, teams: 30, games: played + tonight });
  const listed: { id: number }[] = server.replies.get(`schedule/${seasonCode(season)}`).data;
  const startTimeUTC = new Date().toISOString();
  // The league's day need not be today's, so this works in the off-season too.
  const gameDate = `${season + 1}-05-01`;
  const games: NhlReply[] = listed
    .slice(played)
    .map(({ id }) => ({ ...server.replies.get(`pbp/${id}`), gameDate, startTimeUTC }));
  for (const game of games) serveNhlGame(server, notBegun(game), server.replies.get(`shifts/${game.id}`));
  return { server, games, reply: (json: { id: number }) => server.replies.set(`pbp/${json.id}`, json) };
}

/** Runs `slotline start --live` in a throwaway home against a replay server, with rivals and studies held back. */
export async function startFollowing(server: ReplayServer, settings = {}) {
  const home = await mkdtemp(join(tmpdir(), "slotline-night-"));
  const env = {
    ...server.env,
    SLOTLINE_PWHL_KEY: "",
    SLOTLINE_HOME: home,
    PORT: String(await getPort()),
    ...settings,
  };
  const site = startCli(["start", "--live"], env);
  let database: Client | undefined;
  async function stop() {
    await database?.end();
    await site.stop();
    await rm(home, { recursive: true, force: true });
  }
  try {
    const [address] = await site.until(() => /http:\S+/.exec(site.output.stdout), LONGEST_WAIT_S);
    database = await connect(ownerUrl(readAccess(clusterLayout(home))));
    await database.query("select pg_advisory_lock(hashtext('slotline rivals nhl'))");
    return { address, database, until: site.until, output: site.output, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
