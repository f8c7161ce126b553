import { join } from "node:path";
import { sharePostgresBinaries } from "#tests/support/global-setup.ts";
import { hasRealData, REAL_DATA } from "#tests/support/real-data-path.ts";
import { startSite } from "./site.ts";

/** Unless E2E_BASE_URL names a running site, starts one with the demo league and any real games. */
export default async function startTestSite() {
  if (process.env.E2E_BASE_URL) return async () => {};
  await sharePostgresBinaries();
  const site = await startSite({ archive: hasRealData ? join(REAL_DATA, "archive") : undefined });
  process.env.E2E_BASE_URL = site.address;
  process.env.PUBLISHED_DATABASE_URL = site.databaseUrl;
  process.env.PUBLISHED_HOME = site.home;
  return site.stop;
}
