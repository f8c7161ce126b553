import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findBinaries } from "#workers/postgres/binaries.ts";
import { joinCluster } from "#workers/postgres/lease.ts";
import { PACKAGE_ROOT } from "#workers/runtime/package.ts";
import { administer, dropRunDatabases } from "./test-server.ts";

/** Points every throwaway home at one Postgres, so that it is fetched at most once. */
export async function sharePostgresBinaries() {
  const { folder } = await findBinaries(join(PACKAGE_ROOT, ".slotline"), console.error);
  process.env.SLOTLINE_POSTGRES_BIN = folder;
}

async function startThrowawayPostgres(home: string) {
  const postgres = await joinCluster(home, () => {});
  process.env.TEST_DATABASE_URL = postgres.url;
  // Nothing here has to outlast a power cut.
  await administer("alter system set fsync = off");
  await administer("select pg_reload_conf()");
  return postgres.leave;
}

/** Starts a throwaway Postgres for the test run, unless TEST_DATABASE_URL names one. */
export default async function startTestRun() {
  await sharePostgresBinaries();
  const folder = await mkdtemp(join(tmpdir(), "slotline-tests-"));
  process.env.TEST_RUN_FOLDER = folder;
  const leavePostgres = process.env.TEST_DATABASE_URL
    ? dropRunDatabases
    : await startThrowawayPostgres(folder);
  return async () => {
    await leavePostgres();
    await rm(folder, { recursive: true });
  };
}
