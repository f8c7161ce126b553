import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import pRetry from "p-retry";
import type { Logger } from "pino";
import { lock } from "proper-lockfile";
import { OperatorError } from "#workers/runtime/operator-error.ts";
import { PACKAGE_ROOT } from "#workers/runtime/package.ts";
import { forkNext, untilExit } from "./children.ts";
import { siteFingerprint, stageSite } from "./site-sources.ts";

const FINISHED = "finished";
/** More than one, because a site that is still running may be serving an older build. */
const BUILDS_KEPT = 3;

/** A checkout keeps its builds, for all homes to share. An installed package is never written to. */
function buildsFolder(home: string): string {
  try {
    accessSync(join(PACKAGE_ROOT, "package-lock.json"), constants.W_OK);
    return join(PACKAGE_ROOT, ".next-builds");
  } catch {
    return join(home, "site");
  }
}

function removeOldBuilds(builds: string) {
  const newestFirst = readdirSync(builds)
    .filter((name) => /^[0-9a-f]{16}$/.test(name))
    .map((name) => join(builds, name))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
  for (const old of newestFirst.slice(BUILDS_KEPT)) rmSync(old, { recursive: true, force: true });
}

async function build(site: string, stop: AbortSignal) {
  rmSync(site, { recursive: true, force: true });
  const root = stageSite(site);
  const logFile = join(site, "build.log");
  const output = openSync(logFile, "w");
  // With no database to reach, a build cannot bake data into a page.
  const env = { SLOTLINE_BUNDLER_ROOT: root, DATABASE_URL: "" };
  const next = forkNext(site, ["build"], env, ["ignore", output, output, "ipc"]);
  closeSync(output);
  const exit = await untilExit(next, stop);
  stop.throwIfAborted();
  if (exit !== 0) {
    throw new OperatorError(
      `the site did not build (${exit}).\n${readFileSync(logFile, "utf8").slice(-6000)}`,
    );
  }
  // The bundler's cache is most of the folder, and no later build will look here.
  rmSync(join(site, ".next/cache"), { recursive: true, force: true });
  writeFileSync(join(site, FINISHED), "");
}

/** Gives the folder of a production build of the present sources, making one only if there is none. */
export async function buildSite(home: string, log: Logger, stop: AbortSignal): Promise<string> {
  const builds = buildsFolder(home);
  const site = join(builds, siteFingerprint());
  if (existsSync(join(site, FINISHED))) return site;

  log.info("Building the site, which happens once for each version");
  mkdirSync(builds, { recursive: true });
  const release = await pRetry(
    // After a laptop's sleep the lock looks stale to its own holder; the build should carry on.
    () => lock(builds, { lockfilePath: join(builds, "lock"), onCompromised: () => {} }),
    {
      retries: Number.POSITIVE_INFINITY,
      factor: 1,
      signal: stop,
      shouldRetry: ({ error }) => "code" in error && error.code === "ELOCKED",
    },
  );
  try {
    if (!existsSync(join(site, FINISHED))) await build(site, stop);
    removeOldBuilds(builds);
    return site;
  } finally {
    await release().catch(() => {});
  }
}
