/** Set by `npm test`, which takes a sample of what is costly. `npm run test:full`, and a file run alone, take it all. */
export const isQuickRun = Boolean(process.env.QUICK_TESTS);

/** Marks a browser test that a quick run leaves out. */
export const FULL_RUN_TAG = "@full";

/** Files that a quick run leaves out. Each takes from 10 to 50 seconds of processor time. */
export const FULL_RUN_ONLY = [
  // Drills that start many processes.
  "tests/faults/follow-ups.test.ts",
  "tests/faults/full-disk.test.ts",
  "tests/faults/recovery.test.ts",
  "tests/launcher/cluster.test.ts",
  "tests/launcher/unpublished.test.ts",
  "tests/launcher/worker.test.ts",
  "tests/fetch/processes.test.ts",
  "tests/workers/lanes.test.ts",
  "tests/workers/refit.test.ts",
  // Drills that publish or import many times.
  "tests/faults/mutated-games.test.ts",
  "tests/fetch/faults.test.ts",
  "tests/workers/rivals.test.ts",
  // Searches for planted effects, which take a thousand simulated games to show.
  "tests/methods/planted.test.ts",
  "tests/ratings/rapm.test.ts",
  "tests/validation/planted.test.ts",
];
