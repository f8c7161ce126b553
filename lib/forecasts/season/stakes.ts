import { roundTo } from "#lib/stats/round-to.ts";
import { RUNS } from "./draws.ts";
import type { Stakes } from "./odds.ts";

/** How often a side got through in the runs where the home side lost, and in those where it won. */
function byResult(homeWon: Uint8Array, through: Uint8Array): [number, number] {
  let [wins, all, afterWins] = [0, 0, 0];
  for (let run = 0; run < RUNS; run++) {
    wins += homeWon[run];
    all += through[run];
    afterWins += homeWon[run] & through[run];
  }
  return [roundTo((all - afterWins) / (RUNS - wins || 1), 4), roundTo(afterWins / (wins || 1), 4)];
}

/**
 * Splits the runs by a game's result. Each list has 1 or 0 for each run. A win counts both for its points and
 * for what it shows of the team.
 */
export function stakesOf(gameId: number, homeWon: Uint8Array, home: Uint8Array, away: Uint8Array): Stakes {
  const [homeIfLoss, homeIfWin] = byResult(homeWon, home);
  const [awayIfWin, awayIfLoss] = byResult(homeWon, away);
  // Where a game hardly matters, sampling noise can make a win look the worse result.
  const side = (ifWin: number, ifLoss: number) => ({
    ifWin: Math.max(ifWin, ifLoss),
    ifLoss: Math.min(ifWin, ifLoss),
  });
  return { gameId, home: side(homeIfWin, homeIfLoss), away: side(awayIfWin, awayIfLoss) };
}
