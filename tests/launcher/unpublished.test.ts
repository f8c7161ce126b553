import { join } from "node:path";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { runCli } from "#tests/support/cli.ts";
import { createTestDatabase } from "#tests/support/database.ts";
import { explainUnpublished } from "#workers/commands/unpublished.ts";
import { writeSimulatedArchive } from "#workers/ingest/demo.ts";
import { takeIn } from "#workers/ingest/intake.ts";
import { recordRun } from "#workers/runtime/recorded-run.ts";

let site;
beforeEach(async () => {
  site = await createTestDatabase();
  vi.stubEnv("SLOTLINE_HOME", site.home);
});
afterEach(() => site.drop());

async function importWithoutPublishing() {
  const files = join(site.home, "files");
  await writeSimulatedArchive(files, { seasons: 1, teams: 4, games: 8, playoffs: false });
  await takeIn(site.context, [files]);
}

test("an empty home is named, since the command may have been run in the wrong folder", async () => {
  expect(await explainUnpublished(site.db)).toContain(`check SLOTLINE_HOME, which is ${site.home}.`);
});

test("an import that is under way is told from one that was stopped", async () => {
  await importWithoutPublishing();
  const explain = () => explainUnpublished(site.db, LEAGUES.demo);
  expect(await recordRun(site, { job: "publish" }, explain)).toContain("work is under way");
  expect(await explain()).toContain("an import did not finish");
});

test("with the database gone, commands say how to restore it from the archive, and that works", async () => {
  await importWithoutPublishing();
  const empty = await createTestDatabase();
  onTestFinished(empty.drop);
  const slotline = (...args) => runCli(args, { DATABASE_URL: empty.url });
  const archive = join(site.home, "archive");
  const advice = `the archive still holds the games. To restore them, run "slotline start" or "slotline import ${archive}".`;

  expect((await slotline("status")).stdout).toContain(advice);
  for (const command of ["export teams", "rollback", "tune", "starter"]) {
    expect(await slotline(...command.split(" "), "--league", "demo")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(advice),
    });
  }

  expect(await slotline("import", archive)).toMatchObject({ code: 0, stdout: "8 games imported.\n" });
  const { stdout } = await slotline("export", "teams", "--league", "demo");
  expect(stdout.trim().split("\n")).toHaveLength(1 + 4);
});
