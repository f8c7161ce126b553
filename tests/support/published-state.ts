import { createHash } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { readPublished } from "#lib/db/published.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { shippedRelease } from "#lib/walk/release.ts";

const TABLES = [
  ...[
    "scored_games",
    "training_games",
    "shots",
    "talent",
    "environment",
    "segments",
    "players",
    "teams",
    "talent_seasons",
    "league_rates",
  ],
  "game_sheets",
  ...["skater", "goalie", "team"].map((subject) => `${subject}_seasons`),
];

/** A digest of each table that a league's readers see, leaving out ids that depend on how it got there. */
export function publishedState(db, league = LEAGUES.demo) {
  return readPublished(db, league, async ({ db: tx, snapshot }) => {
    const state = {
      release: snapshot.releaseName,
      through: snapshot.lastGameDate,
      seasons: snapshot.seasons,
    };
    for (const table of TABLES) {
      const { rows } = await tx.execute(
        sql`select * from ${sql.identifier(table)} where snapshot_id = ${snapshot.id}`,
      );
      // The league's rates depend in their last bits on the order in which Postgres met the rows.
      const settle = (value) =>
        table === "league_rates" && typeof value === "number" ? value.toPrecision(9) : value;
      const text = (value) => (Buffer.isBuffer(value) ? value.toString("base64") : settle(value));
      const lines = rows.map(({ snapshot_id: _id, revision: _revision, ...row }) =>
        JSON.stringify(Object.values(row).map(text)),
      );
      state[table] =
        `${rows.length} rows, ${createHash("sha1").update(lines.sort().join("\n")).digest("hex")}`;
    }
    return state;
  });
}

/** Puts a home's league on a schedule short enough that a few dozen games see several refits. */
export async function shortenSchedule(home, league = LEAGUES.demo) {
  const release = shippedRelease(league);
  const schedule = {
    ...release.schedule,
    bootstrapGames: 8,
    segmentGames: 10,
    windowGames: 20,
    historyGames: 40,
  };
  await mkdir(join(home, "releases", league.id), { recursive: true });
  await writeFile(
    join(home, "releases", league.id, "xg-1.json"),
    JSON.stringify({ ...release, name: "xg-1", schedule }),
  );
}
