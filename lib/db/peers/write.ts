import { eq } from "drizzle-orm";
import { PEER_PARSER_VERSION } from "#lib/feeds/peers/read.ts";
import { type PeerTable, tableKey } from "#lib/hockey/peers/table.ts";
import { packJson } from "../packed-json.ts";
import type { Writer } from "../transaction.ts";
import { peerTables } from "./schema.ts";

export async function savePeerTable(tx: Writer, table: PeerTable, fingerprint: string): Promise<void> {
  const set = { fingerprint, parserVersion: PEER_PARSER_VERSION, packed: packJson(table) };
  await tx
    .insert(peerTables)
    .values({ key: tableKey(table), league: table.league, season: table.season, ...set })
    .onConflictDoUpdate({ target: peerTables.key, set });
}

export async function deletePeerTable(tx: Writer, key: string): Promise<void> {
  await tx.delete(peerTables).where(eq(peerTables.key, key));
}
