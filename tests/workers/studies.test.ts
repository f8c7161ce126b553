import { range, sum } from "d3-array";
import { sql } from "drizzle-orm";
import { afterAll, beforeAll, expect, test } from "vitest";
import { setAsideFiles } from "#lib/db/imports/schema.ts";
import { querySetAside } from "#lib/db/imports/set-aside.ts";
import { listScoredGames } from "#lib/db/snapshots/play-order.ts";
import { queryStudy } from "#lib/db/studies/queries.ts";
import { studyInputs } from "#lib/db/studies/study-inputs.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { queryFindings } from "#lib/site/findings.ts";
import { forReaders } from "#lib/site/status-words.ts";
import { dataFinding, dataStudy } from "#lib/validation/data-quality.ts";
import { Needs } from "#lib/validation/study.ts";
import { findRival } from "#lib/xg/rivals/registry.ts";
import { runStudies } from "#tests/support/datasets.ts";
import { publishSmallLeague } from "#tests/support/small-league.ts";
import { rivals as rivalsOf } from "#workers/datasets/rivals.ts";
import { runDataset } from "#workers/datasets/run.ts";
import { publishLeague } from "#workers/publish/publish.ts";

let site;
beforeAll(async () => {
  site = await publishSmallLeague();
});
afterAll(() => site.drop());

const run = (...studies) => runStudies(site.context, LEAGUES.demo, studies);
const stored = (study, fields?) => site.read((view) => queryStudy(view, study, fields));
const studyOf = (id, compute, more = {}) => ({
  id,
  title: id,
  version: 1,
  run: compute,
  tables: () => ({}),
  ...more,
});
const rowOf = async (query) => (await site.db.execute(query)).rows[0];

test("a study is pending, then ready by field, then pending again under a new version", async () => {
  const study = studyOf("plain", async () => ({ first: [1], second: { a: 2 } }));
  expect(await stored(study)).toEqual({ state: "pending" });
  expect(await run(study)).toEqual(["plain"]);
  expect(await stored(study, ["second"])).toEqual({
    state: "ready",
    report: { second: { a: 2 } },
    dataThrough: site.games.at(-1).date,
    outdated: false,
  });
  expect(await run(study)).toEqual([]);
  expect(await stored({ ...study, version: 2 })).toEqual({ state: "pending" });
  expect(await run({ ...study, version: 2 })).toEqual(["plain"]);
});

test("a study that lacks the data says what it needs", async () => {
  const study = studyOf("hungry", async () => new Needs("ten seasons"));
  await run(study);
  expect(await stored(study)).toMatchObject({ state: "needs", needs: "ten seasons" });
});

test("failures stop no other study, and are tried again", async () => {
  const throws = studyOf("throws", () => Promise.reject(new Error("no good")));
  const refused = studyOf("refused", ({ view }) => view.db.execute("select 1 / 0"));
  const after = studyOf("after", async ({ shots }) => ({ shots: (await shots(2021)).length }));
  await expect(run(throws, refused, after)).rejects.toThrow(/throws \(no good\); refused \(Failed query/);
  expect((await stored(after)).report.shots).toBeGreaterThan(1000);
  expect(await run({ ...throws, run: async () => ({}) }, after)).toEqual(["throws"]);
});

test("a study is computed again when a source that it reads changes, and only then", async () => {
  const rivals = async ({ rivals }) => ({ ids: [...(await rivals(2021)).keys()] });
  const [reader, other] = [
    studyOf("reader", rivals, { reads: ["rivals"] }),
    studyOf("other", async () => ({})),
  ];
  await run(reader, other);
  await runDataset(site.context, LEAGUES.demo, rivalsOf([findRival("counting-zone")]));
  expect(await run(reader, other)).toEqual(["reader"]);
  expect((await stored(reader)).report).toEqual({ ids: ["counting-zone"] });
});

test("inputs hold what the published tables do, less the bootstrap and the shots that are not modelled", async () => {
  const { shots, rivals, gameSums, talent } = await site.read(async (view) => {
    const inputs = studyInputs(view, await listScoredGames(view.db, view.snapshot.id));
    return {
      shots: await inputs.shots(2020),
      rivals: await inputs.rivals(2020),
      gameSums: await inputs.gameSums("skaters", 2020, "5v5", ["goals", "ixg_unadjusted"]),
      talent: await inputs.talent(2020),
    };
  });
  const played = sql`join scored_games g using (snapshot_id, game_id) where g.season = 2020 and not bootstrap`;
  const wanted = await rowOf(
    sql`select count(*)::int as shots, sum(xg_goalie_adj * goal::int * shooter_id) as mixed from shots ${played} and kind = 'modelled'`,
  );
  expect(shots.length).toBe(wanted.shots);
  expect(
    sum(range(shots.length), (row) => shots.xg.goalie_adj[row] * shots.goal[row] * shots.shooterId[row]) /
      wanted.mixed,
  ).toBeCloseTo(1, 10);
  expect(rivals.get("counting-zone").filter(Number.isFinite)).toHaveLength(shots.length);
  const totals = await rowOf(
    sql`select count(*)::int as goals, sum(shooter_id::float8) as mixed from shots ${played} and goal and situation = '5v5' and g.type = 'regular'`,
  );
  expect({
    goals: sum(gameSums.goals),
    mixed: sum(gameSums.goals, (goals, row) => goals * gameSums.id[row]),
  }).toEqual(totals);
  const last = await rowOf(
    sql`select mean from talent where player_id = ${talent[0].playerId} and season = 2020 order by date desc limit 1`,
  );
  expect(talent[0].mean).toBe(last.mean);
});

test("every study copes with a few dozen games, and the data study counts them", async () => {
  expect((await site.read(queryFindings)).data.label).toBe("Not computed yet");
  await runStudies(site.context, LEAGUES.demo);
  const findings = await site.read(queryFindings);
  expect(findings.prediction.label).toBe("Not enough data");
  expect(findings.calibration.label).toBe("No clear fault");
  const { report } = await stored(dataStudy);
  const without = site.games.filter(({ shiftSource }) => shiftSource === "none").length;
  expect(sum(report.seasons, ({ shifts }) => shifts.none)).toBe(without);
  expect(sum(report.seasons, ({ attempts }) => sum(Object.values(attempts)))).toBe(
    await site.db.$count(sql`shots`),
  );
  expect(findings.data.text).toBe(
    `The site holds ${site.games.length} games from 2 seasons. Shifts are missing for ${without}.`,
  );
  expect(dataFinding({ ...report, missing: [2019] }).text).toContain("none from 2019-20");
});

test("a changed game redoes its own season's work and keeps the earlier one's", async () => {
  const worked = [];
  const study = studyOf("seasonal", async ({ eachSeason, games }) => ({
    games: await eachSeason(async (season) => {
      worked.push(season);
      return games.filter((game) => game.season === season).length;
    }),
  }));
  await run(study);
  const before = await stored(study);
  await site.db.execute(sql`delete from games where date = ${site.games.at(-1).date}`);
  await publishLeague(site.context, LEAGUES.demo);
  expect(await stored(study)).toEqual({ ...before, outdated: true });
  await run(study);
  const after = await stored(study);
  expect(worked).toEqual([2020, 2021, 2021]);
  expect(after.report.games[0]).toBe(before.report.games[0]);
  expect(after.report.games[1]).toBeLessThan(before.report.games[1]);
  expect(after.dataThrough < before.dataThrough).toBe(true);
  expect(after.outdated).toBe(false);
});

test("a study is outdated by any change to the games, even one that was undone, until it is computed again", async () => {
  const study = studyOf("steady", async () => ({}));
  await run(study);
  await site.db.execute(sql`update snapshots set revision = revision + 1`);
  expect((await stored(study)).outdated).toBe(true);
  expect(await run(study)).toEqual(["steady"]);
  expect((await stored(study)).outdated).toBe(false);
});

test("files set aside are listed by name, with no folder in sight", async () => {
  await site.db.insert(setAsideFiles).values([
    {
      path: "/srv/my data/1.pbp.json",
      league: "demo",
      gameId: 1,
      cause: "EACCES, open '/srv/my data/1.pbp.json'",
    },
    { path: "/srv/x/2.json", cause: "Differs from /srv/archive/2.json and has 1/2 of its plays" },
    { path: "C:\\feeds\\3.json", cause: "ENOENT, open 'D:\\other place\\3.json'" },
    { path: "4.json", league: "demo", cause: "Not JSON" },
    { path: "/srv/5.json", league: "pwhl", cause: "Another league's" },
  ]);
  const { total, files } = await site.read(querySetAside);
  expect(total).toBe(4);
  expect(Object.fromEntries(files.map(forReaders).map(({ name, cause }) => [name, cause]))).toEqual({
    "1.pbp.json": "EACCES, open '1.pbp.json'",
    "2.json": "Differs from 2.json and has 1/2 of its plays",
    "3.json": "ENOENT, open '3.json'",
    "4.json": "Not JSON",
  });
});
