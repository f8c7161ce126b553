import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { connect } from "#workers/runtime/database.ts";
import { PACKAGE_ROOT } from "#workers/runtime/package.ts";

export interface Installation {
  program?: string;
  cwd?: string;
}

type Condition<Result> = () => Result | Promise<Result>;

/** Starts `slotline` as an operator would. It never sees the DATABASE_URL of whoever runs the tests. */
export function startCli(
  args: string[],
  env: object = {},
  { program = join(PACKAGE_ROOT, "bin/slotline.js"), cwd = PACKAGE_ROOT }: Installation = {},
) {
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, DATABASE_URL: "", SITE_DATABASE_URL: "", HOST: "", ...env },
  });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text: string) => {
      output[stream] += text;
    });
  }
  const finished = once(child, "close").then(([code, signal]) => ({ code, signal, ...output }));
  return {
    child,
    output,
    finished,
    stop(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      return finished;
    },
    /** Waits for something that this command should bring about, and fails with its log if it ends first. */
    until: <Result>(condition: Condition<Result>, seconds?: number) =>
      until(() => {
        if (child.exitCode !== null) throw new Error(`slotline ${args.join(" ")} ended:\n${output.stderr}`);
        return condition();
      }, seconds),
  };
}

export function runCli(args: string[], env?: object, installation?: Installation) {
  return startCli(args, env, installation).finished;
}

/** Polls until `condition` gives something truthy, and returns it. */
export async function until<Result>(
  condition: Condition<Result>,
  seconds = 240,
): Promise<NonNullable<Result>> {
  const deadline = Date.now() + seconds * 1000;
  while (Date.now() < deadline) {
    const result = await condition();
    if (result) return result;
    await sleep(100);
  }
  throw new Error(`Still waiting after ${seconds} s for: ${condition}`);
}

export const LONGEST_WAIT_S = 1800;

/** Waits until a running worker has emptied its queue, and fails with its log if a job fails. */
export async function untilJobsAreDone(worker: ReturnType<typeof startCli>, databaseUrl: string) {
  const client = await connect(databaseUrl);
  await worker
    .until(async () => {
      const { rows } = await client.query("select last_error from graphile_worker.jobs");
      if (rows.some((job) => job.last_error)) throw new Error(`A job failed:\n${worker.output.stderr}`);
      return rows.length === 0;
    }, LONGEST_WAIT_S)
    .finally(() => client.end());
}
