// How many players a side has on the ice, second by second.
import { type Game, type Manpower, MOST_PLAYERS, type Shift, type Side } from "./game.ts";
import { playersByPenalties } from "./penalty-box.ts";
import { heedWitnesses, showsManpower, witnessesOf } from "./witnesses.ts";

export function shiftsOf({ roster, shifts }: Game, side: Side, role: "skater" | "goalie"): Shift[] {
  const spots = roster.filter(
    (spot) => spot.side === side && (spot.position === "G") === (role === "goalie"),
  );
  const ids = new Set(spots.map((spot) => spot.playerId));
  return shifts.filter((shift) => ids.has(shift.playerId));
}

/** How many of the shifts cover each second. */
export function headCount(shifts: readonly Shift[], seconds: number): Int16Array {
  const count = new Int16Array(seconds);
  for (const { start, end } of shifts) {
    if (start < seconds) count[start]++;
    if (end < seconds) count[end]--;
  }
  for (let second = 1; second < seconds; second++) count[second] += count[second - 1];
  return count;
}

function playersOf(on: Manpower, side: Side): number {
  return side === "home"
    ? on.homeSkaters + Number(on.homeGoalieIn)
    : on.awaySkaters + Number(on.awayGoalieIn);
}

/**
 * Each side's strength, goalie or extra attacker included. The events decide it, and the penalty clocks say
 * when it changed between them. The chart only times a change that the penalties do not explain.
 */
export function playersAllowed(game: Game): Record<Side, Uint8Array> {
  const byPenalties = playersByPenalties(game);
  const allowed = (side: Side) => {
    let skaters: Int16Array | undefined;
    const witnesses = witnessesOf(game, (event) => (showsManpower(event) ? playersOf(event, side) : null));
    return heedWitnesses(game, byPenalties[side], witnesses, (second, players) => {
      skaters ??= headCount(shiftsOf(game, side, "skater"), game.seconds);
      return Math.abs(Math.min(MOST_PLAYERS, skaters[second] + 1) - players);
    });
  };
  return { home: allowed("home"), away: allowed("away") };
}
