import { type Game, type Manpower, PERIOD_SECONDS } from "#lib/hockey/game.ts";

/** All that win probability knows about a moment. Lead and edge are the home side's. */
export interface GameState {
  second: number;
  lead: number;
  /** 1 with more skaters, −1 with fewer, leaving aside an extra attacker. */
  edge: number;
  /** The side that is behind has emptied its net in the third period. */
  pulled: boolean;
}

export const OPENING: GameState = { second: 0, lead: 0, edge: 0, pulled: false };

/** A net emptied at any other time means a delayed penalty, and so reads as a power play. */
export function stateAt(second: number, lead: number, manpower: Manpower): GameState {
  const trailersNetEmpty = lead < 0 ? !manpower.homeGoalieIn : lead > 0 && !manpower.awayGoalieIn;
  const pulled = trailersNetEmpty && second > 2 * PERIOD_SECONDS;
  const edge = Math.sign(manpower.homeSkaters - manpower.awaySkaters + (pulled ? Math.sign(lead) : 0));
  return { second, lead, edge, pulled };
}

/** After a goal by the home side (`scorer` 1) or the visitors (−1), which ends the scorer's power play. */
export function afterGoal({ second, lead, edge }: GameState, scorer: number): GameState {
  return { second, lead: lead + scorer, edge: edge === scorer ? 0 : edge, pulled: false };
}

/** The opening state and every change to it, as each became known from the play-by-play. */
export function statesOf(game: Game): GameState[] {
  const states: GameState[] = [OPENING];
  for (const event of game.events) {
    const last = states[states.length - 1];
    // Only a faceoff can say more about the second of a change: other events there show what came before.
    const stale = event.second === last.second && event.type !== "faceoff";
    if (event.type !== "goal" && (stale || event.x === null)) continue;
    const seen = stateAt(event.second, last.lead, event);
    const state = event.type === "goal" ? afterGoal(seen, event.side === "home" ? 1 : -1) : seen;
    if (state.lead === last.lead && state.edge === last.edge && state.pulled === last.pulled) continue;
    if (state.second === last.second && states.length > 1) states.pop();
    states.push(state);
  }
  return states;
}
