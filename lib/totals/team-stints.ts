import {
  type Game,
  type GameEvent,
  type Manpower,
  MINOR_SECONDS,
  otherSide,
  playerCounts,
  type Side,
  sameManpower,
} from "#lib/hockey/game.ts";
import type { Stint } from "#lib/hockey/stints.ts";

/** A stint without its skaters: play at one strength, with one goalie in each net. */
export type TeamStint = Pick<Stint, keyof Manpower | "start" | "end" | "homeGoalieId" | "awayGoalieId">;

/** When the manpower changed between two events: as a penalty ran out if one did, or else at a faceoff, or halfway. */
function changeTime(before: GameEvent, after: GameEvent, expiries: number[]): number {
  const [homeBefore, awayBefore] = playerCounts(before);
  const [homeAfter, awayAfter] = playerCounts(after);
  const expiry =
    homeBefore !== homeAfter || awayBefore !== awayAfter
      ? expiries.find((second) => second >= before.second && second <= after.second)
      : undefined;
  return expiry ?? (after.type === "faceoff" ? after.second : Math.round((before.second + after.second) / 2));
}

/** Who was in `side`'s net when, read from the shots faced. A goalie beaten last is pulled at that goal. */
function goalieFinder(game: Game, side: Side): { changes: number[]; at(second: number): number | null } {
  const turns: { from: number; goalieId: number }[] = [];
  let last: GameEvent | undefined;
  for (const event of game.events) {
    if (event.goalieId === null || event.side !== otherSide(side)) continue;
    if (event.goalieId !== last?.goalieId) {
      const halfway = last ? Math.floor((last.second + event.second) / 2) : 0;
      turns.push({ from: last?.type === "goal" ? last.second : halfway, goalieId: event.goalieId });
    }
    last = event;
  }
  return {
    changes: turns.map(({ from }) => from),
    at: (second) => turns.findLast(({ from }) => from <= second)?.goalieId ?? null,
  };
}

/** Cuts a game that has no shifts into team stints, from the manpower on its events. */
export function teamStintsOf(game: Game): TeamStint[] {
  const events = game.events.filter(
    ({ type, penaltyShot }) => !penaltyShot && type !== "period_start" && type !== "period_end",
  );
  const expiries = events.flatMap(({ type, second, penaltyMinutes }) =>
    type === "penalty" ? [second + 60 * penaltyMinutes, second + MINOR_SECONDS] : [],
  );
  const home = goalieFinder(game, "home");
  const away = goalieFinder(game, "away");
  const goalieChanges = [...home.changes, ...away.changes].sort((a, b) => a - b);
  const stints: TeamStint[] = [];
  let start = 0;

  function close(end: number, { homeSkaters, awaySkaters, homeGoalieIn, awayGoalieIn }: Manpower): void {
    for (const cut of [...goalieChanges.filter((second) => second < end), end]) {
      if (cut <= start) continue;
      const homeGoalieId = homeGoalieIn ? home.at(start) : null;
      const awayGoalieId = awayGoalieIn ? away.at(start) : null;
      stints.push({
        start,
        end: cut,
        homeSkaters,
        awaySkaters,
        homeGoalieIn,
        awayGoalieIn,
        homeGoalieId,
        awayGoalieId,
      });
      start = cut;
    }
  }

  events.forEach((event, index) => {
    const next = events[index + 1];
    if (!next) close(game.seconds, event);
    else if (!sameManpower(event, next)) close(changeTime(event, next, expiries), event);
  });
  return stints;
}
