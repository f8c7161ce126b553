// Fills a replay server with games.
import { seasonCode } from "#lib/hockey/season.ts";
import { simulateSeasons } from "#lib/sim/league.ts";
import * as pwhl from "#tests/feeds/pwhl-fixture.ts";

const STATE_IDS = { FUT: 1, LIVE: 3, OVER: 5, FINAL: 6, OFF: 7 };

const easternTime = (time) =>
  new Date(time).toLocaleString("sv", { timeZone: "America/New_York" }).replace(" ", "T");

/** Serves an NHL game and lists it in its season's schedule. `row` overrides what the schedule says. */
export function serveNhlGame({ replies }, playByPlay, shiftChart = { data: [] }, row = {}) {
  const { id, season, gameType, gameDate, gameState } = playByPlay;
  const listed = {
    id,
    season,
    gameType,
    gameDate,
    homeTeamId: playByPlay.homeTeam.id,
    visitingTeamId: playByPlay.awayTeam.id,
    easternStartTime: easternTime(playByPlay.startTimeUTC),
    homeScore: playByPlay.homeTeam.score,
    visitingScore: playByPlay.awayTeam.score,
    period: playByPlay.plays?.at(-1)?.periodDescriptor?.number,
    gameStateId: STATE_IDS[gameState],
    gameScheduleStateId: 1,
    ...row,
  };
  const others = replies.get(`schedule/${season}`)?.data.filter((game) => game.id !== id) ?? [];
  replies.set(`schedule/${season}`, { data: [...others, listed] });
  replies.set(`pbp/${id}`, playByPlay).set(`shifts/${id}`, shiftChart);
  for (const name of [`skater-bios/${season}`, `goalie-bios/${season}`]) {
    if (!replies.has(name)) replies.set(name, { data: [] });
  }
}

/** Serves simulated seasons as if they were the NHL's. */
export function serveSimulatedNhl(server, options) {
  for (const { season, skaterBios, goalieBios, games } of simulateSeasons(options)) {
    server.replies.set(`skater-bios/${seasonCode(season)}`, { data: skaterBios.data });
    server.replies.set(`goalie-bios/${seasonCode(season)}`, { data: goalieBios.data });
    for (const { playByPlay, shiftChart } of games) {
      const id = season * 1e6 + (playByPlay.id % 1e6);
      const data = shiftChart.data.map((row) => ({ ...row, gameId: id }));
      serveNhlGame(server, { ...playByPlay, league: undefined, id }, { data });
    }
  }
}

/** Serves a PWHL season of three games: 42 is finished, 43 is under way and 44 is postponed. */
export function servePwhl({ replies }, season) {
  const kit = (field, rows, Parameters = {}) => ({ SiteKit: { Parameters, [field]: rows } });
  const time = `${season}-10-10T19:00:00-04:00`;
  const stage = (season_id, career) => ({ season_id, career, playoff: "0", start_date: `${season}-10-01` });
  const game = (game_id, started, final, game_status) => ({
    game_id,
    started,
    final,
    game_status,
    GameDateISO8601: time,
    season_id: "5",
    home_team: "1",
    home_team_code: "HOM",
    visiting_team: "2",
    visiting_team_code: "AWY",
  });
  replies.set("seasons", kit("Seasons", [stage("5", "1"), stage("4", "0")]));
  replies.set(
    "schedule/5",
    kit("Schedule", [
      game("42", "1", "1", "Final"),
      game("43", "1", "0", "2nd"),
      game("44", "0", "0", "Postponed"),
    ]),
  );
  replies.set("teamsbyseason/5", kit("Teamsbyseason", [{ id: "1" }]));
  replies.set(
    "roster/5/1",
    kit("Roster", [{ player_id: "101", shoots: "R" }, []], { season_id: 5, team_id: "1" }),
  );
  replies.set("gameSummary/42", pwhl.summary({ home: 1, GameDateISO8601: time }));
  replies.set("gameCenterPlayByPlay/42", pwhl.playByPlay(pwhl.faceoff(0), pwhl.goal(90)));
  replies.set("gameshifts/42", pwhl.shifts());
}
