import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { closeSync, existsSync, openSync, statSync } from "node:fs";
import { join } from "node:path";
import { OperatorError } from "#workers/runtime/operator-error.ts";
import type { Binaries } from "./binaries.ts";
import type { ClusterLayout } from "./layout.ts";

/** Postgres refuses to run as root, so root runs it as someone else. Other users run it as themselves. */
export function unprivilegedUser(layout: ClusterLayout): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const owner = existsSync(layout.data) ? statSync(layout.data) : undefined;
  if (owner && owner.uid !== 0) return { uid: owner.uid, gid: owner.gid };
  for (const name of ["postgres", "nobody"]) {
    const [uid, gid] = ["-u", "-g"].map((flag) => Number(spawnSync("id", [flag, name]).stdout));
    if (uid > 0) return { uid, gid };
  }
  throw new OperatorError('Postgres cannot run as root, and there is no user "postgres" or "nobody".');
}

/**
 * Runs one of Postgres's programs, with its output in the cluster's log. `args` is given the path by which
 * the program should name the cluster's folder.
 */
export function spawnPostgres(
  layout: ClusterLayout,
  binaries: Binaries,
  program: string,
  args: (folder: string) => string[],
): ChildProcess {
  const user = unprivilegedUser(layout);
  const log = openSync(layout.log, "a", 0o600);
  // That user may be barred from the folders above the home, such as /root. Handing it the cluster's folder
  // already open gets it in without loosening anyone's permissions.
  const folder = openSync(layout.folder, "r");
  const path = user && process.platform === "linux" ? "/proc/self/fd/3" : layout.folder;
  try {
    return spawn(join(binaries.folder, program), args(path), {
      ...user,
      cwd: "/",
      env: { NODE_ENV: "production", PATH: process.env.PATH, LC_ALL: "C", TZ: "UTC", ...binaries.env },
      stdio: ["ignore", log, log, folder],
    });
  } finally {
    closeSync(log);
    closeSync(folder);
  }
}
