import { readFileSync } from "node:fs";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import {
  queryFormat,
  querySchedule,
  queryScheduledGame,
  queryScheduledSeasons,
} from "#lib/db/fixtures/queries.ts";
import { parseNhlSchedule } from "#lib/feeds/nhl/schedule.ts";
import { parseFormatFile } from "#lib/feeds/season-files.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { assembleSchedule } from "#lib/hockey/schedule.ts";
import { shippedFormat } from "#lib/hockey/standings/shipped-formats.ts";
import { standingsOf } from "#lib/hockey/standings/table.ts";
import { writeFolder } from "#tests/feeds/import-support.ts";
import { publishSmallLeague } from "#tests/support/small-league.ts";
import { defineDataset } from "#workers/datasets/dataset.ts";
import { runDataset } from "#workers/datasets/run.ts";
import { importFiles } from "#workers/ingest/import-files.ts";
import { describeImport } from "#workers/ingest/intake.ts";
import { oneTable, scheduleOf } from "./support.ts";

describe("the NHL's list of games", () => {
  const row = (fields) => ({
    id: 2023020001,
    season: 20232024,
    gameType: 2,
    gameDate: "2023-10-10",
    easternStartTime: "2023-10-10T19:30:00",
    gameScheduleStateId: 1,
    homeTeamId: 53,
    visitingTeamId: 8,
    ...fields,
  });
  const parse = (...rows) => parseNhlSchedule({ data: rows.map(row) });

  test("gives teams, times in UTC and postponements, and leaves out the preseason", () => {
    const winter = {
      gameDate: "2024-01-10",
      easternStartTime: "2024-01-10T19:30:00",
      gameScheduleStateId: 3,
    };
    expect(
      parse({}, winter, { gameType: 3, visitingTeamId: -1, gameScheduleStateId: 2 }, { gameType: 1 }),
    ).toMatchObject([
      {
        startTime: "2023-10-10T23:30:00.000Z",
        home: { abbrev: "ARI", franchise: "UTA" },
        status: "scheduled",
      },
      { startTime: "2024-01-11T00:30:00.000Z", status: "postponed" },
      { startTime: null, away: null, type: "playoffs" },
    ]);
  });

  test.each([
    [{ visitingTeamId: 53 }, "game 2023020001 has ARI playing itself"],
    [{ gameDate: "2025-10-10" }, "dated 2025-10-10, outside its season (2023-24)"],
    [{ homeTeamId: "x" }, "its field [0].homeTeamId is not a number"],
  ])("is refused for %o", (fields, message) => {
    expect(() => parse(fields)).toThrow(message);
  });
});

test("the manual's example is a valid format", () => {
  const [, example] = /```json(.*?)```/s.exec(readFileSync("docs/seasons.md", "utf8"));
  expect(parseFormatFile({ json: JSON.parse(example) })).toMatchObject({ league: "pwhl", season: 2026 });
});

describe("a series' unplayed games", () => {
  const format = oneTable("A B", {
    playoffs: { within: "league", places: 2, rounds: [{ name: "Final", venues: "HHAAH" }] },
  });
  const statuses = (...scores) => {
    const lines = Array.from({ length: 5 }, (_, game) => `A B ${scores[game] ?? ""}`.trim());
    const all = scheduleOf(null, lines).games.map((game) => ({ ...game, type: "playoffs" }));
    const { games } = assembleSchedule(
      2023,
      format,
      all.filter(({ result }) => result),
      all,
    );
    return games.filter(({ result }) => !result).map(({ status }) => status);
  };

  test("are marked while they may not be needed, and dropped once it is won", () => {
    expect(statuses("1-0")).toEqual(["scheduled", "scheduled", "if_necessary", "if_necessary"]);
    expect(statuses("1-0", "0-1")).toEqual(["scheduled", "scheduled", "if_necessary"]);
    expect(statuses("1-0", "1-0", "1-0")).toEqual([]);
  });
});

describe("on a published league", () => {
  let site;
  beforeEach(async () => {
    site = await publishSmallLeague();
  });
  afterEach(() => site.drop());

  const IDS = { ALD: 901, BRK: 902, CDF: 903, DUN: 904, XYZ: 999 };
  const game = (number, gameDate, home, away, fields = {}) => ({
    id: 922020000 + number,
    season: 20222023,
    gameType: 2,
    gameDate,
    homeTeam: { id: IDS[home], abbrev: home },
    awayTeam: { id: IDS[away], abbrev: away },
    ...fields,
  });
  const GAMES = [game(1, "2022-10-10", "ALD", "BRK"), game(2, "2022-10-11", "CDF", "DUN")];
  const FORMAT = { league: "demo", season: "2022-23", ...oneTable("ALD BRK CDF DUN") };
  const bring = (files) => importFiles(site.context, [writeFolder(site.home, files)]);
  const coming = () => site.read((view) => querySchedule(view, 2022));
  const dates = async () => (await coming()).games.map(({ date }) => date);

  test("a finished season's games stand in for its schedule, and its table has the boards' points", async () => {
    const schedule = await site.read((view) => querySchedule(view, 2021));
    expect(schedule.games.map(({ id }) => id).sort()).toEqual(
      site.games
        .filter(({ season }) => season === 2021)
        .map(({ id }) => id)
        .sort(),
    );
    const { rows } = await site.db.execute(
      "select team_id, sum(standings_points)::int as points from team_seasons where season = 2021 and strength = 'all' group by 1",
    );
    expect(new Map(standingsOf(schedule, LEAGUES.demo).map(({ team, points }) => [team.id, points]))).toEqual(
      new Map(rows.map(({ team_id, points }) => [team_id, points])),
    );
  });

  test("a schedule and a format add a season, and come back from the archive", async () => {
    const summary = await bring({ "games.json": { games: GAMES }, "rules.json": FORMAT });
    expect(describeImport(summary)).toBe("0 games imported, 1 schedule read, 1 season format read");
    expect(await site.read(queryScheduledSeasons)).toEqual([2020, 2021, 2022]);
    expect(await site.read((view) => queryScheduledGame(view, 922020002))).toMatchObject({
      home: { abbrev: "CDF" },
      result: null,
    });
    const before = await coming();
    expect(before.format).toEqual(oneTable("ALD BRK CDF DUN"));
    await site.db.execute("truncate season_plans");
    expect(await site.read((view) => queryFormat(view, 2022))).toEqual(shippedFormat("demo", 2022));
    await importFiles(site.context, [`${site.home}/archive`]);
    expect(await coming()).toEqual(before);
  });

  test("a bad format is set aside with its cause, and the last one stays", async () => {
    await bring({ "rules.json": FORMAT });
    const { setAside } = await bring({
      "a.json": { ...FORMAT, tieBreaks: ["coin"] },
      "b.json": { ...FORMAT, season: "next" },
      "c.json": { ...FORMAT, divisions: [{ name: "All", teams: ["ALD", "ALD"] }] },
    });
    expect(setAside.map(({ cause }) => cause)).toEqual([
      expect.stringMatching(/^not a valid season format: tieBreaks\[0\]: .*"fewer_games"/),
      "not a valid season format: season: must be a season, such as 2027-28",
      "not a valid season format: ALD is listed twice",
    ]);
    expect((await coming()).format).toEqual(oneTable("ALD BRK CDF DUN"));
  });

  test("a game listed twice counts once, and an unknown team's games are left out", async () => {
    const repeat = { ...GAMES[0], id: 922020003 };
    await bring({
      "games.json": { games: [...GAMES, GAMES[1], repeat, game(4, "2022-10-12", "ALD", "XYZ")] },
    });
    const { games, teams, faults } = await coming();
    expect([games.length, teams.length]).toEqual([2, 4]);
    expect(faults).toEqual([
      "Game 922020003 is left out, because it repeats game 922020001.",
      "The games of XYZ are left out, because the season's format has no such team.",
    ]);
  });

  test("a moved game takes its new date, from the same file or a later one, until it is played", async () => {
    const moved = (gameDate) => ({ ...GAMES[0], gameDate });
    await bring({
      "games.json": {
        games: [moved("2022-10-20"), { ...moved("2022-10-30"), gameScheduleState: "PPD" }, GAMES[1]],
      },
    });
    expect(await dates()).toEqual(["2022-10-11", "2022-10-20"]);
    await bring({ "week.json": { gameWeek: [{ date: "2022-10-09", games: [moved(undefined)] }] } });
    expect(await dates()).toEqual(["2022-10-09", "2022-10-11"]);

    const [{ id, date }] = site.games;
    const before = await site.read((view) => querySchedule(view, 2020));
    await bring({ "old.json": { games: [{ ...moved("2021-03-01"), id, season: 20202021 }] } });
    expect(await site.read((view) => querySchedule(view, 2020))).toEqual(before);
    expect(await site.read((view) => queryScheduledGame(view, id))).toMatchObject({ date });
  });

  test("a dataset that reads fixtures is computed again for the season whose schedule or format changed", async () => {
    const dataset = defineDataset({
      id: "planned",
      label: "",
      version: 1,
      reads: ["fixtures"],
      per: "season",
      tables: {},
      async *compute({ due }) {
        yield* due.map(() => ({}));
      },
    });
    const computed = async (files) => {
      await bring(files);
      return (await runDataset(site.context, LEAGUES.demo, dataset)).map(({ season }) => season);
    };
    expect(await computed({ "games.json": { games: GAMES } })).toEqual([2020, 2021, 2022]);
    expect(await computed({ "games.json": { games: GAMES, saved: "later" } })).toEqual([]);
    expect(
      await computed({ "games.json": { games: [GAMES[0], { ...GAMES[1], gameDate: "2022-11-01" }] } }),
    ).toEqual([2022]);
    expect(await computed({ "rules.json": { ...FORMAT, season: 2021 } })).toEqual([2021, 2022]);
  });
});
