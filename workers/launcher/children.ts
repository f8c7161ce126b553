import { type ChildProcess, fork, type StdioOptions } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";

export const EXIT_WITH_PARENT = ["--import", new URL("./exit-with-parent.js", import.meta.url).href];

/** Runs Next's command line in a staged site. */
export function forkNext(site: string, args: string[], env: object, stdio: StdioOptions): ChildProcess {
  return fork(createRequire(import.meta.url).resolve("next/dist/bin/next"), args, {
    cwd: site,
    env: { ...process.env, ...env, NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1" },
    execArgv: EXIT_WITH_PARENT,
    detached: true,
    stdio,
  });
}

/** Signals a detached child together with everything that it started. */
function signalGroup({ pid }: ChildProcess, signal: NodeJS.Signals): void {
  try {
    if (pid) process.kill(-pid, signal);
  } catch {
    // They have all gone already.
  }
}

const GRACE_MS = 2000;

/** Waits for a detached child to end, and ends it on `stop`. Gives its exit code, or the signal that killed it. */
export async function untilExit(child: ChildProcess, stop: AbortSignal): Promise<number | string | null> {
  let deadline: NodeJS.Timeout | undefined;
  const end = () => {
    signalGroup(child, "SIGTERM");
    deadline = setTimeout(() => signalGroup(child, "SIGKILL"), GRACE_MS);
  };
  if (stop.aborted) end();
  stop.addEventListener("abort", end);
  try {
    const [code, signal] = await once(child, "exit");
    return code ?? signal;
  } finally {
    stop.removeEventListener("abort", end);
    clearTimeout(deadline);
    signalGroup(child, "SIGKILL");
  }
}
