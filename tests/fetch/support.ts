import { rmSync } from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { pino } from "pino";
import { afterAll, afterEach, beforeAll, beforeEach, vi } from "vitest";
import { queryFeeds } from "#lib/db/feeds/queries.ts";
import { streamGames } from "#lib/db/imports/game-store.ts";
import { games } from "#lib/db/imports/schema.ts";
import { seasonCode } from "#lib/hockey/season.ts";
import { playByPlay, shiftChart } from "#tests/feeds/nhl-fixture.ts";
import { createTestDatabase } from "#tests/support/database.ts";
import { serveNhlGame } from "#tests/support/replay-leagues.ts";
import { startReplayServer } from "#tests/support/replay-server.ts";
import { perform } from "#workers/queue/perform.ts";

const TABLES = [
  "games",
  "bios",
  "set_aside_files",
  "feed_games",
  "feed_seasons",
  "feed_leagues",
  "feed_queue",
];

export const chartOf = (gameId, options) => ({
  data: shiftChart(options).data.map((row) => ({ ...row, gameId })),
});

export const morningOf = (date) => vi.setSystemTime(`${date}T09:30:00Z`);

/** An empty site and an empty replay server for each test, on the morning after the fixture's game. */
export function freshSite() {
  const site = {
    sync: (league = "nhl", job = {}) =>
      perform(site.context, { task: "sync", league, seasons: [], recheck: false, ...job }),
    backfill: (seasons, league = "nhl") => perform(site.context, { task: "backfill", league, seasons }),
    feed: async () => (await queryFeeds(site.db))[0],
    game: async (id, league = "nhl") => (await streamGames(site.db, league, [id]).next()).value,
    rows: () => site.db.select().from(games).orderBy(games.id),
    forget: () => site.db.execute(sql.raw(TABLES.map((table) => `delete from ${table}`).join(";"))),
    /** Serves the fixture's game as a season's game `number`, and returns its id. */
    serve(number = 1, { season = 2023, plays, chart, row, ...header } = {}) {
      const id = season * 1e6 + 20_000 + number;
      const dates = { gameDate: `${season}-10-10`, startTimeUTC: `${season}-10-10T23:00:00Z` };
      const game = playByPlay(plays, { id, season: seasonCode(season), ...dates, ...header });
      serveNhlGame(site.server, game, chart ?? chartOf(id), row);
      return id;
    },
  };
  beforeAll(async () => {
    Object.assign(site, await createTestDatabase());
    site.context.log = pino({ level: "debug" }, { write: (line) => site.logged.push(line) });
  });
  afterAll(() => site.drop());
  beforeEach(async () => {
    site.logged = [];
    site.server = await startReplayServer();
    for (const [name, value] of Object.entries(site.server.env)) vi.stubEnv(name, value);
    vi.useFakeTimers({ toFake: ["Date"] });
    morningOf("2023-10-11");
    await site.forget();
    for (const folder of ["archive", "fetched"])
      rmSync(join(site.home, folder), { recursive: true, force: true });
  });
  // The addresses stay as they are, so that a test that overruns cannot fall back to the real ones.
  afterEach(async () => {
    vi.useRealTimers();
    for (const name of ["SLOTLINE_USER_AGENT", "SLOTLINE_FETCH_TIMEOUT_SECONDS"]) vi.stubEnv(name, "");
    await site.server.close();
  });
  return site;
}
