import { defineConfig, type Plugin } from "vitest/config";
import { FULL_RUN_ONLY, isQuickRun } from "./tests/support/quick-run.ts";

const MATHS = "tests/{boards,ekf,methods,sim,stats,totals,validation,walk,xg}/**/*.test.ts";
const REAL_DATA = "tests/real-data/**/*.test.ts";

/** Lets a test draw a write-up's page. Formulas stay as their source. */
const writeUps: Plugin = {
  name: "write-ups",
  async transform(source, id) {
    if (!id.endsWith(".mdx")) return;
    const { compile } = await import("@mdx-js/mdx");
    const { default: remarkMath } = await import("remark-math");
    return String(await compile(source, { remarkPlugins: [remarkMath] }));
  },
};

// A project that extended the root would run the global set-up again.
function project(name: string, files: string, { without = [] as string[], isolate = true } = {}) {
  const exclude = isQuickRun ? [...without, ...FULL_RUN_ONLY] : without;
  return {
    plugins: [writeUps],
    test: { name, include: [files], exclude, isolate, testTimeout: 300_000, hookTimeout: 300_000 },
  };
}

export default defineConfig({
  test: {
    globalSetup: "tests/support/global-setup.ts",
    // The default leaves a core idle, which on a small machine is half of them.
    maxWorkers: "100%",
    projects: [
      project("main", "tests/**/*.test.{ts,tsx}", { without: [MATHS, REAL_DATA] }),
      // These change no setting or clock, so they share processes, and load their code once.
      project("maths", MATHS, { isolate: false }),
      project("real-data", REAL_DATA),
    ],
  },
});
