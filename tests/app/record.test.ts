import { expect, test } from "vitest";
import { recordOf } from "#app/[league]/teams/[abbrev]/record.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";

const team = { values: { wins: 22, regulation_wins: 16, losses: 6, ot_losses: 2 } };

test("a record splits its wins only where they earn different points", () => {
  expect(recordOf(team, LEAGUES.nhl.points, false).value).toBe("22–6–2");
  expect(recordOf(team, LEAGUES.pwhl.points, false).value).toBe("16–6–2–6");
  expect(recordOf(team, LEAGUES.pwhl.points, true).value).toBe("22–8");
});
