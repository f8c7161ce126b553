import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findBinaries } from "#workers/postgres/binaries.ts";
import { joinCluster } from "#workers/postgres/lease.ts";
import { PACKAGE_ROOT } from "#workers/runtime/package.ts";

/** Points every throwaway home at one Postgres, so that it is fetched at most once. */
export async function sharePostgresBinaries() {
  const { folder } = await findBinaries(join(PACKAGE_ROOT, ".slotline"), console.error);
  process.env.SLOTLINE_POSTGRES_BIN = folder;
}

/** Starts a throwaway Postgres for the test run, unless TEST_DATABASE_URL names one. */
export default async function startTestPostgres() {
  await sharePostgresBinaries();
  if (process.env.TEST_DATABASE_URL) return;
  const home = await mkdtemp(join(tmpdir(), "slotline-tests-"));
  const postgres = await joinCluster(home, () => {});
  process.env.TEST_DATABASE_URL = postgres.url;
  return async () => {
    await postgres.leave();
    await rm(home, { recursive: true });
  };
}
