// Postgres must write in order to start, and more so after a crash. A file holds that much room for it.
import { rmSync, statSync, writeFileSync } from "node:fs";
import { FREE_MEGABYTES, freeMegabytes, MEGABYTE } from "#workers/runtime/disk-space.ts";
import type { ClusterLayout } from "./layout.ts";

/** Three segments of the write-ahead log. */
const RESERVE_MEGABYTES = 48;

export function spendReserveIfFull({ folder, reserve }: ClusterLayout): void {
  if (freeMegabytes(folder) < RESERVE_MEGABYTES) rmSync(reserve, { force: true });
}

export function refillReserve({ folder, reserve }: ClusterLayout): void {
  const bytes = RESERVE_MEGABYTES * MEGABYTE;
  try {
    if (statSync(reserve, { throwIfNoEntry: false })?.size === bytes) return;
    if (freeMegabytes(folder) > FREE_MEGABYTES + RESERVE_MEGABYTES)
      writeFileSync(reserve, Buffer.alloc(bytes));
  } catch {
    // Postgres runs as well without it, and the keeper soon tries again.
  }
}
