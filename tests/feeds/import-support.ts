import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { sql } from "drizzle-orm";
import { zipSync } from "fflate";
import { pack } from "tar-stream";
import { afterAll, beforeAll, beforeEach } from "vitest";
import { seasonPlans } from "#lib/db/fixtures/schema.ts";
import { streamGames } from "#lib/db/imports/game-store.ts";
import { bios, games, setAsideFiles } from "#lib/db/imports/schema.ts";
import { peerTables } from "#lib/db/peers/schema.ts";
import { createTestDatabase } from "#tests/support/database.ts";
import { importFiles } from "#workers/ingest/import-files.ts";

const bytesOf = (body) =>
  Buffer.from(typeof body === "string" || Buffer.isBuffer(body) ? body : JSON.stringify(body));

/** A zip of files given as `folder` takes them. */
export function zipOf(files, options = {}) {
  const members = Object.entries(files).map(([name, body]) => [name, bytesOf(body)]);
  return Buffer.from(zipSync(Object.fromEntries(members), options));
}

export function tarOf(files) {
  const tar = pack();
  for (const [name, body] of Object.entries(files)) tar.entry({ name }, bytesOf(body));
  tar.finalize();
  return buffer(tar);
}

/** Writes files, given as bytes, text or JSON by name, to a new folder. */
export function writeFolder(home, files) {
  const root = mkdtempSync(join(home, "in-x"));
  for (const [name, body] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), bytesOf(body));
  }
  return root;
}

/** A database and an archive that are empty at the start of each test. */
export function freshImporter() {
  let database;
  const archive = () => join(database.home, "archive");
  const clearDatabase = () =>
    database.db.execute(sql`truncate ${games}, ${bios}, ${setAsideFiles}, ${peerTables}, ${seasonPlans}`);
  beforeAll(async () => {
    database = await createTestDatabase();
  });
  afterAll(() => database.drop());
  beforeEach(async () => {
    await clearDatabase();
    rmSync(archive(), { recursive: true, force: true });
  });

  const folder = (files) => writeFolder(database.home, files);
  const importPaths = (...paths) => importFiles(database.context, paths);

  return {
    archive,
    context: () => database.context,
    clearDatabase,
    folder,
    importPaths,
    importWith: (flags, ...paths) => importFiles(database.context, paths, flags),
    peers: () => database.db.select().from(peerTables).orderBy(peerTables.key),
    bring: (files) => importPaths(folder(files)),
    archived: () =>
      readdirSync(archive(), { recursive: true })
        .filter((name) => name.endsWith(".gz"))
        .sort(),
    rows: () => database.db.select().from(games).orderBy(games.id),
    bios: () => database.db.select().from(bios).orderBy(bios.playerId, bios.season),
    setAside: () => database.db.select().from(setAsideFiles),
    game: async (league, id) => (await streamGames(database.db, league, [id]).next()).value,
  };
}
