import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { range } from "d3-array";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { clockWords } from "#components/in-game/words.ts";
import { queryGameDetail } from "#lib/db/games/game-detail.ts";
import { readPublished } from "#lib/db/published.ts";
import { readHockeyTechScore } from "#lib/feeds/hockeytech/in-game.ts";
import { readNhlReply } from "#lib/feeds/nhl/in-game.ts";
import { gameSoFar } from "#lib/forecasts/game-now.ts";
import { csvChunks } from "#lib/format/csv-chunks.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { GAME_TABLES, SEASON_TABLES } from "#lib/site/tables/registry.ts";
import { SUBJECTS } from "#lib/totals/subject.ts";
import { followerOf, work } from "#tests/in-game/support.ts";
import { createTestDatabase } from "#tests/support/database.ts";
import { CHALLENGE, doomedGoal, notBegun, replyAt } from "#tests/support/game-so-far.ts";
import { publishedState, shortenSchedule } from "#tests/support/published-state.ts";
import { describeRealData, REAL_DATA, realJson } from "#tests/support/real-data.ts";
import { serveNhlGame } from "#tests/support/replay-leagues.ts";
import { FAULTS, startReplayServer } from "#tests/support/replay-server.ts";
import { exportGameTable, exportSeasonTable } from "#workers/exports/exporter.ts";
import { exportTable } from "#workers/exports/table.ts";
import { Valuer } from "#workers/in-game/valuer.ts";
import { FOLLOW_UPS } from "#workers/queue/follow-ups.ts";

const { nhl } = LEAGUES;
const NIGHT = "2023-10-21";
const CAPTURES = "replies/nhl/in-progress";
const archived = (name) => realJson(`archive/nhl/20232024/${name}`);
const reportOf = (site, id) => readPublished(site.db, nhl, (view) => queryGameDetail(view, id));

function captured(name) {
  const file = readdirSync(join(REAL_DATA, CAPTURES)).find((each) => each.startsWith(name));
  return readNhlReply(realJson(`${CAPTURES}/${file.replace(".json.gz", "")}`), Number.parseInt(name, 10));
}

async function runDatasets({ context }) {
  for (const { id, run } of FOLLOW_UPS) {
    if (!["rivals", "early-studies", "studies", "next-fit"].includes(id)) await run(context, nhl);
  }
}

function everyExport({ db }) {
  const exporters = [
    ...SUBJECTS.map((subject) => [subject, exportTable(subject)]),
    ...GAME_TABLES.map((table) => [table.name, exportGameTable(table)]),
    ...SEASON_TABLES.map((table) => [table.name, exportSeasonTable(table)]),
  ];
  return readPublished(db, nhl, async (view) => {
    const files = {};
    for (const [name, exporter] of exporters) {
      files[name] = "";
      for await (const chunk of csvChunks(await exporter(view, {}))) files[name] += chunk;
    }
    return files;
  });
}

describeRealData("replies captured during games", () => {
  test.each([
    ["2023020339.LIVE.2plays", 0, 0, "19:53 left in the 1st"],
    ["2023020339.LIVE.49", 1, 1, "7:12 left in the 1st"],
    ["2023020339.LIVE.78", 1, 1, "End of the 1st"],
    ["2023020339.OFF", 1, 2, "Final"],
    ["2023020369", 3, 0, "End of the 1st"],
    ["2023020377.LIVE.108", 1, 0, "18:39 left in the 2nd"],
    ["2023020377.LIVE.110", 1, 0, "18:37 left in the 2nd"],
    ["2023030246", 0, 0, "15:08 left in the 1st"],
    ["2024020477", 4, 0, "7:25 left in the 2nd"],
    ["2024020478.LIVE", 0, 0, "18:54 left in the 1st"],
    ["2024020478.OFF", 3, 2, "Final"],
    ["2025021094", 2, 2, "2:54 left in the 2nd"],
  ])("%s has its score and clock", (name, home, away, clock) => {
    const reading = captured(name);
    expect([reading.score, clockWords(reading.clock)]).toEqual([{ home, away }, clock]);
    expect(gameSoFar(reading).events.filter(({ type }) => type === "goal")).toHaveLength(home + away);
  });

  test("a preseason game is not followed", () => expect(captured("2025010061.LIVE")).toBeNull());

  test("so has the PWHL's summary", () => {
    const { score, clock } = readHockeyTechScore(realJson("replies/pwhl/113.summary.in-progress"), 113);
    expect([score, clockWords(clock)]).toEqual([{ home: 0, away: 0 }, "20:00 left in the 1st"]);
  });
});

describeRealData("a night of real games", () => {
  let server;
  let site;
  let plain;

  beforeAll(async () => {
    [server, site, plain] = await Promise.all([
      startReplayServer(),
      createTestDatabase(),
      createTestDatabase(),
    ]);
    for (const [name, value] of Object.entries(server.env)) vi.stubEnv(name, value);
    for (const { home } of [site, plain]) await shortenSchedule(home, nhl);
    vi.useFakeTimers({ toFake: ["Date"] });
  });
  afterAll(async () => {
    vi.useRealTimers();
    await Promise.all([server.close(), site.drop(), plain.drop()]);
  });

  test("runs to its end through faults, and leaves what a plain import does", async () => {
    const games = range(2023020050, 2023020085)
      .map((id) => archived(`${id}.pbp`))
      .filter(({ gameDate }) => gameDate >= "2023-10-19" && gameDate <= NIGHT);
    const night = games.filter(({ gameDate }) => gameDate === NIGHT);
    expect(night).toHaveLength(15);
    for (const role of ["skater", "goalie"])
      server.replies.set(`${role}-bios/20232024`, archived(`${role}-bios`));
    for (const game of games) {
      serveNhlGame(server, night.includes(game) ? notBegun(game) : game, archived(`${game.id}.shifts`));
    }
    vi.setSystemTime(`${NIGHT}T09:00:00Z`);
    await work(site, [{ task: "sync", league: "nhl", seasons: [], recheck: false }]);
    await runDatasets(site);
    const morning = await publishedState(site.db, nhl);

    vi.setSystemTime("2023-10-22T03:00:00Z");
    let follower = followerOf(site);
    const nowOf = (some) => Promise.all(some.map(({ id }) => follower.now(id)));
    const play = async (replyOf, some = night) => {
      for (const game of some) server.replies.set(`pbp/${game.id}`, replyOf(game));
      await follower.round();
      return nowOf(some);
    };
    const homeScores = (states) => states.map(({ line }) => line.score.home);
    const scoresAt = (second) => night.map((game) => replyAt(game, second).homeTeam.score);

    await play((game) => replyAt(game, 600));
    const scored = await play((game) => replyAt(game, 1500, [doomedGoal(game)]));
    expect(homeScores(scored)).toEqual(scoresAt(1500).map((goals) => goals + 1));
    const overturned = await play((game) => replyAt(game, 1500, [CHALLENGE]));
    expect(homeScores(overturned)).toEqual(scoresAt(1500));
    for (const [at, { line, plays }] of overturned.entries()) {
      expect(plays.shots.map(({ id }) => id)).not.toContain(9001);
      expect(line.homeWin).toBeLessThan(scored[at].line.homeWin);
    }

    follower = followerOf(site);
    expect(await play((game) => replyAt(game, 1500, [doomedGoal(game)]))).toEqual(overturned);
    expect(await play((game) => replyAt(game, 600))).toEqual(overturned);
    const faults = [FAULTS.status(500), FAULTS.status(429), FAULTS.cutOff, FAULTS.halfBody, FAULTS.webPage];
    for (const [at, fault] of faults.entries()) server.fail(`pbp/${night[at].id}`, fault, 1);
    expect(homeScores(await play((game) => replyAt(game, 2700)))).toEqual([
      ...scoresAt(1500).slice(0, faults.length),
      ...scoresAt(2700).slice(faults.length),
    ]);
    expect(await publishedState(site.db, nhl)).toEqual(morning);

    // The later games go on after the first are published, and keep the morning's values.
    const [early, late] = [night.slice(0, 2), night.slice(2)];
    const inGame = await play((game) => replyAt(game, 3000), early);
    await play((game) => game, early);
    await work(site, follower.jobs);
    await runDatasets(site);
    inGame.push(...(await play((game) => replyAt(game, 3000), late)));
    expect((await nowOf(night)).map(({ line }) => line.isPublished)).toEqual(
      night.map((game) => early.includes(game)),
    );
    await play((game) => game, late);
    await work(site, follower.jobs);
    await runDatasets(site);
    expect(await follower.round()).toEqual([]);

    for (const [at, { id, homeTeam, awayTeam }] of night.entries()) {
      const { line } = await follower.now(id);
      expect(line).toMatchObject({
        isPublished: true,
        score: { home: homeTeam.score, away: awayTeam.score },
      });
      const { shots } = await reportOf(site, id);
      expect(inGame[at].plays.shots.length).toBeGreaterThan(30);
      for (const [index, shot] of inGame[at].plays.shots.entries()) {
        expect([shot.id, shot.result, shot.prior]).toEqual([
          shots[index].id,
          shots[index].result,
          shots[index].prior,
        ]);
        expect(shot.unadjustedXg).toBeCloseTo(shots[index].unadjustedXg, 6);
      }
    }

    const folder = join(plain.home, "files");
    mkdirSync(folder);
    writeFileSync(join(folder, "schedule.json"), JSON.stringify(server.replies.get("schedule/20232024")));
    const names = ["skater-bios", "goalie-bios", ...games.flatMap(({ id }) => [`${id}.pbp`, `${id}.shifts`])];
    const paths = names.map((name) => join(REAL_DATA, `archive/nhl/20232024/${name}.json.gz`));
    await work(plain, [{ task: "import", paths: [folder, ...paths] }]);
    await runDatasets(plain);
    expect(await publishedState(site.db, nhl)).toEqual(await publishedState(plain.db, nhl));
    expect(await everyExport(site)).toEqual(await everyExport(plain));
  });

  test("a captured shot has its published value, unless the league changed it or the events before it", async () => {
    const final = captured("2023020339.OFF").game;
    const valuer = new Valuer(site.db, nhl);
    const soFar = gameSoFar(captured("2023020339.LIVE.78"));
    const { shots } = await valuer.value(final, soFar);
    await work(site, [
      { task: "import", paths: [join(REAL_DATA, CAPTURES, "2023020339.OFF.272plays.json.gz")] },
    ]);
    const published = (await reportOf(site, final.id)).shots;
    const leadUp = ({ events }, id) => {
      const at = events.findIndex((event) => event.id === id);
      return events.slice(Math.max(0, at - 3), at + 1);
    };
    const unchanged = shots.filter(({ id }) => isDeepStrictEqual(leadUp(soFar, id), leadUp(final, id)));
    expect(unchanged.length).toBeGreaterThan(shots.length / 3);
    for (const { id, unadjustedXg } of unchanged)
      expect(unadjustedXg).toBeCloseTo(published.find((shot) => shot.id === id).unadjustedXg, 6);
  });
});
