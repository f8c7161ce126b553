// Fits the weights of WAR's priors to the published NHL seasons before 2023-24, and writes them into the source.
// Run: DATABASE_URL=… npx tsx scripts/fit-war/run.ts
import { writeFileSync } from "node:fs";
import { groups } from "d3-array";
import { closeDatabase, openDatabase } from "#lib/db/connect.ts";
import { readPublished } from "#lib/db/published.ts";
import { streamValuedGames } from "#lib/db/ratings/rating-inputs.ts";
import { listScoredGames } from "#lib/db/snapshots/play-order.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { SeasonRater } from "#lib/ratings/season.ts";
import type { SeasonSample } from "#lib/ratings/skater-ratings.ts";
import { WEIGHTS } from "#lib/ratings/war/prior.ts";
import { improve } from "./fit.ts";

const FIRST_REPORTED_SEASON = 2023;
const ROUNDS = 3;

const { DATABASE_URL } = process.env;
if (!DATABASE_URL) throw new Error("Set DATABASE_URL to a database with the NHL's seasons published.");
const db = openDatabase(DATABASE_URL);
const samples: SeasonSample[] = [];
await readPublished(db, LEAGUES.nhl, async (view) => {
  const games = (await listScoredGames(view.db, view.snapshot.id)).filter(
    ({ season }) => season < FIRST_REPORTED_SEASON,
  );
  for (const [season, own] of groups(games, (game) => game.season)) {
    const rater = new SeasonRater();
    const ids = own.map(({ gameId }) => gameId);
    for await (const valued of streamValuedGames(view, ids)) rater.add(valued);
    samples.push({ season, ...rater.finish() });
  }
});
await closeDatabase(db);

const timed = samples.filter(({ even }) => even.games > 0);
if (timed.length === 0) throw new Error("No NHL season before 2023-24 is published with shifts.");
let weights = WEIGHTS;
for (let round = 0; round < ROUNDS; round++) weights = improve(timed, weights);
writeFileSync(
  new URL("../../lib/ratings/war/weights.json", import.meta.url),
  `${JSON.stringify(weights, null, 2)}\n`,
);
