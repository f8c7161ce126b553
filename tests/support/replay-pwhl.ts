import * as pwhl from "#tests/feeds/pwhl-fixture.ts";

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
