import pg from "pg";
import { expect, onTestFinished, test, vi } from "vitest";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { freshSite, morningOf } from "#tests/fetch/support.ts";
import { notBegun, replyAt } from "#tests/support/game-so-far.ts";
import { shortenSchedule } from "#tests/support/published-state.ts";
import { serveNhlGame, serveSimulatedNhl } from "#tests/support/replay-leagues.ts";
import { followerOf, work } from "./support.ts";

const site = freshSite();

test("on opening night, the model and its refit's games are read before the start, and not for a reply", async () => {
  await shortenSchedule(site.home, LEAGUES.nhl);
  serveSimulatedNhl(site.server, { firstSeason: 2022, teams: 4, games: 8, playoffs: false });
  const id = site.serve();
  const whole = site.server.replies.get(`pbp/${id}`);
  serveNhlGame(site.server, notBegun(whole));
  morningOf("2023-10-10");
  await work(site, [{ task: "sync", league: "nhl", seasons: [], recheck: false }]);

  const follower = followerOf(site);
  const queries = vi.spyOn(pg.Client.prototype, "query");
  onTestFinished(() => queries.mockRestore());
  const tablesRead = () => {
    const statements = queries.mock.calls.splice(0).map(([query]) => query.text);
    return new Set(String(statements).match(/(?<=from ")(checkpoints|fits|training_games)/g));
  };
  vi.setSystemTime("2023-10-10T22:58:00Z");
  expect(await follower.round()).toEqual([]);
  expect(tablesRead()).toEqual(new Set(["checkpoints", "fits", "training_games"]));

  vi.setSystemTime("2023-10-10T23:01:00Z");
  site.server.replies.set(`pbp/${id}`, replyAt(whole, 600));
  await follower.round();
  expect(tablesRead()).toEqual(new Set());
  const { xg } = (await follower.now(id)).line;
  expect(xg.home + xg.away).toBeGreaterThan(0);
});
