import type { ScoreLine } from "#lib/forecasts/game-now.ts";
import { formatCount, formatNumber, formatOrdinal } from "#lib/format/format.ts";
import { otherSide, type Side } from "#lib/hockey/game.ts";
import type { GameClock } from "#lib/hockey/game-reading.ts";

/** Longer than a round of requests takes on the busiest night. */
const QUIET_MS = 60_000;

const PHASE_WORDS = {
  playing: "In progress",
  intermission: "Intermission",
  shootout: "Shootout",
  over: "Game over",
  final: "Final",
};

/** `7:12 left in the 1st`. */
export function clockWords({ phase, time }: GameClock): string {
  if (!time) return PHASE_WORDS[phase];
  const { period, secondsLeft } = time;
  const overtime = period === 4 ? "overtime" : `overtime ${period - 3}`;
  const name = period > 3 ? overtime : `the ${formatOrdinal(period)}`;
  return phase === "intermission"
    ? `End of ${name}`
    : `${formatNumber(secondsLeft / 60, "clock")} left in ${name}`;
}

/** The leader first, or else the visitors. */
export function scoreWords({ teams, score }: ScoreLine): string {
  const first: Side = score.home > score.away ? "home" : "away";
  return [first, otherSide(first)].map((side) => `${teams[side].name}\u00a0${score[side]}`).join(", ");
}

/** `3 minutes`, once the feed has been quiet for long enough to say so. */
export function silenceOf({ clock, heardAt }: ScoreLine, now: number): string | null {
  if (clock.phase === "final" || now - heardAt < QUIET_MS) return null;
  const minutes = Math.floor((now - heardAt) / 60_000);
  return minutes < 120 ? formatCount(minutes, "minute") : formatCount(Math.floor(minutes / 60), "hour");
}
