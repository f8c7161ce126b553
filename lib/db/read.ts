// The site's only way into the database.
import type { League } from "#lib/hockey/league.ts";
import { type Database, openDatabase } from "./connect.ts";
import { type LeagueView, readPublished } from "./published.ts";
import { type Reader, readTransaction } from "./transaction.ts";
import { visits } from "./visit.ts";

// Next gives each route its own copy of a module, and they must share one pool.
const shared = globalThis as { slotlineDatabase?: Database };

function siteDatabase(): Database {
  const url = process.env.DATABASE_URL;
  if (!url) throw new Error("DATABASE_URL is not set. Start the site with `slotline web`.");
  shared.slotlineDatabase ??= openDatabase(url, {
    statement_timeout: 10_000,
    connectionTimeoutMillis: 10_000,
  });
  return shared.slotlineDatabase;
}

/** A read ends when its reader leaves. A page may explain a failed one with a 200, which must not be cached. */
async function forVisit<T>(read: (signal?: AbortSignal) => Promise<T>): Promise<T> {
  const visit = visits.getStore();
  try {
    return await read(visit?.signal);
  } catch (error) {
    visit?.neverCache();
    throw error;
  }
}

/** For what belongs to no one league. */
export function readSite<T>(read: (db: Reader) => Promise<T>): Promise<T> {
  return forVisit((signal) => readTransaction(siteDatabase(), read, signal));
}

/** Make all of a page's queries inside one call, so that they see one state. Null when nothing is published. */
export function readLeague<T>(league: League, read: (view: LeagueView) => Promise<T>): Promise<T | null> {
  return forVisit((signal) => readPublished(siteDatabase(), league, read, signal));
}
