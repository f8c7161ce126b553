// What is certain, whatever the games to come.

import { OUTCOME } from "#lib/hockey/standings/outcomes.ts";
import type { Ranking } from "#lib/hockey/standings/ranking.ts";
import type { Seeding } from "#lib/hockey/standings/seeding.ts";

/**
 * By team: true if it has clinched a playoff place, false if it is out, and otherwise null. A team has clinched if it
 * is in though it loses every game and all the others win theirs, and is out in the reverse case. Rivals who meet
 * cannot both win, so this can be a few days later than the league in saying so, but is never wrong.
 */
export function playoffCertainties(ranking: Ranking, seeding: Seeding, gamesLeft: readonly number[]) {
  const { playedKeys, homeKeys, order } = ranking;
  const after = (outcome: number) =>
    gamesLeft.map((games, team) => playedKeys[team] + games * homeKeys[outcome]);
  const [best, worst] = [after(OUTCOME.home.regulation), after(OUTCOME.away.regulation)];
  const isOver = gamesLeft.every((games) => games === 0);

  /** `tieBreak` decides for or against the team where the counts leave it level. */
  function qualifies(team: number, own: number[], others: number[], tieBreak: number) {
    const keyOf = (each: number) => (each === team ? own[team] + (isOver ? 0 : tieBreak) : others[each]);
    return seeding.seed(order.toSorted((a, b) => keyOf(b) - keyOf(a))).includes(team);
  }
  return gamesLeft.map((_, team) =>
    qualifies(team, worst, best, -0.5) ? true : qualifies(team, best, worst, 0.5) ? null : false,
  );
}
