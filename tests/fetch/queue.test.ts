import { expect, test, vi } from "vitest";
import { retryAfterMs } from "#lib/feeds/fetch/http.ts";
import { servePwhl } from "#tests/support/replay-pwhl.ts";
import { FAULTS } from "#tests/support/replay-server.ts";
import { freshSite } from "./support.ts";

const site = freshSite();

test("two leagues' jobs share one rate", async () => {
  vi.stubEnv("SLOTLINE_REQUESTS_PER_SECOND", "10");
  site.serve();
  servePwhl(site.server, 2023);
  const start = performance.now();
  await Promise.all([site.sync("nhl"), site.sync("pwhl")]);
  expect(site.server.requests).toHaveLength(12);
  for (const [turn, { at }] of site.server.requests.entries())
    expect(at - start).toBeGreaterThanOrEqual(100 * turn);
});

test("two syncs of one league take turns, and fetch a game once", async () => {
  const id = site.serve();
  await Promise.all([site.sync(), site.sync()]);
  expect(site.server.asked().filter((name) => name === `pbp/${id}`)).toHaveLength(1);
});

test("Retry-After is waited out", async () => {
  site.serve();
  site.server.fail("schedule", FAULTS.status(429, { "Retry-After": "1" }), 1);
  await site.sync();
  const [refused, next] = site.server.requests;
  expect(next.at - refused.at).toBeGreaterThanOrEqual(1000);
  expect(await site.rows()).toHaveLength(1);
});

test("a long Retry-After binds later runs too, but not the other league", async () => {
  site.serve();
  servePwhl(site.server, 2023);
  site.server.fail("schedule", FAULTS.status(503, { "Retry-After": "7200" }), 1);
  await expect(site.sync()).rejects.toThrow("asked for no requests for another");
  await expect(site.sync()).rejects.toThrow("asked for no requests for another");
  expect(site.server.asked()).toHaveLength(1);
  await site.sync("pwhl");
  expect(await site.rows()).toHaveLength(1);
});

test("Retry-After may be a date, nonsense or absurd", () => {
  const headers = [
    "120",
    "Wed, 11 Oct 2023 09:31:00 GMT",
    "Wed, 11 Oct 2023 09:00:00 GMT",
    "soon",
    "99999999",
  ];
  expect(headers.map(retryAfterMs)).toEqual([120_000, 60_000, null, null, 86_400_000]);
});

test("requests say who is asking", async () => {
  site.serve();
  await site.sync();
  expect(site.server.requests[0].userAgent).toMatch(/^Slotline\/\d/);
  vi.stubEnv("SLOTLINE_USER_AGENT", "Rinkside (ops@example.org)");
  await site.sync();
  expect(site.server.requests.at(-1).userAgent).toBe("Rinkside (ops@example.org)");
});
