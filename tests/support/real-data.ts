import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { afterAll, describe } from "vitest";
import { closeDatabase, openDatabase } from "#lib/db/connect.ts";
import { readPublished } from "#lib/db/published.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { hasRealData, REAL_DATA } from "./real-data-path.ts";

export { REAL_DATA };

/** A suite on real games. Without them it is reported as skipped. */
export function describeRealData(name, suite) {
  const title = hasRealData ? name : `${name} (skipped: no real games in ../shared/data)`;
  describe.skipIf(!hasRealData)(title, suite);
}

/**
 * A suite on the real games as the test run's site has published them, and skipped without that site. It is given
 * the site's database, and `read(query, leagueId)`.
 */
export function describePublished(name, suite) {
  const url = process.env.PUBLISHED_DATABASE_URL;
  describeRealData(name, () => {
    describe.skipIf(!url)("as published", () => {
      const db = openDatabase(url);
      afterAll(() => closeDatabase(db));
      suite({ db, url, read: (query, league = "nhl") => readPublished(db, LEAGUES[league], query) });
    });
  });
}

/** A gzipped file of the real data, named without its `.gz`. */
export const realText = (path) => gunzipSync(readFileSync(join(REAL_DATA, `${path}.gz`))).toString();

/** The same, named without its `.json.gz`. */
export const realJson = (path) => JSON.parse(realText(`${path}.json`));
