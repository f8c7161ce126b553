import { statSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { sigmoid } from "#lib/stats/sigmoid.ts";
import { shippedRelease } from "#lib/walk/release.ts";
import { coefficientTable } from "#lib/xg/logistic/model.ts";
import { publishedModel } from "#lib/xg/published.ts";
import { runCli } from "#tests/support/cli.ts";
import { csvRows } from "#tests/support/csv.ts";
import { publishSmallLeague } from "#tests/support/small-league.ts";
import { modelledShots, sum } from "#tests/xg/support.ts";
import { readStarter } from "#workers/starters.ts";

let site;
beforeAll(async () => {
  site = await publishSmallLeague();
});
afterAll(() => site.drop());

const slotline = (args) => runCli(args.split(" "), site.env);

test("export features writes the rows that a fit trains on", async () => {
  const { stdout } = await slotline("export features --league demo --season all");
  const rows = csvRows(stdout);
  const shots = modelledShots(site.games);
  expect(rows).toHaveLength(shots.length);
  expect(sum(rows.map((row) => Number(row.goal)))).toBe(sum(shots.goal));
  expect(sum(rows.map((row) => Number(row.attempts_in_play)))).toBe(sum(shots.attemptsInPlay));
});

test("tune says so when there is nothing before its cut-off", async () => {
  const { code, stderr } = await slotline("tune --league demo --before 1999-00");
  expect(code).not.toBe(0);
  expect(stderr).toMatch(/too few Demo games/);
});

test("the shipped starter is small, names only known terms, and values shots sanely", async () => {
  const release = shippedRelease(LEAGUES.nhl);
  expect(statSync(`lib/walk/starters/${release.starter}.json`).size).toBeLessThan(600_000);
  const { artifact, environment, trainedThrough } = await readStarter(release);
  expect(release.starter).toBe(`nhl-${trainedThrough}-${release.name}`);
  const { logistic } = artifact.base;
  expect(coefficientTable(logistic)).toHaveLength(Object.keys(logistic.coefficients).length);

  const shots = modelledShots(site.games);
  const logits = publishedModel(release.model).score(artifact.base, shots);
  const perShot = sum(logits.map((logit) => sigmoid(logit + environment))) / shots.length;
  expect(perShot).toBeGreaterThan(0.05);
  expect(perShot).toBeLessThan(0.09);
});
