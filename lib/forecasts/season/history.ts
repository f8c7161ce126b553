import { sum } from "d3-array";
import type { DayOdds, TeamOdds } from "./odds.ts";

/** A season's days, from the one before opening night. */
export type OddsHistory = readonly Pick<DayOdds, "date" | "teams">[];

/** The first day by which this share of the regular season had been played, if it has been. */
export function dayAtShare(history: OddsHistory, share: number) {
  return history.find(
    ({ teams }) => sum(teams, ({ gp }) => gp) >= share * sum(teams, ({ gp, gamesLeft }) => gp + gamesLeft),
  );
}

export function oddsOf(day: OddsHistory[number] | undefined, teamId: number): TeamOdds | undefined {
  return day?.teams.find((team) => team.teamId === teamId);
}
