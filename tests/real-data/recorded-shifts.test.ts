// The archive's shifts are estimated, and it has none for the playoffs or the PWHL. These games have the leagues' own.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { sum } from "d3-array";
import { afterAll, beforeAll, expect, test } from "vitest";
import { metricIds } from "#lib/boards/catalogue.ts";
import { queryGameRows } from "#lib/db/boards/splits.ts";
import { queryGameDetail } from "#lib/db/games/game-detail.ts";
import { queryGamePlay } from "#lib/db/games/game-report.ts";
import { readPublished } from "#lib/db/published.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { createTestDatabase } from "#tests/support/database.ts";
import { describeRealData, REAL_DATA, realJson, realText } from "#tests/support/real-data.ts";
import { takeIn } from "#workers/ingest/intake.ts";
import { publishLeague } from "#workers/publish/publish.ts";

const pathOf = (name) => join(REAL_DATA, `${name}.json.gz`);

describeRealData("games with recorded shifts, from their files to their reports", () => {
  let site;

  beforeAll(async () => {
    site = await createTestDatabase();
    // No playoff game's chart was recorded, so one game is given a playoff id.
    const playoffFiles = ["pbp", "shifts"].map((part) => {
      const path = join(site.home, `2025030111.${part}.json`);
      const json = JSON.parse(
        realText(`replies/nhl/2025021135.${part}.json`).replaceAll("2025021135", "2025030111"),
      );
      writeFileSync(path, JSON.stringify(part === "pbp" ? { ...json, gameType: 3 } : json));
      return path;
    });
    const recorded = [
      ...["replies/nhl/2024021089.pbp", "replies/nhl/2024021089.shifts"],
      ...["archive/pwhl/1/42.pbp", "archive/pwhl/1/42.summary", "replies/pwhl/42.shifts"],
    ];
    await takeIn(site.context, [...playoffFiles, ...recorded.map(pathOf)]);
    for (const league of [LEAGUES.nhl, LEAGUES.pwhl]) await publishLeague(site.context, league);
  });
  afterAll(() => site.drop());

  const reportOf = (league, id, strength) =>
    readPublished(site.db, LEAGUES[league], async (view) => {
      const detail = await queryGameDetail(view, id);
      const filters = { strength, columns: metricIds("toi gf ga cf") };
      const rowsOf = async (subject) => (await queryGameRows(view, subject, detail.game, filters)).rows;
      const play = await queryGamePlay(view, detail);
      return { game: detail.game, skaters: await rowsOf("skaters"), teams: await rowsOf("teams"), ...play };
    });

  test.each([
    [2024021089, 2024021089],
    [2025030111, 2025021135],
  ])("each skater's ice time in %i is the box score's", async (id, recordedAs) => {
    const { skaters } = await reportOf("nhl", id, "all");
    const teams = Object.values(realJson(`replies/nhl/${recordedAs}.boxscore`).playerByGameStats);
    const official = teams.flatMap((team) => [...team.forwards, ...team.defense]);
    expect(skaters).toHaveLength(official.length);
    for (const { playerId, toi } of official) {
      const [minutes, seconds] = toi.split(":").map(Number);
      const { values } = skaters.find(({ id }) => id === playerId);
      expect(Math.abs(60 * values.toi - 60 * minutes - seconds)).toBeLessThan(10);
    }
  });

  test.each([
    ["nhl", 2024021089, "regular"],
    ["nhl", 2025030111, "playoffs"],
    ["pwhl", 42, "regular"],
  ])("at 5 on 5, the skaters and lines of %s game %i add up to their teams", async (league, id, type) => {
    const { game, skaters, teams, units, matchUps } = await reportOf(league, id, "5v5");
    expect(game).toMatchObject({ type, shiftSource: "recorded" });
    expect(matchUps.length).toBeGreaterThan(0);
    for (const { isHome, values: team } of teams) {
      const own = skaters.filter((row) => row.isHome === isHome);
      const perSkater = (column) => sum(own, ({ values }) => values[column]) / 5;
      expect([perSkater("gf"), perSkater("ga")]).toEqual([team.gf, team.ga]);
      for (const column of ["toi", "cf"]) expect(perSkater(column) / team[column]).toBeCloseTo(1, 1);
      const teamId = isHome ? game.homeTeamId : game.awayTeamId;
      const lines = units.filter((unit) => unit.teamId === teamId && unit.playerIds.length === 3);
      const share = sum(lines, ({ seconds }) => seconds / 60) / team.toi;
      expect(share).toBeGreaterThan(0.5);
      expect(share).toBeLessThanOrEqual(1.001);
    }
  });
});
