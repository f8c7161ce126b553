/** Set by `npm test`, which takes a sample of what is costly. `npm run test:full`, and a file run alone, take it all. */
export const isQuickRun = Boolean(process.env.QUICK_TESTS);

/** Files that a quick run leaves out. Each takes from 15 to 50 seconds of processor time. */
export const FULL_RUN_ONLY = [
  // Drills that start many processes.
  "tests/faults/follow-ups.test.ts",
  "tests/faults/full-disk.test.ts",
  "tests/launcher/worker.test.ts",
  "tests/fetch/processes.test.ts",
  "tests/workers/refit.test.ts",
  // Searches for planted effects, which take a thousand simulated games to show.
  "tests/methods/planted.test.ts",
  "tests/ratings/rapm.test.ts",
  "tests/validation/planted.test.ts",
];
