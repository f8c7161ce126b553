import { and, eq } from "drizzle-orm";
import type { PeerTable } from "#lib/hockey/peers/table.ts";
import type { Season } from "#lib/hockey/season.ts";
import { unpackJson } from "../packed-json.ts";
import type { LeagueView } from "../published.ts";
import type { Reader } from "../transaction.ts";
import { peerTables } from "./schema.ts";

/** Every league's, without their contents. */
export function listPeerTables(db: Reader) {
  const { key, league, season, fingerprint, parserVersion } = peerTables;
  return db.select({ key, league, season, fingerprint, parserVersion }).from(peerTables).orderBy(key);
}

/** Seasons that have a peer's table but no published games to set beside it. */
export async function queryPeerSeasonsWaiting({ db, league, snapshot }: LeagueView): Promise<Season[]> {
  const held = (await listPeerTables(db)).filter((table) => table.league === league.id);
  const seasons = [...new Set(held.map(({ season }) => season))].sort();
  return seasons.filter((season) => !snapshot.seasons.some((one) => one.season === season));
}

export async function readPeerTables({ db, league }: LeagueView, season: Season): Promise<PeerTable[]> {
  const rows = await db
    .select({ packed: peerTables.packed })
    .from(peerTables)
    .where(and(eq(peerTables.league, league.id), eq(peerTables.season, season)))
    .orderBy(peerTables.key);
  return rows.map(({ packed }) => unpackJson(packed));
}
