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

/** Of these processes and their descendants. Reading it holds up both them and the caller for about 20 ms. */
export function memoryMb(pids: number[]): number {
  return pids.reduce((sum, pid) => sum + treeKb(String(pid)), 0) / 1024;
}

export function watchMemory(pids: number[]) {
  let peakMb = 0;
  const sample = () => {
    peakMb = Math.max(peakMb, memoryMb(pids));
    return peakMb;
  };
  const timer = setInterval(sample, SAMPLE_MS);
  return { peakMb: sample, stop: () => clearInterval(timer) };
}
