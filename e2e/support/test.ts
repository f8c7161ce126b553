import { test as base, expect } from "@playwright/test";
import getPort from "get-port";
import { hasRealData } from "#tests/support/real-data-path.ts";

export { expect };

/**
 * Playwright's `test`, which also fails on a console error, an uncaught exception or a request that leaves
 * the site. A test that provokes an error names it: `allowedErrors.push(/status of 404/)`.
 */
export const test = base.extend<{ allowedErrors: RegExp[] }>({
  allowedErrors: [
    async ({ context, baseURL }, use) => {
      const problems: string[] = [];
      const allowed: RegExp[] = [];
      const site = new URL(baseURL).origin;
      context.on("console", (message) => {
        if (message.type() === "error") problems.push(`${message.text()} (${message.location().url})`);
      });
      context.on("weberror", (error) => problems.push(`Uncaught: ${error.error().message}`));
      await context.route(
        (url) => url.protocol.startsWith("http") && url.origin !== site,
        (route) => {
          problems.push(`Request left the site: ${route.request().url()}`);
          return route.abort();
        },
      );
      await use(allowed);
      expect(problems.filter((problem) => !allowed.some((pattern) => pattern.test(problem)))).toEqual([]);
    },
    { auto: true },
  ],
});

/** Call at the top of a file, a `describe` block or a test that reads the NHL's or the PWHL's pages. */
export function needsRealData() {
  test.skip(!hasRealData, "no real games in ../shared/data");
}

/** Call likewise for tests that start a site of their own at `baseURL`. */
export function needsOwnSite() {
  test.use({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    baseURL: async ({}, use) => use(`http://127.0.0.1:${await getPort()}`),
  });
}
