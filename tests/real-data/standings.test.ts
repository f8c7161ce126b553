import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { identify } from "#lib/feeds/adapters.ts";
import { FeedFile } from "#lib/feeds/feed-file.ts";
import { parseHockeyTechGame } from "#lib/feeds/hockeytech/game.ts";
import { parseHockeyTechSchedule } from "#lib/feeds/hockeytech/schedule.ts";
import { parseHockeyTechSummary } from "#lib/feeds/hockeytech/summary.ts";
import { parseNhlGame } from "#lib/feeds/nhl/game.ts";
import { parseNhlSchedule } from "#lib/feeds/nhl/schedule.ts";
import { playedGame, scheduleAsOf } from "#lib/hockey/fixture.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { assembleSchedule } from "#lib/hockey/schedule.ts";
import { formatMismatch } from "#lib/hockey/standings/seeding.ts";
import { shippedFormat } from "#lib/hockey/standings/shipped-formats.ts";
import { standingsOf } from "#lib/hockey/standings/table.ts";
import { describeRealData, REAL_DATA } from "../support/real-data.ts";

const { nhl, pwhl } = LEAGUES;
const read = (path) => new FeedFile(join(REAL_DATA, path)).json;

function scheduleIn(league, season, folders, parse) {
  const games = folders.flatMap((folder) =>
    readdirSync(join(REAL_DATA, "archive", folder))
      .filter((name) => name.includes(".pbp."))
      .map((name) => playedGame(parse(`archive/${folder}/${name}`), league)),
  );
  return assembleSchedule(season, shippedFormat(league.id, season), games, []);
}

const nhlSeasons = {};
const nhlSeason = (season) =>
  (nhlSeasons[season] ??= scheduleIn(nhl, season, [`nhl/${season}${season + 1}`], (path) =>
    parseNhlGame(read(path)),
  ));

/** Each first-round series, as its first game has it and as the table does: the team with home ice first. */
function pairings(schedule, league) {
  const rows = standingsOf(schedule, league).filter((row) => row.playoffPlace);
  const seedOf = (team) => rows.find((row) => row.team === team).playoffPlace.seed;
  const playoffs = schedule.games.filter(({ type }) => type === "playoffs");
  const isOpener = (game) => game === playoffs.find(({ home, away }) => [home, away].includes(game.home));
  return {
    real: playoffs
      .filter(isOpener)
      .map(({ home, away }) => `${home.abbrev} ${away.abbrev}`)
      .sort(),
    ours: rows
      .filter(({ playoffPlace }) => playoffPlace.seed < seedOf(playoffPlace.opponent))
      .map(({ team, playoffPlace }) => `${team.abbrev} ${playoffPlace.opponent.abbrev}`)
      .sort(),
  };
}

describeRealData("real standings", () => {
  test.each([2018, 2020, 2022, 2023])("give the NHL's first round of %i", (season) => {
    const { real, ours } = pairings(nhlSeason(season), nhl);
    expect(real).toHaveLength(8);
    expect(ours).toEqual(real);
  });

  test.each([
    [2023, ["pwhl/1", "pwhl/3"]],
    [2024, ["pwhl/5", "pwhl/6"]],
  ])("give the PWHL's semifinals of %i", (season, folders) => {
    const schedule = scheduleIn(pwhl, season, folders, (path) =>
      parseHockeyTechGame(read(path), parseHockeyTechSummary(pwhl, read(path.replace("pbp", "summary")))),
    );
    const { real, ours } = pairings(schedule, pwhl);
    expect(real).toHaveLength(2);
    expect(ours).toEqual(real);
  });

  test("equal the league's own through 2023-11-28, row for row", () => {
    const theirs = read("replies/nhl/standings-2023-11-29.json.gz").standings.map((row) => ({
      team: { abbrev: row.teamAbbrev.default },
      conference: row.conferenceName,
      division: row.divisionName,
      gp: row.gamesPlayed,
      points: row.points,
      wins: row.wins,
      losses: row.losses,
      otLosses: row.otLosses,
      regulationWins: row.regulationWins,
      regulationAndOvertimeWins: row.regulationPlusOtWins,
      goalsFor: row.goalFor,
      goalsAgainst: row.goalAgainst,
      leagueRank: row.leagueSequence,
      conferenceRank: row.conferenceSequence,
      divisionRank: row.divisionSequence,
    }));
    expect(standingsOf(scheduleAsOf(nhlSeason(2023), "2023-11-28"), nhl)).toMatchObject(theirs);
  });

  test("take the NHL's recorded schedules, of every shape", () => {
    const fixtures = (name) => parseNhlSchedule(read(`replies/nhl/${name}.json.gz`));
    const listed = fixtures("game-list-rows").filter(({ season }) => season === 2025);
    const schedule = assembleSchedule(2025, shippedFormat("nhl", 2025), [], listed);
    expect([schedule.games.length, schedule.faults, formatMismatch(schedule)]).toEqual([1312, [], null]);
    // The list has only ids and Eastern time, and the other replies have names and UTC.
    const brief = ({ id, date, startTime, home, away }) => [
      id,
      date,
      startTime,
      home.abbrev,
      home.name,
      away.abbrev,
    ];
    const week = fixtures("schedule-2026-03-25");
    expect(new Set(week.flatMap(({ home, away }) => [home.id, away.id])).size).toBe(32);
    const changed = week.filter(
      (game) => !listed.some((other) => String(brief(other)) === String(brief(game))),
    );
    // The list was recorded a month earlier, before this game's start time was changed.
    expect(changed.map(({ id }) => id)).toEqual([2025021135]);
    expect(fixtures("club-schedule-NYR-20252026")).toHaveLength(82);
    expect(fixtures("schedule-week-future")[0]).toMatchObject({
      date: "2023-11-07",
      home: { abbrev: "CAR" },
    });
    expect(fixtures("club-scoreboard-playoff-tbd")[0]).toMatchObject({ home: { abbrev: "BUF" }, away: null });
  });

  test.each([
    [2024, "5.mid-season", 90],
    [2025, "8.mid-season", 120],
  ])("take the PWHL's recorded schedule of %i", (season, name, games) => {
    const path = `replies/pwhl/schedule-rows-${name}.json.gz`;
    expect(identify(join(REAL_DATA, path))).toMatchObject({
      league: "pwhl",
      name: `schedule-${name[0]}.json`,
    });
    const schedule = assembleSchedule(
      season,
      shippedFormat("pwhl", season),
      [],
      parseHockeyTechSchedule(pwhl, read(path)),
    );
    expect([schedule.games.length, schedule.faults, formatMismatch(schedule)]).toEqual([games, [], null]);
  });

  test("give Minnesota no point for the overtime of 2023-24 that it lost with an empty net", () => {
    const minnesota = standingsOf(nhlSeason(2023), nhl).find(({ team }) => team.abbrev === "MIN");
    expect(minnesota).toMatchObject({ wins: 39, losses: 34, otLosses: 9, points: 87 });
  });
});
