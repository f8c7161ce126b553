// Times a play from the feed's reply to each open stream, through a real installation. See docs/benchmarks.md.
import { once } from "node:events";
import { get } from "node:http";
import { createInterface } from "node:readline";
import { median, range } from "d3-array";
import type { InGameMessage } from "#lib/forecasts/game-now.ts";
import { LONGEST_WAIT_S } from "#tests/support/cli.ts";
import { serveGameNight, startFollowing } from "#tests/support/game-night.ts";
import { replyAt } from "#tests/support/game-so-far.ts";
import { startReport } from "./site/report.ts";

const GAMES = 15;
const PAGES = 1000;
/** Late in the game, when replies and messages are largest. */
const SECONDS = [3000, 3100, 3200];

const { server, games, reply } = await serveGameNight({ played: 4, tonight: GAMES });
const site = await startFollowing(server, { SLOTLINE_REQUESTS_PER_SECOND: "1" });
try {
  const isPublished = async () => (await site.database.query("select from scored_games")).rowCount === 4;
  await site.until(isPublished, LONGEST_WAIT_S);

  /** By game and seconds left, when the feed first sent that reply. */
  const sentAt = new Map<string, number>();
  let delays = new Map<string, number>();
  for (const page of range(PAGES)) {
    // A quarter are front pages.
    const query = page % 4 === 0 ? "" : `?game=${games[page % GAMES].id}`;
    const [stream] = await once(get(`${site.address}/api/in-game/nhl${query}`), "response");
    if (stream.statusCode !== 200) throw new Error(`Stream ${page} was answered with ${stream.statusCode}`);
    const reader = createInterface(stream).on("error", () => {});
    reader.on("line", (text) => {
      if (!text.startsWith("data: ")) return;
      const { game, lines = game ? [game.line] : [] }: InGameMessage = JSON.parse(text.slice(6));
      for (const { id, clock } of lines) {
        const sent = sentAt.get(`${id} ${clock.time?.secondsLeft}`);
        if (sent && !delays.has(`${page} ${id}`)) delays.set(`${page} ${id}`, performance.now() - sent);
      }
    });
  }

  const rounds: number[][] = [];
  for (const second of SECONDS) {
    sentAt.clear();
    delays = new Map();
    for (const game of games) {
      reply(replyAt(game, second));
      const send = (response: { end(body: string): void }, body: string) => {
        sentAt.set(`${game.id} ${3600 - second}`, performance.now());
        response.end(body);
      };
      server.fail(`pbp/${game.id}`, send, 1);
    }
    await site.until(() => delays.size === (PAGES / 4) * (GAMES + 3), 300);
    rounds.push([...delays.values()]);
  }

  const report = startReport(`In the game: ${GAMES} games, ${PAGES} open streams`);
  const [first, ...later] = rounds;
  const [slowest, usual] = [Math.max(...later.flat()), median(later.flat()) ?? Number.NaN];
  report({ work: "From a reply to a stream, median", value: usual, unit: "ms" });
  report({ work: "From a reply to a stream, slowest", value: slowest, unit: "ms", target: 2000 });
  report({ work: "The night's first replies, slowest", value: Math.max(...first), unit: "ms" });
} finally {
  await site.stop();
  await server.close();
}
