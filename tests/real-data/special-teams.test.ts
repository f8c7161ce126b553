import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseHockeyTechGame } from "#lib/feeds/hockeytech/game.ts";
import { parseHockeyTechSummary } from "#lib/feeds/hockeytech/summary.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { addSpecialTeams } from "#lib/totals/add-special-teams.ts";
import { Ledger } from "#lib/totals/ledger.ts";
import { describeRealData, REAL_DATA, realJson } from "#tests/support/real-data.ts";
import { linesIn } from "#tests/totals/support.ts";

describeRealData("power plays", () => {
  test("are counted as in the PWHL's own game summaries", () => {
    const root = join(REAL_DATA, "archive/pwhl");
    const files = readdirSync(root, { recursive: true }).filter((name) => name.includes(".summary."));
    const read = (name) => realJson(`archive/pwhl/${name.replace(".json.gz", "")}`);
    const sides = files.flatMap((name) => {
      const summary = read(name);
      const plays = read(name.replace("summary", "pbp"));
      const ledger = new Ledger(parseHockeyTechGame(plays, parseHockeyTechSummary(LEAGUES.pwhl, summary)));
      addSpecialTeams(ledger);
      const teams = linesIn(ledger.toSheet(), "teams", { strength: "pp" });
      return [summary.homeTeam, summary.visitingTeam].map(({ stats }, team) => ({
        chances: teams[team].pp_chances - stats.powerPlayOpportunities,
        goals: teams[team].pp_goals - stats.powerPlayGoals,
      }));
    });
    const exact = (key) => sides.filter((gaps) => gaps[key] === 0).length / sides.length;
    expect(exact("chances")).toBeGreaterThan(0.95);
    expect(exact("goals")).toBeGreaterThan(0.99);
  });
});
