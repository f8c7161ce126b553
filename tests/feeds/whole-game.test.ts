import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { games } from "#lib/db/imports/schema.ts";
import { hasStaleGames } from "#workers/ingest/import-games.ts";
import { perform } from "#workers/queue/perform.ts";
import { freshImporter } from "./import-support.ts";
import { excerpt, faceoff, GAME_ID, play, playByPlay, shot, team } from "./nhl-fixture.ts";
import * as pwhl from "./pwhl-fixture.ts";

const site = freshImporter();
const PBP = `${GAME_ID}.pbp.json`;
const goal = shot(50, {}, { type: "goal" });
const inPeriods = (periods, second = 1100) => periods.map((period) => faceoff(second, { period }));
const scores = (home, away) => ({
  homeTeam: { ...team(1, "HOM"), score: home },
  awayTeam: { ...team(2, "AWY"), score: away },
});

test.each([
  [
    "the final score is AWY 0, HOM 2, but the goals in its plays make it 0 to 1",
    playByPlay([goal], scores(2, 0)),
  ],
  [
    "the final score is AWY 1, HOM 0, but the goals in its plays make it 0 to 1",
    playByPlay([goal], scores(0, 1)),
  ],
  [
    "the final score is AWY 0, HOM 2 after a shootout, but the goals in its plays make it 0 to 1",
    playByPlay([goal], { ...scores(2, 0), gameOutcome: { lastPeriodType: "SO" } }),
  ],
  [
    "period 2 has no plays",
    excerpt([shot(5), play("period-end", 1200, {}, { period: 2 }), ...inPeriods([3])]),
  ],
  ["its plays stop 18 minutes before the end of the game", excerpt([shot(5), ...inPeriods([2, 3], 100)])],
  ["its plays include no saves", excerpt(inPeriods([1, 2, 3]))],
])("a game is set aside, and the earlier copy stands, when %s", async (cause, partial) => {
  expect(await site.bring({ [PBP]: partial })).toMatchObject({ imported: 0, setAside: [{ cause }] });
  expect(site.archived()).toEqual([]);
  await site.bring({ [PBP]: playByPlay() });
  const [{ body }] = await site.rows();
  expect(await site.bring({ [PBP]: partial })).toMatchObject({ imported: 0, setAside: [{ cause }] });
  await site.clearDatabase();
  await site.importPaths(site.archive());
  expect(await site.rows()).toMatchObject([{ body }]);
});

test.each([
  ["period 2 has no plays", [pwhl.shot(10), ...pwhl.goal(50)]],
  ["make it 1 to 0", pwhl.playByPlay(pwhl.goal(50, 2))],
])("a PWHL game is held to the same rule: %s", async (cause, rows) => {
  const summary = await site.bring({ "42.pbp.json": rows, "42.summary.json": pwhl.summary({ home: 1 }) });
  expect(summary).toMatchObject({ imported: 0, setAside: [{ cause: expect.stringContaining(cause) }] });
});

test("after an upgrade the archive is read again unasked, and only a game that does not add up is withdrawn", async () => {
  const ids = [GAME_ID, GAME_ID + 1, GAME_ID + 2];
  await site.bring(Object.fromEntries(ids.map((id) => [`${id}.pbp.json`, playByPlay(undefined, { id })])));
  const [sound] = await site.rows();
  expect(await hasStaleGames(site.context())).toBe(false);
  const [, partial, damaged] = site.archived().map((name) => join(site.archive(), name));
  writeFileSync(partial, gzipSync(JSON.stringify(excerpt(undefined, { id: ids[1] }))));
  writeFileSync(damaged, "");
  await site
    .context()
    .db.update(games)
    .set({ sourceHash: "5a".repeat(32), contentHash: "older" });

  expect(await perform(site.context(), { task: "catch-up", demo: false })).toEqual([
    { task: "publish", league: "nhl" },
  ]);
  const rows = await site.rows();
  expect(rows).toMatchObject([
    { id: ids[0], sourceHash: sound.sourceHash, contentHash: sound.contentHash },
    { id: ids[2], contentHash: "older" },
  ]);
  expect(rows[0].revision).toBeGreaterThan(sound.revision);
  expect(await site.setAside()).toHaveLength(2);
});
