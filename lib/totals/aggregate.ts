import { SIDES } from "#lib/hockey/game.ts";
import type { League } from "#lib/hockey/league.ts";
import type { Stint } from "#lib/hockey/stints.ts";
import { situationOf } from "#lib/hockey/strength.ts";
import { scoredStints } from "#lib/walk/scored-stints.ts";
import type { ScoredGame } from "#lib/walk/steps.ts";
import { addEvents } from "./add-events.ts";
import { addResults } from "./add-results.ts";
import { addSpecialTeams } from "./add-special-teams.ts";
import { type Chance, chancesOf } from "./chances.ts";
import { Ledger } from "./ledger.ts";
import { fade, type ScoreVenueTable, weightsFrom } from "./score-venue.ts";
import { type Sheet, TEAM_INDEX } from "./sheet.ts";
import { type TeamStint, teamStintsOf } from "./team-stints.ts";

/** A stint is cut where the score or the period changes within it. */
function addIceTime(ledger: Ledger, stint: TeamStint & Partial<Stint>): void {
  for (let start = stint.start; start < stint.end; ) {
    const moment = ledger.moments.from(start);
    const seconds = Math.min(stint.end, moment.until) - start;
    for (const side of SIDES) {
      const home = side === "home";
      const strength = situationOf(stint, side);
      const goalie = ledger.goalie(home ? stint.homeGoalieId : stint.awayGoalieId);
      ledger.add(TEAM_INDEX[side], strength, moment, "seconds", seconds);
      ledger.add(goalie, strength, moment, "seconds", seconds);
      for (const id of (home ? stint.homeSkaterIds : stint.awaySkaterIds) ?? [])
        ledger.add(ledger.skater(id), strength, moment, "seconds", seconds);
    }
    start += seconds;
  }
}

function addAssists(ledger: Ledger, { event, eventIndex, strength }: Chance): void {
  const moment = ledger.moments.ofEvents[eventIndex];
  ledger.add(ledger.skater(event.assistIds[0]), strength, moment, "primary_assists");
  ledger.add(ledger.skater(event.assistIds[1]), strength, moment, "secondary_assists");
}

function aggregateGame(
  scored: ScoredGame,
  league: League,
  weights: ScoreVenueTable,
  tallies: ScoreVenueTable,
): Sheet {
  const { game } = scored;
  const ledger = new Ledger(game);
  const { stints, stintOfEvent } = scoredStints(scored);
  const teamStints = game.shiftSource === "none" ? teamStintsOf(game) : stints;
  for (const stint of teamStints) addIceTime(ledger, stint);
  addEvents(ledger);
  addSpecialTeams(ledger);
  for (const chance of chancesOf(scored, ledger.moments.ofEvents, weights, tallies)) {
    const stint = stintOfEvent[chance.eventIndex];
    ledger.addChance(chance, stint < 0 ? undefined : stints[stint]);
    if (chance.event.type === "goal") addAssists(ledger, chance);
  }
  addResults(ledger, teamStints, league);
  return ledger.toSheet();
}

/** Makes a day's sheets under the score-and-venue weights of that morning, and adds its games to `tallies`. */
export function aggregateDay(
  games: readonly ScoredGame[],
  league: League,
  tallies: ScoreVenueTable,
): Sheet[] {
  const weights = weightsFrom(tallies);
  fade(tallies, games.length);
  return games.map((scored) => aggregateGame(scored, league, weights, tallies));
}
