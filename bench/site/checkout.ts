import { execFileSync } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PACKAGE_ROOT } from "#workers/runtime/package.ts";

/** Lends `work` a throwaway clone of this repository at a commit. Its first command installs its packages. */
export async function withCheckout<T>(commit: string, work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), "slotline-checkout-"));
  try {
    execFileSync("git", ["clone", "--quiet", "--no-checkout", PACKAGE_ROOT, folder]);
    execFileSync("git", ["checkout", "--quiet", commit], { cwd: folder });
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true });
  }
}
