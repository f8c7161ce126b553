import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Piscina } from "piscina";
import { PACKAGE_ROOT } from "./package.ts";

/** Threads that run the exported functions of one of this package's TypeScript files, on plain data. */
export function threadPool(file: string, size: { minThreads: number; maxThreads: number }) {
  const pool = new Piscina({
    ...size,
    filename: new URL("./thread-entry.js", import.meta.url).href,
    workerData: pathToFileURL(join(PACKAGE_ROOT, file)).href,
    // A thread takes a second to load its code, so it is kept for the next task.
    idleTimeout: Number.POSITIVE_INFINITY,
  });
  return {
    run: <Result>(name: string, input: unknown): Promise<Result> => pool.run({ name, input }),
    destroy: () => pool.destroy(),
  };
}
