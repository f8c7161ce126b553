import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile, rm } from "node:fs/promises";
import { join, relative } from "node:path";
import type { JsonTestResults } from "vitest/reporters";
import { sharePostgresBinaries } from "#tests/support/global-setup.ts";
import { isQuickRun } from "#tests/support/quick-run.ts";
import { hasRealData } from "#tests/support/real-data-path.ts";
import { exitWithError } from "#workers/runtime/exit.ts";
import { OperatorError } from "#workers/runtime/operator-error.ts";
import { PACKAGE_ROOT } from "#workers/runtime/package.ts";
import startTestSite from "../e2e/support/global-setup.ts";
import { ensureChromium } from "./chromium.ts";

const UNIT_TESTS = "Unit and database tests";
const REAL_TESTS = "Tests on real games";

const failed: string[] = [];
/** Printed last, where a long log is read. */
const recap: string[] = [];
const interruption = new AbortController();

async function timed<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  console.log(`\n== ${name}`);
  const started = Date.now();
  const result = await work();
  console.log(`== ${name}: ${Math.round((Date.now() - started) / 1000)} s`);
  return result;
}

async function passes(name: string, tool: string, ...args: string[]) {
  const program = join(PACKAGE_ROOT, "node_modules/.bin", tool);
  const [code] = await timed(name, () =>
    once(spawn(program, args, { cwd: PACKAGE_ROOT, stdio: "inherit" }), "exit"),
  );
  interruption.signal.throwIfAborted();
  return code === 0;
}

/** A failed check does not stop the others, so that one run shows everything that is wrong. */
async function check(name: string, tool: string, ...args: string[]) {
  if (!(await passes(name, tool, ...args))) failed.push(name);
}

/** Gives the files that failed, or null on a pass. An error outside any test gives an empty list. */
async function runVitest(name: string, ...args: string[]) {
  const report = join(PACKAGE_ROOT, "node_modules/.cache/vitest-report.json");
  const reporters = ["--reporter=default", "--reporter=json", `--outputFile=${report}`];
  await rm(report, { force: true });
  if (await passes(name, "vitest", "run", ...reporters, ...args)) return null;
  // A Vitest that crashes writes no report.
  const written = await readFile(report, "utf8").catch(() => '{ "testResults": [] }');
  const { testResults }: JsonTestResults = JSON.parse(written);
  const files = testResults.filter(({ status }) => status === "failed");
  for (const { name: file, message, assertionResults } of files) {
    const tests = assertionResults.flatMap(({ title, failureMessages }) =>
      (failureMessages ?? []).map((failure) => `${title}: ${failure.split("\n")[0]}`),
    );
    recap.push(`${name}, ${relative(PACKAGE_ROOT, file)}: ${tests.join("; ") || message}`);
  }
  return files.map((file) => file.name);
}

async function runTests() {
  await ensureChromium();
  await sharePostgresBinaries();
  // Ctrl-C also reaches whatever is running. Outliving it lets this process remove the throwaway site.
  process.on("SIGINT", () => interruption.abort(new OperatorError("the tests were stopped.")));
  // Building and publishing often leave a core idle, so the checks that need no site run meanwhile.
  const site = startTestSite();
  const stopSite = site.catch(() => async () => {});
  // Without real games, their tests only report that they are skipped.
  const withoutSite = hasRealData ? ["--project=!real-data"] : [];
  try {
    await check("Lint", "biome", "check", "--error-on-warnings");
    await check("Unused code", "knip", "--no-progress");
    await check("Types", "tsc", "-p", ".");
    let failures = await runVitest(UNIT_TESTS, ...withoutSite);
    await timed("Wait for the site and its leagues", () => site);
    // Tests of real processes have deadlines and shared the cores with the site, so CI retries once, as Playwright does.
    if (failures && process.env.CI)
      failures = await runVitest(`${UNIT_TESTS}, second try`, ...withoutSite, ...failures);
    if (failures) failed.push(UNIT_TESTS);
    if (hasRealData && (await runVitest(REAL_TESTS, "--project=real-data"))) failed.push(REAL_TESTS);
    await check("Browser tests", "playwright", "test");
  } finally {
    await (await stopSite)();
  }
  for (const failure of recap) console.log(`Failed in ${failure}`);
  if (failed.length > 0) throw new OperatorError(`these checks failed: ${failed.join("; ")}.`);
  console.log("\nAll checks passed.");
  if (isQuickRun)
    console.log("npm run test:full adds the slowest tests, every kill and every accessibility scan.");
}

await runTests().catch((error) => exitWithError(interruption.signal.reason ?? error));
