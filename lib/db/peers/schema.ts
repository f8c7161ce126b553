import { pgTable, smallint, text } from "drizzle-orm/pg-core";
import type { LeagueId } from "#lib/hockey/league.ts";
import { bytea } from "../bytea.ts";

/** Other sites' numbers: a parsed copy of the archive, which belongs to no snapshot. Names are matched by the studies. */
export const peerTables = pgTable("peer_tables", {
  key: text().primaryKey(),
  league: text().$type<LeagueId>().notNull(),
  season: smallint().notNull(),
  /** Of the archived file that it was read from. */
  fingerprint: text().notNull(),
  parserVersion: smallint().notNull(),
  /** The `PeerTable`, as packed JSON. */
  packed: bytea().notNull(),
});
