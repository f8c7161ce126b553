import { readFileSync } from "node:fs";

const SAMPLE_MS = 500;

/** Empty once the process has ended, and on a system with no /proc. */
function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "utf8");
  } catch {
    return "";
  }
}

/** Proportional set size, which counts the memory that Postgres's processes share only once. */
function treeKb(pid: string): number {
  const children = readProc(`${pid}/task/${pid}/children`).split(" ").filter(Boolean);
  const own = Number(/^Pss:\s+(\d+)/m.exec(readProc(`${pid}/smaps_rollup`))?.[1] ?? 0);
  return children.reduce((sum, child) => sum + treeKb(child), own);
}

/** Watches these processes and their descendants. The result ends the watch and gives their peak, in MB. */
export function watchMemory(pids: number[]): () => number {
  let peakKb = 0;
  const sample = () => {
    peakKb = Math.max(
      peakKb,
      pids.reduce((sum, pid) => sum + treeKb(String(pid)), 0),
    );
  };
  const timer = setInterval(sample, SAMPLE_MS);
  return () => {
    clearInterval(timer);
    sample();
    return peakKb / 1024;
  };
}
