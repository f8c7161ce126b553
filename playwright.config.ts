import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/chromium.ts";
import { FULL_RUN_TAG, isQuickRun } from "./tests/support/quick-run.ts";

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/support/global-setup.ts",
  grepInvert: isQuickRun ? new RegExp(FULL_RUN_TAG) : undefined,
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  // A test that passes on its second try is still listed, as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    // Set by the global set-up when it starts a site, before the workers read this file.
    baseURL: process.env.E2E_BASE_URL,
    // Recording slows every test, passing or not. `--trace on` records a first try.
    trace: "on-first-retry",
    launchOptions: {
      executablePath: findChromium(),
      args: ["--disable-gpu", "--disable-quic"],
    },
  },
});
