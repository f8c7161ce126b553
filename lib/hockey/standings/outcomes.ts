import type { GameResult } from "../fixture.ts";
import type { Side } from "../game.ts";
import type { League } from "../league.ts";

/** How a game ended, as a number that fits a typed array. After a `forfeit` the loser has no point. */
export const OUTCOME = {
  unplayed: 0,
  home: { regulation: 1, overtime: 2, shootout: 3, forfeit: 4 },
  away: { regulation: 5, overtime: 6, shootout: 7, forfeit: 8 },
} as const;

export function outcomeOf(result: GameResult | null): number {
  if (!result) return OUTCOME.unplayed;
  const winner = result.homeScore > result.awayScore ? "home" : "away";
  return OUTCOME[winner][result.pointForfeited ? "forfeit" : result.ending];
}

export const RECORD_COUNTS = [
  "gp",
  "points",
  "wins",
  "regulationWins",
  "regulationAndOvertimeWins",
  "losses",
  "otLosses",
] as const;
export type TeamRecord = Record<(typeof RECORD_COUNTS)[number], number>;

/** What each outcome, by its number, adds to one side's record. */
export function recordsByOutcome(points: League["points"], side: Side): TeamRecord[] {
  return Array.from({ length: OUTCOME.away.forfeit + 1 }, (_, outcome) => {
    const played = outcome !== OUTCOME.unplayed;
    const winner = outcome < OUTCOME.away.regulation ? "home" : "away";
    const { regulation, shootout, forfeit } = OUTCOME[winner];
    const won = played && winner === side;
    const pointInDefeat = played && !won && outcome !== regulation && outcome !== forfeit;
    const forWin = outcome === regulation ? points.regulationWin : points.extraTimeWin;
    return {
      gp: Number(played),
      points: won ? forWin : pointInDefeat ? points.extraTimeLoss : 0,
      wins: Number(won),
      regulationWins: Number(won && outcome === regulation),
      regulationAndOvertimeWins: Number(won && outcome !== shootout),
      losses: Number(played && !won && !pointInDefeat),
      otLosses: Number(pointInDefeat),
    };
  });
}
