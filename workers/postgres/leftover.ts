import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type ClusterLayout, clusterName } from "./layout.ts";

/** Empty when the process is gone, or is a zombie that nobody has collected. */
function commandLine(pid: number): string {
  if (process.platform !== "linux") {
    return spawnSync("ps", ["-ww", "-o", "command=", "-p", String(pid)], { encoding: "utf8" }).stdout;
  }
  try {
    return readFileSync(`/proc/${pid}/cmdline`, "utf8").replaceAll("\0", " ");
  } catch {
    return "";
  }
}

export function isOurServer(layout: ClusterLayout, pid: number): boolean {
  return commandLine(pid).includes(`cluster_name=${clusterName(layout)} `);
}

/**
 * The server that a killed keeper left running, if there is one. A pid file whose number now belongs to
 * something else is removed, since Postgres would refuse to start beside it.
 */
export function findLeftoverServer(layout: ClusterLayout): number | undefined {
  const file = join(layout.data, "postmaster.pid");
  if (!existsSync(file)) return undefined;
  const pid = Number.parseInt(readFileSync(file, "utf8"), 10);
  if (isOurServer(layout, pid)) return pid;
  const command = commandLine(pid);
  const startedByHand =
    /^\S*\bpost(gres|master) /.test(command) && !command.includes("cluster_name=slotline-");
  if (!startedByHand) rmSync(file, { force: true });
}
