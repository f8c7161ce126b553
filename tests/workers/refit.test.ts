import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { runCli } from "#tests/support/cli.ts";
import { createTestDatabase } from "#tests/support/database.ts";
import { publishedState, shortenSchedule } from "#tests/support/published-state.ts";
import { writeSimulatedArchive } from "#workers/ingest/demo.ts";

let site;
const slotline = (...args) => runCli(args, site.env);

beforeAll(async () => {
  site = await createTestDatabase();
});
afterAll(() => site.drop());

test("refit publishes a new release, and rollback returns to the last", async () => {
  expect(await slotline("refit")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("no games are published"),
  });
  await shortenSchedule(site.home);
  await writeSimulatedArchive(join(site.home, "files"), { seasons: 2, teams: 4, games: 16 });
  expect((await slotline("import", join(site.home, "files"))).code).toBe(0);
  const first = await publishedState(site.db);

  expect(await slotline("refit")).toMatchObject({ code: 0, stdout: "Demo is now published under xg-2.\n" });
  expect((await publishedState(site.db)).release).toBe("xg-2");

  expect(await slotline("rollback")).toMatchObject({
    code: 0,
    stdout: "Demo is now published under xg-1.\n",
  });
  expect(await publishedState(site.db)).toEqual(first);
  expect(await slotline("rollback")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("no earlier release"),
  });
}, 300_000);
