import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { sharePostgresBinaries } from "#tests/support/global-setup.ts";
import { isQuickRun } from "#tests/support/quick-run.ts";
import { hasRealData } from "#tests/support/real-data-path.ts";
import { exitWithError } from "#workers/runtime/exit.ts";
import { OperatorError } from "#workers/runtime/operator-error.ts";
import { PACKAGE_ROOT } from "#workers/runtime/package.ts";
import startTestSite from "../e2e/support/global-setup.ts";
import { ensureChromium } from "./chromium.ts";

const failed: string[] = [];
const interruption = new AbortController();

async function timed<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  console.log(`\n== ${name}`);
  const started = Date.now();
  const result = await work();
  console.log(`== ${name}: ${Math.round((Date.now() - started) / 1000)} s`);
  return result;
}

/** A failed check does not stop the others, so that one run shows everything that is wrong. */
async function check(name: string, tool: string, ...args: string[]) {
  const program = join(PACKAGE_ROOT, "node_modules/.bin", tool);
  const [code] = await timed(name, () =>
    once(spawn(program, args, { cwd: PACKAGE_ROOT, stdio: "inherit" }), "exit"),
  );
  interruption.signal.throwIfAborted();
  if (code !== 0) failed.push(name);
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
    await check("Unit and database tests", "vitest", "run", ...withoutSite);
    await timed("Wait for the site and its leagues", () => site);
    if (hasRealData) await check("Tests on real games", "vitest", "run", "--project=real-data");
    await check("Browser tests", "playwright", "test");
  } finally {
    await (await stopSite)();
  }
  if (failed.length > 0) throw new OperatorError(`these checks failed: ${failed.join("; ")}.`);
  console.log("\nAll checks passed.");
  if (isQuickRun)
    console.log("npm run test:full adds the slowest tests, every kill and every accessibility scan.");
}

await runTests().catch((error) => exitWithError(interruption.signal.reason ?? error));
