import { ROLES, type Role } from "./settings.ts";
import { type FilterState, type PlayerTalent, ROLE_SIGN } from "./state.ts";

const DAYS_PER_MONTH = 365.25 / 12;

/** The key of `PlayerTalent.chances` for a date. */
export function monthOf(date: string): number {
  return (Number(date.slice(0, 4)) - 1970) * 12 + Number(date.slice(5, 7)) - 1;
}

export function centringMonths(windowDays: number): number {
  return Math.round(windowDays / DAYS_PER_MONTH);
}

/** The window ends at the last game played, not at the new season's first, so a missing season cannot empty it. */
function forgetOldChances(players: PlayerTalent[], windowDays: number): void {
  const months = new Set(players.flatMap((player) => Object.keys(player.chances).map(Number)));
  const firstKept = Math.max(...months) - centringMonths(windowDays) + 1;
  for (const player of players) {
    player.chances = Object.fromEntries(
      Object.entries(player.chances).filter(([month]) => Number(month) >= firstKept),
    );
  }
}

/** log(Σ chances · exp(±μ) / Σ chances): what these players add to the league's log odds of scoring. */
function netEffect(players: PlayerTalent[], sign: number): number {
  let chances = 0;
  let odds = 0;
  for (const player of players) {
    for (const weight of Object.values(player.chances)) {
      chances += weight;
      odds += weight * Math.exp(sign * player.mean);
    }
  }
  return chances > 0 ? Math.log(odds / chances) : 0;
}

/**
 * Makes the active shooters, and the active goalies, net to zero, and returns what each role gave up to the
 * environment. Idle players move too, so E + μ_shooter − μ_goalie is unchanged for every pair.
 */
export function centre(state: FilterState, windowDays: number): Record<Role, number> {
  const moved = { shooter: 0, goalie: 0 };
  for (const role of ROLES) {
    const players = Object.values(state.players[role]);
    forgetOldChances(players, windowDays);
    moved[role] = netEffect(players, ROLE_SIGN[role]);
    for (const player of players) player.mean -= ROLE_SIGN[role] * moved[role];
    state.environment.mean += moved[role];
  }
  return moved;
}
