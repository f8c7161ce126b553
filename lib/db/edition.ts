import type { Database } from "./connect.ts";

/**
 * The tables that a cached reply rests on. Every other row that it reads is committed with a row of one of them, except
 * the front page's listed scores. Those are in `feed_games`, which every fetch rewrites, and they show once their
 * schedule is imported: a sync that has many games to fetch does that first.
 */
const SOURCES = [
  "published_snapshots",
  "snapshots where id in (select snapshot_id from published_snapshots)",
  "dataset_parts where snapshot_id in (select snapshot_id from published_snapshots)",
  "season_plans",
  "peer_tables",
  "set_aside_files",
];

// A row's xmin is the transaction that last wrote it, so no writer has to announce its change.
const stamps = SOURCES.map(
  (rows) => `(select count(*) || ':' || coalesce(sum(xmin::text::bigint), 0) from ${rows})`,
);
const text = `select concat_ws(' ', ${stamps.join(", ")}) as edition`;

/** Names all that is published, in every league. It changes with the commit that changes any of it. */
export async function queryEdition(db: Database): Promise<string> {
  const { rows } = await db.$client.query({ name: "edition", text });
  return rows[0].edition;
}
