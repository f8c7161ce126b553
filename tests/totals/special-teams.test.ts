import { expect, test } from "vitest";
import { powerPlaysOf } from "#lib/hockey/penalty-box.ts";
import { addSpecialTeams } from "#lib/totals/add-special-teams.ts";
import { Ledger } from "#lib/totals/ledger.ts";
import { play, smallGame } from "./small-game.ts";
import { lineIn } from "./support.ts";

const penalty = (second, side, playerId, penaltyMinutes = 2) =>
  play(second, "penalty", side, { playerId, penaltyMinutes });
const gameOf = (events) => smallGame({ events: [...events, play(3600, "period_end", null)] });

test.each([
  ["a minor", [penalty(100, "away", 11)], ["home 100"]],
  ["a double minor", [penalty(100, "away", 11, 4)], ["home 100", "home 220"]],
  ["a five-on-three", [penalty(100, "away", 11), penalty(130, "away", 12)], ["home 100", "home 130"]],
  ["a minor each", [penalty(100, "away", 11), penalty(100, "home", 1)], []],
  ["a fight", [penalty(100, "away", 11, 5), penalty(100, "home", 1, 5)], []],
  ["a misconduct", [penalty(100, "away", 11, 10)], []],
  ["a penalty as time runs out", [penalty(3600, "away", 11)], []],
  ["overlapping minors", [penalty(100, "away", 11), penalty(160, "home", 1)], ["home 100", "away 220"]],
  ["a major broken by a minor", [penalty(100, "away", 11, 5), penalty(160, "home", 1)], ["home 100"]],
  ["a major with a goal", [penalty(100, "away", 11, 5), play(150, "goal", "home")], ["home 100", "home 150"]],
])("the power plays from %s", (_, events, expected) => {
  expect(powerPlaysOf(gameOf(events)).map(({ side, second }) => `${side} ${second}`)).toEqual(expected);
});

test("a pulled goalie neither makes nor unmakes a power-play goal", () => {
  const pulled = { homeSkaters: 6, homeGoalieIn: false };
  const ledger = new Ledger(
    gameOf([
      play(50, "goal", "home", { playerId: 2, ...pulled }),
      penalty(100, "away", 11),
      play(110, "goal", "away", { playerId: 12, ...pulled, awaySkaters: 4 }),
      play(120, "goal", "home", { playerId: 2, awaySkaters: 4, penaltyShot: true }),
      play(130, "goal", "home", { playerId: 1, assistIds: [2], ...pulled, awaySkaters: 4 }),
    ]),
  );
  addSpecialTeams(ledger);
  const line = (subject, id, strength) => lineIn(ledger.toSheet(), subject, id, { strength });
  const home = ["pp_chances", "pp_goals", "sh_goals_against"].map((sum) => line("teams", 1, "pp")[sum]);
  const away = ["times_short", "pp_goals_against", "sh_goals"].map((sum) => line("teams", 2, "pk")[sum]);
  expect([...home, ...away]).toEqual([1, 1, 1, 1, 1, 1]);
  expect(["pp_goals", "pp_assists"].map((sum) => line("skaters", 2, "pp")[sum])).toEqual([0, 1]);
});
