import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { seasonPlans } from "#lib/db/fixtures/schema.ts";
import { unpackJson } from "#lib/db/packed-json.ts";
import { bios, faceoff, play, shot } from "#tests/feeds/nhl-fixture.ts";
import { servePwhl } from "#tests/support/replay-pwhl.ts";
import { FAULTS, PWHL_KEY } from "#tests/support/replay-server.ts";
import { describeFeed } from "#workers/commands/feed-lines.ts";
import { shiftReport } from "./report-fixture.ts";
import { chartOf, freshSite, morningOf } from "./support.ts";

const site = freshSite();
const NO_SHIFTS = { data: [] };

async function gameRequestsOn(date, job) {
  morningOf(date);
  site.server.asked();
  await site.sync("nhl", job);
  return site.server.asked().flatMap((name) => /^(pbp|shifts|T[HV])/.exec(name)?.[0] ?? []);
}

test("only finished games that count are fetched, with their players' bios", async () => {
  const id = site.serve(1, { plays: [faceoff(0), play("drone-on-ice", 10), shot(30)] });
  site.serve(2, { gameState: "LIVE" });
  site.serve(3, { gameState: "FUT", row: { gameScheduleStateId: 3 } });
  site.serve(4, { gameState: "FUT" });
  site.serve(5, { gameType: 1 });
  site.serve(1, { season: 2022 });
  const others = Array.from({ length: 150 }, (_, at) => [1000 + at, "L"]);
  site.server.replies.set("skater-bios/20232024", bios(...others, [101, "R"]));

  expect(await site.sync()).toEqual([{ task: "publish", league: "nhl" }]);
  expect(site.server.asked()).toEqual([
    ...["schedule", "skater-bios", "goalie-bios"].map((name) => `${name}/20232024`),
    `pbp/${id}`,
    `shifts/${id}`,
  ]);
  const game = await site.game(id);
  expect(game.events.map(({ type }) => type).slice(0, 2)).toEqual(["faceoff", "other"]);
  expect(game.roster[0]).toMatchObject({ playerId: 101, hand: "R" });
  expect(describeFeed(await site.feed())).toBe("1 of 1 finished game, 1 postponed, 1 not yet finished");
  const [{ packed }] = await site.db.select().from(seasonPlans);
  expect(unpackJson(packed).fixtures.map(({ status }) => status)).toEqual([
    "scheduled",
    "scheduled",
    "postponed",
    "scheduled",
  ]);

  site.serve(2);
  site.serve(3, { gameDate: "2023-12-01" });
  morningOf("2023-12-02");
  await site.sync();
  expect(describeFeed(await site.feed())).toBe("3 of 3 finished games");
});

test("a game that the schedule calls final too soon waits", async () => {
  site.server.replies.set("schedule/20222023", { data: [] });
  site.serve(1, { gameState: "LIVE", row: { gameStateId: 7 } });
  await site.sync();
  expect(await site.rows()).toEqual([]);
  expect((await site.feed()).problems.latest[0].cause).toBe("listed as final, but not finished (LIVE)");
  site.serve(1, { gameState: "LIVE" });
  await site.sync();
  expect(await site.feed()).toMatchObject({ listed: 0, unfinished: 1, problems: { total: 0 } });
});

test("a game marked as simulated is not taken for the league's", async () => {
  site.serve(1, { league: "demo", id: 923020001 });
  await site.sync();
  expect(await site.rows()).toEqual([]);
  expect((await site.feed()).problems.latest[0].cause).toBe("a game of the demo league");
});

test("a game is fetched again for a week, and once after, and is revised only if it changed", async () => {
  const id = site.serve();
  await site.sync();
  const before = await site.rows();
  expect(await gameRequestsOn("2023-10-11")).toEqual([]);
  expect(await gameRequestsOn("2023-10-11", { recheck: true })).toEqual(["pbp", "shifts"]);
  expect(await gameRequestsOn("2023-10-12")).toEqual(["pbp", "shifts"]);
  expect(await site.rows()).toEqual(before);

  site.serve(1, { plays: [faceoff(0), shot(30, { shootingPlayerId: 102 })] });
  expect(await gameRequestsOn("2023-11-20")).toEqual(["pbp", "shifts"]);
  expect((await site.game(id)).events[1].playerId).toBe(102);
  expect(await gameRequestsOn("2023-11-21", { recheck: true })).toEqual([]);
});

test.each([
  ["is empty", () => NO_SHIFTS],
  ["stops after two periods", (id) => chartOf(id, { periods: [1, 2] })],
])("when the chart %s, the HTML reports give the same shifts", async (_, spoil) => {
  const [plain, id] = [site.serve(2), site.serve(1, { chart: spoil(2023020001) })];
  site.server.replies.set("TH020001/20232024", shiftReport(chartOf(id), 1));
  site.server.replies.set("TV020001/20232024", shiftReport(chartOf(id), 2));
  site.server.fail("TH", FAULTS.halfBody, 1);
  site.server.fail("TV", FAULTS.webPage, 1);
  await site.sync();
  expect(await site.game(id)).toEqual({ ...(await site.game(plain)), id });
});

test("shifts that come late are taken, and those that never come are given up after a month", async () => {
  const late = site.serve(1, { chart: chartOf(2023020001, { periods: [1, 2] }) });
  site.serve(2, { chart: NO_SHIFTS });
  await gameRequestsOn("2023-10-20");
  expect(describeFeed(await site.feed())).toBe("2 of 2 finished games, 2 without shifts");

  site.serve(1);
  expect(await gameRequestsOn("2023-10-25")).toEqual(["shifts", "shifts", "TH"]);
  expect((await site.game(late)).shiftSource).toBe("recorded");
  expect(await gameRequestsOn("2023-11-10")).toEqual(["shifts", "TH"]);
  expect(await gameRequestsOn("2023-11-11")).toEqual([]);
});

test("before a season's first game, the last season is the current one, and is then left alone", async () => {
  morningOf("2023-09-20");
  site.serve(1, { gameState: "FUT" });
  const id = site.serve(1, { season: 2022 });
  await site.sync();
  expect(await site.rows()).toMatchObject([{ id }]);
  site.server.asked();
  await site.sync();
  expect(site.server.asked()).toEqual(["schedule/20232024"]);
});

test("a season that ended while the worker was off is finished without being asked for", async () => {
  site.serve(1);
  await site.sync();
  site.serve(2);
  site.serve(1, { season: 2024 });
  morningOf("2024-10-11");
  expect((await site.sync()).map(({ task }) => task)).toEqual(["publish", "backfill"]);
  await site.backfill([]);
  expect(await site.rows()).toHaveLength(3);
  expect((await site.sync()).map(({ task }) => task)).toEqual(["publish"]);
});

test("so is one that a stopped run left half fetched, once the next has begun", async () => {
  morningOf("2023-09-20");
  site.serve(1, { gameState: "FUT" });
  for (let number = 1; number <= 17; number++) site.serve(number, { season: 2022 });
  const stopping = vi.spyOn(site.context, "progress").mockReturnValue({
    advance() {
      throw new Error("stopped");
    },
    finish() {},
  });
  await expect(site.sync().finally(() => stopping.mockRestore())).rejects.toThrow("stopped");
  site.serve(1);
  morningOf("2023-10-11");
  expect((await site.sync()).map(({ task }) => task)).toEqual(["publish", "backfill"]);
  await site.backfill([]);
  expect(await site.rows()).toHaveLength(18);
});

test("earlier seasons stay out of sight of a night's work until the last has come", async () => {
  site.serve();
  site.serve(1, { season: 2010 });
  site.serve(1, { season: 2011 });
  const last = site.serve(2, { season: 2011 });
  const reached = new Promise((resolve) =>
    site.server.fail(`shifts/${last}`, (response, body) => resolve(() => response.end(body)), 1),
  );
  const running = site.backfill([2010, 2011]);
  const answer = await reached;
  await site.sync();
  expect(await site.rows()).toHaveLength(1);
  answer();
  expect(await running).toEqual([{ task: "publish", league: "nhl" }]);
  expect(await site.rows()).toHaveLength(4);

  site.server.asked();
  expect(await site.backfill([2010, 2011])).toEqual([]);
  expect(site.server.asked()).toEqual([]);
});

test("a deleted database is refilled from the archive, not from the league", async () => {
  site.serve();
  await gameRequestsOn("2024-03-01");
  await site.forget();
  expect(await gameRequestsOn("2024-03-02")).toEqual([]);
  expect(await site.rows()).toHaveLength(1);
});

test("the PWHL comes in with shifts and hands, and its key is kept nowhere", async () => {
  servePwhl(site.server, 2023);
  await site.sync("pwhl", { seasons: [2010, 2022] }).then((jobs) => expect(jobs).toHaveLength(1));
  const game = await site.game(42, "pwhl");
  expect(game).toMatchObject({ season: 2023, homeScore: 1, shiftSource: "recorded" });
  expect(game.roster[0]).toMatchObject({ playerId: 101, hand: "R" });
  expect(describeFeed(await site.feed())).toBe("1 of 1 finished game, 1 postponed, 1 not yet finished");

  site.server.fail("gameshifts", FAULTS.body(`{"error":"Too many calls with ${PWHL_KEY}"}`));
  await site.sync("pwhl", { recheck: true });
  const files = readdirSync(site.home, { recursive: true }).filter((name) => name.endsWith(".gz"));
  const archived = files.map((name) => gunzipSync(readFileSync(join(site.home, name)))).join();
  for (const text of [archived, site.logged.join(), JSON.stringify(await site.feed())]) {
    expect(text).toContain("REDACTED");
    expect(text).not.toContain(PWHL_KEY);
  }
});

test("a wrong PWHL key fails in the feed's own words, and no key skips the league", async () => {
  servePwhl(site.server, 2023);
  vi.stubEnv("SLOTLINE_PWHL_KEY", "mistyped0123");
  await expect(site.sync("pwhl")).rejects.toThrow("answered with an error: Invalid key REDACTED");
  site.server.asked();
  vi.stubEnv("SLOTLINE_PWHL_KEY", "");
  expect(await site.sync("pwhl")).toEqual([]);
  expect(site.server.asked()).toEqual([]);
  expect(describeFeed(await site.feed())).toMatch(/^Skipped: SLOTLINE_PWHL_KEY is not set/);
});
