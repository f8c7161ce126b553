import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FeedFile } from "#lib/feeds/feed-file.ts";
import { parseHockeyTechGame } from "#lib/feeds/hockeytech/game.ts";
import { parseHockeyTechSummary } from "#lib/feeds/hockeytech/summary.ts";
import { parseNhlGame } from "#lib/feeds/nhl/game.ts";
import { playedGame, scheduleAsOf } from "#lib/hockey/fixture.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { assembleSchedule } from "#lib/hockey/schedule.ts";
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

  test("give Minnesota no point for the overtime of 2023-24 that it lost with an empty net", () => {
    const minnesota = standingsOf(nhlSeason(2023), nhl).find(({ team }) => team.abbrev === "MIN");
    expect(minnesota).toMatchObject({ wins: 39, losses: 34, otLosses: 9, points: 87 });
  });
});
