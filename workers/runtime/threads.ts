import { availableParallelism } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { MessagePort } from "node:worker_threads";
import { Piscina } from "piscina";
import { OperatorError } from "./operator-error.ts";
import { PACKAGE_ROOT } from "./package.ts";

/** Long jobs that run side by side. Each may take 1 GB, and more than four are seldom ready at once. */
export const LANES = Math.min(availableParallelism(), 4);

/** With fewer, the work takes about as long as a thread takes to start. */
const GAMES_WORTH_THREADS = 500;
/** Four times the default, so that most of a game's objects die before a collection has to move them. */
const YOUNG_GENERATION_MB = 192;

export function lanesFor(games: number): number {
  return games < GAMES_WORTH_THREADS ? 1 : LANES;
}

/** Threads that run the exported functions of one of this package's TypeScript files, on plain data. */
export function threadPool(file: string, size: { minThreads: number; maxThreads: number }) {
  const pool = new Piscina({
    ...size,
    filename: new URL("./thread-entry.js", import.meta.url).href,
    workerData: pathToFileURL(join(PACKAGE_ROOT, file)).href,
    // A thread takes a second to load its code, so it is kept for the next task.
    idleTimeout: Number.POSITIVE_INFINITY,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB },
  });
  return {
    async run<Result>(name: string, input: unknown, transferList: MessagePort[] = []): Promise<Result> {
      const { result, refusal } = await pool.run({ name, input }, { transferList });
      if (refusal !== undefined) throw new OperatorError(refusal);
      return result;
    },
    destroy: () => pool.destroy(),
  };
}
