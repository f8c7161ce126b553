import { SIDES } from "#lib/hockey/game.ts";
import type { League } from "#lib/hockey/league.ts";
import { type Stint, stintIndexOfEvents, stintsOf } from "#lib/hockey/stints.ts";
import { situationOf } from "#lib/hockey/strength.ts";
import type { ScoredGame } from "#lib/walk/steps.ts";
import { addChance } from "./add-chances.ts";
import { addEvents } from "./add-events.ts";
import { addResults } from "./add-results.ts";
import { addSpecialTeams } from "./add-special-teams.ts";
import { forEachChance } from "./chances.ts";
import { emptyTotals, type GameTotals, TEAM_INDEX } from "./ledger.ts";
import { fade, type ScoreVenueTable, weightsFrom } from "./score-venue.ts";
import { SUBJECTS } from "./subject.ts";
import { type TeamStint, teamStintsOf } from "./team-stints.ts";

function addIceTime(
  { skaters, goalies, teams }: GameTotals,
  teamStints: readonly (TeamStint & Partial<Stint>)[],
): void {
  const { values, layout } = skaters;
  for (const stint of teamStints) {
    const seconds = stint.end - stint.start;
    for (const side of SIDES) {
      const home = side === "home";
      const strength = situationOf(stint, side);
      teams.add(TEAM_INDEX[side], strength, "seconds", seconds);
      goalies.add(
        goalies.indexOf(home ? stint.homeGoalieId : stint.awayGoalieId),
        strength,
        "seconds",
        seconds,
      );
      for (const id of (home ? stint.homeSkaterIds : stint.awaySkaterIds) ?? []) {
        values[skaters.start(skaters.indexOf(id), strength) + layout.at.seconds] += seconds;
      }
    }
  }
}

function aggregateGame(
  scored: ScoredGame,
  league: League,
  weights: ScoreVenueTable,
  tallies: ScoreVenueTable,
) {
  const { game } = scored;
  const totals = emptyTotals(game);
  const { stints } = stintsOf(game);
  const stintOfEvent = stintIndexOfEvents(game, stints);
  const teamStints = game.shiftSource === "none" ? teamStintsOf(game) : stints;
  addIceTime(totals, teamStints);
  addEvents(totals);
  addSpecialTeams(totals);
  forEachChance(scored, weights, tallies, (chance) => {
    const stint = stintOfEvent[chance.eventIndex];
    addChance(totals, chance, stint < 0 ? undefined : stints[stint]);
  });
  for (const subject of SUBJECTS) totals[subject].widen();
  addResults(totals, teamStints, league);
  return totals;
}

/** Sums a day's games under the score-and-venue weights of that morning, and adds them to `tallies`. */
export function aggregateDay(
  games: readonly ScoredGame[],
  league: League,
  tallies: ScoreVenueTable,
): GameTotals[] {
  const weights = weightsFrom(tallies);
  fade(tallies, games.length);
  return games.map((scored) => aggregateGame(scored, league, weights, tallies));
}
