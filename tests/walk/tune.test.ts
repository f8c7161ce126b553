import { expect, test } from "vitest";
import { makeStarter } from "#lib/walk/starter.ts";
import { tuneRelease } from "#lib/walk/tune.ts";
import { MODEL_KNOBS } from "#lib/walk/tuning-knobs.ts";
import { buildShots } from "#lib/xg/features.ts";
import { simulatedGames } from "#tests/support/simulated.ts";
import { throughJson } from "#tests/support/values.ts";
import { byDay, league, smallRelease, walkGames } from "./support.ts";

const { games } = simulatedGames({ seasons: 3, games: 30 });
const days = byDay(games).map((day) => ({
  date: day[0].date,
  season: day[0].season,
  games: day.map((game) => ({ shots: buildShots(game) })),
}));

/** Only the geometry is fitted, which keeps each walk quick. */
function plainRelease() {
  const release = smallRelease();
  release.model.logistic.penalties = { geometry: 2 };
  return release;
}

test("tuning mends a bad setting, within its trials, and never reads the cut-off season", async () => {
  const release = plainRelease();
  const noisy = { trees: 200, fullShots: 1, learningRate: 0.3, l2: 1, maxLeaves: 4 };
  Object.assign(release.model.seasonTrees, noisy);
  const unreadable = days.map((day) => (day.season < 2022 ? day : { ...day, games: null }));
  const tuned = await tuneRelease({ league, release, days: unreadable, before: 2022, trials: 6 });

  expect(tuned.seasons).toEqual([2020, 2021]);
  const isModel = ({ knob }) => MODEL_KNOBS.some(({ name }) => name === knob);
  expect(tuned.trials.filter(isModel)).toHaveLength(6);
  expect(tuned.release.model.seasonTrees.trees).toBeLessThan(200);
  const kept = tuned.trials.filter((trial) => isModel(trial) && trial.kept);
  expect(kept.every((trial) => trial.gain > trial.standardError)).toBe(true);
  expect(tuned.startingLoss - tuned.tunedLoss).toBeGreaterThanOrEqual(
    kept.reduce((sum, { gain }) => sum + gain, 0) - 1e-12,
  );
  expect(release.model.seasonTrees.trees).toBe(200);
});

test("tuning narrows a talent prior that is far too wide", async () => {
  const release = plainRelease();
  Object.assign(release.filter.shooter, { priorVariance: 0.5 });
  const tuned = await tuneRelease({ league, release, days, before: 2023, trials: 0 });
  expect(tuned.release.filter.shooter.priorVariance).toBeLessThanOrEqual(0.06);
  expect(tuned.release.model).toEqual(release.model);
  expect(tuned.tunedLoss).toBeLessThan(tuned.startingLoss);
});

test("tuning and a starter need games past the bootstrap", async () => {
  expect(await tuneRelease({ league, release: plainRelease(), days, before: 2020 })).toBeNull();
  expect(await makeStarter(league, plainRelease(), days.slice(0, 2))).toBeNull();
});

test("a starter scores a later season from its first shot, and later segments build on it", async () => {
  const release = plainRelease();
  const earlier = days.filter((day) => day.season < 2022);
  const starter = throughJson(await makeStarter(league, release, earlier));
  expect(starter.trainedThrough).toBe(earlier.at(-1).date);

  const walked = await walkGames(
    games.filter((game) => game.season === 2022),
    { release, starter },
  );
  expect(walked.games.some((game) => game.bootstrap)).toBe(false);
  const [opening, next] = walked.segments;
  expect([opening.origin, next.origin]).toEqual(["starter", "refit"]);
  expect(next.artifact.base.anchor).toEqual(starter.artifact.base.anchor);
  expect(next.artifact.base.seasonTrees).toEqual(starter.artifact.base.seasonTrees);
});
