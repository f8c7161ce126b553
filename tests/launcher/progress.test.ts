import { parseCronItems } from "graphile-worker";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { queryProgress } from "#lib/db/operations/queries.ts";
import { nextOccurrence, queryStatus } from "#lib/db/operations/status.ts";
import { healthOf } from "#lib/site/health.ts";
import { describeProgress } from "#lib/site/status-words.ts";
import { createTestDatabase } from "#tests/support/database.ts";
import { nightlySchedule } from "#workers/queue/nightly-schedule.ts";
import { OperatorError } from "#workers/runtime/operator-error.ts";
import { progressTracker } from "#workers/runtime/progress.ts";
import { recordRun } from "#workers/runtime/recorded-run.ts";

let database;
beforeAll(async () => {
  database = await createTestDatabase();
  vi.stubEnv("SLOTLINE_HOME", database.home);
  vi.stubEnv("LOG_LEVEL", "error");
});
afterAll(() => database.drop());

test("time left follows the pace so far, and quick steps are not each reported", () => {
  let time = 0;
  const saved = [];
  const store = { save: (_, report) => saved.push(describeProgress(report)), remove() {} };
  const progress = progressTracker(database.context.log, store, () => time)("Scoring", 4000);
  time = 30_000;
  progress.advance(1000);
  progress.advance();
  expect(saved).toEqual(["0 of 4,000", "1,000 of 4,000, about 1 minute 30 seconds left"]);
});

test("the site sees a run's progress until it ends, and its failure until it next succeeds", async () => {
  const name = { job: "publish", league: "pwhl" };
  const failing = recordRun(database, name, async (context) => {
    context.progress("Scoring", 10, "pwhl");
    await expect
      .poll(() => queryProgress(database.db), { timeout: 10_000 })
      .toMatchObject([{ label: "Scoring", total: 10 }]);
    throw new Error("a query failed", { cause: new Error("the disk is full") });
  });
  await expect(failing).rejects.toThrow("a query failed");
  const status = await queryStatus(database.db);
  expect(status).toMatchObject({ progress: [], failures: [{ ...name, error: "the disk is full" }] });
  expect(healthOf(status).problems).toEqual(["publish (PWHL) failed"]);

  await recordRun(database, name, async () => {});
  expect(healthOf(await queryStatus(database.db)).problems).toEqual([]);
});

test("a command that is refused leaves no failure on the status page", async () => {
  const refused = recordRun(database, { job: "rollback" }, () =>
    Promise.reject(new OperatorError("nothing to undo.")),
  );
  await expect(refused).rejects.toThrow("nothing to undo.");
  expect((await queryStatus(database.db)).runs.map((run) => run.job)).not.toContain("rollback");
});

test("the next run that status gives is the one that the schedule fires", () => {
  const next = nextOccurrence(["9:05"], new Date("2026-12-31T09:05:00Z"));
  expect(next).toEqual(new Date("2027-01-01T09:05:00Z"));
  const [{ match }] = parseCronItems([nightlySchedule("9:05")]);
  const day = { date: 1, month: 1, dow: 5 };
  expect([match({ ...day, hour: 9, min: 5 }), match({ ...day, hour: 5, min: 9 })]).toEqual([true, false]);
});
