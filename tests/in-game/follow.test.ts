import { sql } from "drizzle-orm";
import pg from "pg";
import { beforeEach, expect, test, vi } from "vitest";
import { Hub } from "#app/api/in-game/hub.ts";
import { queryEdition } from "#lib/db/edition.ts";
import { queryListedSeason } from "#lib/db/feeds/listed-season.ts";
import { claimTurn, noteFinalGame, reserveTurn } from "#lib/db/feeds/write.ts";
import { findPublished } from "#lib/db/published.ts";
import { withSessionLock } from "#lib/db/transaction.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { standingsOf } from "#lib/hockey/standings/table.ts";
import { faceoff, shot } from "#tests/feeds/nhl-fixture.ts";
import * as pwhl from "#tests/feeds/pwhl-fixture.ts";
import { freshSite } from "#tests/fetch/support.ts";
import { doomedGoal, notBegun, replyAt } from "#tests/support/game-so-far.ts";
import { serveNhlGame } from "#tests/support/replay-leagues.ts";
import { servePwhl } from "#tests/support/replay-pwhl.ts";
import { FAULTS } from "#tests/support/replay-server.ts";
import { queueName } from "#workers/queue/job.ts";
import { perform } from "#workers/queue/perform.ts";
import { followerOf } from "./support.ts";

const site = freshSite();
beforeEach(async () => {
  await site.db.execute(sql`delete from followed_games; delete from season_plans`);
});

/** A game on the schedule that starts at 23:00, and the function that changes its reply. */
async function scheduleGame() {
  const id = site.serve();
  const whole = site.server.replies.get(`pbp/${id}`);
  serveNhlGame(site.server, notBegun(whole));
  site.server.replies.set("schedule/20222023", { data: [] });
  await site.sync();
  vi.setSystemTime("2023-10-10T23:10:00Z");
  site.server.asked();
  return { id, whole, reply: (json) => site.server.replies.set(`pbp/${id}`, json) };
}

test("a game is asked for from its start time, and forgotten half a day later", async () => {
  const { id, whole, reply } = await scheduleGame();
  const follower = followerOf(site);
  vi.setSystemTime("2023-10-10T22:59:00Z");
  await follower.round();
  expect(site.server.asked()).toEqual([]);

  vi.setSystemTime("2023-10-10T23:01:00Z");
  expect(await follower.round()).toEqual([false]);
  reply(replyAt(whole, 40));
  await follower.round();
  const { line } = await follower.now(id);
  expect(line).toMatchObject({
    clock: { time: { period: 1, secondsLeft: 1160 } },
    xg: null,
    heardAt: Date.now(),
  });

  vi.setSystemTime("2023-10-10T23:05:00Z");
  site.server.fail("pbp", FAULTS.status(500));
  await follower.round();
  expect((await follower.now(id)).line).toEqual(line);

  vi.setSystemTime("2023-10-11T11:01:00Z");
  expect(await follower.round()).toEqual([]);
  expect(await follower.now(id)).toBeUndefined();
});

test("a failure is logged once in a row, and again if it comes back", async () => {
  const { whole, reply } = await scheduleGame();
  const follower = followerOf(site);
  reply(replyAt(whole, 40));
  for (let outage = 0; outage < 2; outage++) {
    site.server.fail("pbp", FAULTS.status(500), 2);
    for (let round = 0; round < 3; round++) await follower.round();
  }
  expect(site.logged.filter((line) => line.includes("HTTP 500"))).toHaveLength(2);
});

test("a follower stops when its lock is lost, since another may take it", async () => {
  const following = withSessionLock(site.db, "in-game", async (lost) => {
    await site.db.execute(sql`select pg_terminate_backend(pid) from pg_locks
      where locktype = 'advisory' and database = (select oid from pg_database where datname = current_database())`);
    await followerOf(site).run(lost);
  });
  await expect(following).rejects.toThrow("lock was lost");
});

/** Runs `work` while a sync of the NHL is under way. */
const duringSync = (work) => withSessionLock(site.db, "sync nhl", work);
const finalJob = (id, date) => ({ task: "final", league: "nhl", game: { id, season: 2023, date } });

test("a final game does not wait for a sync that has no earlier game to bring", async () => {
  const job = finalJob(site.serve(), "2023-10-10");
  expect(queueName(job)).not.toBe(queueName({ task: "sync", league: "nhl" }));
  expect(await duringSync(() => perform(site.context, job))).toEqual([{ task: "publish", league: "nhl" }]);
});

test("a final game waits for a sync that is bringing earlier ones", async () => {
  const job = finalJob(site.serve(2), "2023-10-10");
  await noteFinalGame(site.db, "nhl", { id: 2023020001, season: 2023, date: "2023-10-09" });
  const [taking] = await duringSync(async () => {
    const taking = perform(site.context, job);
    await vi.waitFor(() => expect(site.logged.join()).toContain("Waiting for"), 200_000);
    expect(site.server.asked()).toEqual([]);
    return [taking];
  });
  await taking;
  expect(await site.rows()).toHaveLength(1);
});

test("the PWHL shows its plays if it has any, and otherwise its score", async () => {
  servePwhl(site.server, 2023);
  await site.sync("pwhl");
  vi.setSystemTime("2023-10-10T23:30:00Z");
  const summary = pwhl.summary({ home: 1, GameDateISO8601: "2023-10-10T19:00:00-04:00" });
  Object.assign(summary.details, {
    id: 43,
    started: "1",
    final: "0",
    status: "In Progress (15:00 remaining in 1st)",
  });
  site.server.replies.set("gameSummary/43", summary).set("gameCenterPlayByPlay/43", []);
  const follower = followerOf(site, "pwhl");
  await follower.round();
  expect(await follower.now(43)).toMatchObject({ line: { score: { home: 1, away: 0 } }, plays: null });

  const plays = pwhl
    .playByPlay(pwhl.faceoff(0), pwhl.goal(90))
    .filter(({ details }) => String(details.period.id) === "1");
  site.server.replies.set("gameCenterPlayByPlay/43", plays);
  await follower.round();
  site.server.fail("gameCenterPlayByPlay", FAULTS.webPage);
  await follower.round();
  expect((await follower.now(43)).plays.events.goals).toMatchObject([{ second: 90, side: "home" }]);
});

test("a game's requests take the next turns, and other fetching gets none before them", async () => {
  const waits = [];
  for (let turn = 0; turn < 3; turn++) waits.push(await reserveTurn(site.db, "pace", 3_600_000));
  expect(waits.map((ms) => Math.round(ms / 3_600_000))).toEqual([0, 1, 2]);
  expect(await claimTurn(site.db, "pace", 1)).toBe(false);
});

test("streams start with the present, share one query for each change, and are limited", async () => {
  const { id, whole, reply } = await scheduleGame();
  const follower = followerOf(site);
  reply(replyAt(whole, 40));
  await follower.round();
  const hub = new Hub(site.url, 3);
  const next = async (reader) => JSON.parse(new TextDecoder().decode((await reader.read()).value).slice(6));
  const board = (await hub.open("nhl", null)).getReader();
  const queries = vi.spyOn(pg.Client.prototype, "query");
  const pages = [(await hub.open("nhl", id)).getReader(), (await hub.open("nhl", id)).getReader()];
  expect(queries).not.toHaveBeenCalled();
  queries.mockRestore();
  expect(await hub.open("nhl", id)).toBeNull();
  expect((await next(board)).lines).toMatchObject([{ id, score: { home: 0 } }]);

  reply(replyAt(whole, 50));
  await follower.round();
  reply(replyAt(whole, 60, [doomedGoal(whole)]));
  expect((await next(board)).lines).toMatchObject([{ clock: { time: { secondsLeft: 1150 } } }]);
  await follower.round();
  for (const page of pages) {
    expect((await next(page)).game.plays.events.goals).toEqual([]);
    expect((await next(page)).game).not.toHaveProperty("plays");
    expect((await next(page)).game.plays.events.goals).toHaveLength(1);
  }

  await board.cancel();
  expect(await hub.open("nhl", id)).not.toBeNull();
  // A lost connection ends the streams, and the next reader opens another.
  await site.db.execute(sql`select pg_terminate_backend(pid) from pg_stat_activity
    where datname = current_database() and application_name = 'slotline in-game'`);
  expect((await pages[0].read()).done).toBe(true);
  expect((await next((await hub.open("nhl", id)).getReader())).game.line.score.home).toBe(1);
  await hub.close();
});

test("a first run has the standings before any game, and publishes in batches", async () => {
  for (let day = 1; day <= 20; day++) {
    const gameDate = `2024-10-${String(day).padStart(2, "0")}`;
    const plays = [faceoff(0), shot(30, {}, { type: "goal" })];
    site.serve(day, { season: 2024, gameDate, startTimeUTC: `${gameDate}T23:00:00Z`, plays });
  }
  vi.setSystemTime("2024-10-21T09:00:00Z");
  const seen = [];
  const editions = [await queryEdition(site.db)];
  const look = async (response, body) => {
    const [leader] = standingsOf(await queryListedSeason(site.db, LEAGUES.nhl), LEAGUES.nhl);
    seen.push([leader.wins, (await findPublished(site.db, "nhl"))?.lastGameDate]);
    editions.push(await queryEdition(site.db));
    response.end(body);
  };
  for (const id of [2024020001, 2024020017]) site.server.fail(`pbp/${id}`, look);
  expect(await site.sync()).toEqual([{ task: "publish", league: "nhl" }]);
  expect(seen).toEqual([
    [20, undefined],
    [20, "2024-10-16"],
  ]);
  // So no cached front page hides the listed scores.
  expect(new Set(editions).size).toBe(3);
  expect(await site.rows()).toHaveLength(20);
});
