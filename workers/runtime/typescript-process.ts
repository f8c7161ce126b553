import { type ChildProcess, type ForkOptions, fork } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PACKAGE_ROOT } from "./package.ts";

/** Node options that let a child process or thread load TypeScript, whatever the working folder. */
export const TYPESCRIPT_OPTIONS = [
  "--import",
  pathToFileURL(createRequire(import.meta.url).resolve("tsx/esm")).href,
];

/** Runs one of this package's TypeScript files in a process of its own. */
export function forkTypeScript(file: string, args: string[], options: ForkOptions): ChildProcess {
  return fork(join(PACKAGE_ROOT, file), args, {
    ...options,
    execArgv: [...TYPESCRIPT_OPTIONS, ...(options.execArgv ?? [])],
    // Otherwise tsx would obey a tsconfig.json that happens to lie in the operator's folder.
    env: { ...process.env, ...options.env, TSX_TSCONFIG_PATH: join(PACKAGE_ROOT, "tsconfig.json") },
  });
}
