import { gzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { queryStatus } from "#lib/db/operations/status.ts";
import { parseNhlGame } from "#lib/feeds/nhl/game.ts";
import { healthOf } from "#lib/site/health.ts";
import { excerpt, playByPlay, shiftChart } from "#tests/feeds/nhl-fixture.ts";
import { servePwhl } from "#tests/support/replay-pwhl.ts";
import { FAULTS } from "#tests/support/replay-server.ts";
import { feedLines } from "#workers/commands/feed-lines.ts";
import { chartOf, freshSite, morningOf } from "./support.ts";

const site = freshSite();
const HUGE = " ".repeat(9 * 2 ** 20);
const PASSING = [
  ["a 429", FAULTS.status(429), "HTTP 429"],
  ["a 500", FAULTS.status(500), "HTTP 500"],
  ["a connection cut part way", FAULTS.cutOff, "the connection failed"],
  ["half a body", FAULTS.halfBody, "cut short"],
  ["an empty body", FAULTS.body(""), "empty"],
  ["HTML in place of JSON", FAULTS.webPage, "a web page, not JSON"],
  ["an error with a 200", FAULTS.errorWith200, "not a valid play-by-play"],
];
const LASTING = [
  ...PASSING,
  ["a 404", FAULTS.status(404), "not found"],
  ["a 403", FAULTS.status(403), "refused (HTTP 403)"],
  ["an oversized body", FAULTS.body(HUGE), "larger than 8 MB"],
  ["a body that unzips to too much", FAULTS.body(gzipSync(HUGE)), "more than 8 MB"],
  ["plays cut short", FAULTS.body(JSON.stringify(excerpt())), "period 2 has no plays"],
  ["another game", FAULTS.body(JSON.stringify(playByPlay(undefined, { id: 7 }))), "holds game 7"],
];
const cleanGame = () => parseNhlGame(playByPlay(), shiftChart());

test.each(PASSING)("%s on every kind of request, once, changes nothing", async (_, fault) => {
  const id = site.serve();
  for (const name of site.server.replies.keys()) site.server.fail(name, fault, 1);
  await site.sync();
  expect(await site.game(id)).toEqual(cleanGame());
  expect((await site.feed()).problems.total).toBe(0);
  expect(site.server.asked()).toHaveLength(2 * site.server.replies.size);
});

test("hangs before and during the body time out, and are asked again", async () => {
  vi.stubEnv("SLOTLINE_FETCH_TIMEOUT_SECONDS", "1");
  const id = site.serve();
  site.server.fail("pbp", FAULTS.hang, 1);
  site.server.fail("shifts", FAULTS.stall, 1);
  await site.sync();
  expect(await site.game(id)).toEqual(cleanGame());
  for (const part of ["pbp", "shifts"])
    expect(site.logged.join()).toContain(`${part}.json: no whole answer within 1 s`);
});

test.each(LASTING)(
  "%s that lasts is named in the status, and the game comes in later",
  async (_, fault, cause) => {
    const [bad, good] = [site.serve(1), site.serve(2)];
    site.server.fail(`pbp/${bad}`, fault);
    await site.sync();
    expect((await site.rows()).map(({ id }) => id)).toEqual([good]);
    const status = await queryStatus(site.db);
    expect(feedLines(status.feeds[0])).toEqual([
      "NHL: 1 of 2 finished games, 1 to be tried again",
      expect.stringContaining(cause),
    ]);
    expect(healthOf(status).problems).toEqual(["some NHL data could not be fetched"]);

    site.server.mend();
    await site.sync();
    expect(await site.game(bad)).toEqual(cleanGame());
    expect(healthOf(await queryStatus(site.db)).problems).toEqual([]);
  },
);

test("a bad reply never replaces a good game", async () => {
  const id = site.serve();
  await site.sync();
  const before = await site.rows();
  morningOf("2023-10-12");
  site.server.fail("pbp", FAULTS.halfBody);
  await site.sync();
  site.server.mend();
  site.server.fail("pbp", FAULTS.body(JSON.stringify(excerpt())));
  await site.sync();
  expect(await site.rows()).toEqual(before);
  site.server.mend();
  site.serve(1, { chart: chartOf(id, { periods: [1, 2] }) });
  await site.sync();
  expect(await site.rows()).toEqual(before);
});

test("shifts that fail leave the game in, and only they are asked for again", async () => {
  morningOf("2024-03-01");
  const id = site.serve();
  site.server.fail("shifts", FAULTS.status(500));
  await site.sync();
  expect(await site.feed()).toMatchObject({ imported: 1, withoutShifts: 1, problems: { total: 1 } });
  site.server.mend();
  site.server.asked();
  await site.sync();
  expect(await site.game(id)).toEqual(cleanGame());
  expect(site.server.asked()).not.toContain(`pbp/${id}`);
});

test("a schedule that holds fewer rows than it says fails the job in one line", async () => {
  site.serve();
  site.server.replies.get("schedule/20232024").total = 1400;
  await expect(site.sync()).rejects.toThrow(
    "cannot fetch the NHL's 2023-24 season: schedule.json: holds 1 of 1400 rows",
  );
});

test("bios that fail do not hold back the games", async () => {
  site.serve();
  site.server.fail("goalie-bios", FAULTS.status(503));
  await site.sync();
  expect(await site.feed()).toMatchObject({
    imported: 1,
    problems: { latest: [{ subject: "Bios of 2023-24", cause: "goalie-bios.json: HTTP 503" }] },
  });
});

test("an outage stops the requests after five games; what came is published, and the rest follows", async () => {
  const [first] = Array.from({ length: 12 }, (_, at) => site.serve(at + 1));
  site.server.fail(`pbp/${first}`, (response, body) => response.end(body));
  site.server.fail("pbp", FAULTS.status(403));
  expect((await site.sync()).map(({ task }) => task)).toEqual(["publish", "sync"]);
  expect(site.server.asked().filter((name) => name.startsWith("pbp"))).toHaveLength(6);
  await expect(site.sync()).rejects.toThrow(/feed is failing .*HTTP 403.* 1 more game/);
  site.server.mend();
  await site.sync();
  expect(await site.feed()).toMatchObject({ imported: 12, problems: { total: 0 } });
});

test("old games that never come right do not keep the others out", async () => {
  site.serve();
  const ids = Array.from({ length: 9 }, (_, at) => site.serve(at + 1, { season: 2020 }));
  for (const id of ids.slice(0, 7)) site.server.fail(`pbp/${id}`, FAULTS.status(403));
  await expect(site.backfill([2020])).rejects.toThrow("feed is failing");
  expect(await site.rows()).toEqual([]);
  await site.backfill([2020]);
  expect((await site.rows()).map(({ id }) => id)).toEqual(ids.slice(7));

  morningOf("2023-10-19");
  expect(healthOf(await queryStatus(site.db)).problems).toEqual([]);
  expect((await site.feed()).problems.total).toBe(7);
});

test.each(PASSING)("the PWHL gets past %s", async (_, fault) => {
  servePwhl(site.server, 2023);
  for (const name of ["seasons", "roster", "gameCenterPlayByPlay"]) site.server.fail(name, fault, 1);
  await site.sync("pwhl");
  expect(await site.feed()).toMatchObject({ imported: 1, withoutShifts: 0, problems: { total: 0 } });
});

test("a PWHL key without access is named as the cause, and is not tried again in the run", async () => {
  servePwhl(site.server, 2023);
  site.server.fail("seasons", FAULTS.body("Feed type access denied."));
  await expect(site.sync("pwhl")).rejects.toThrow(/denied access .* check SLOTLINE_PWHL_KEY/);
  expect(site.server.asked()).toEqual(["seasons"]);
});
