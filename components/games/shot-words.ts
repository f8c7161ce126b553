import { formatCount, formatNumber } from "#lib/format/format.ts";
import { type EventType, PERIOD_SECONDS, type ShotType, type Side } from "#lib/hockey/game.ts";
import type { GameShot, ShotPart } from "#lib/totals/game-shots.ts";
import { MERGED_GAP, MERGED_SECONDS } from "#lib/xg/merged-clock.ts";
import type { ShotKind } from "#lib/xg/shots.ts";

export const SIDE_COLORS: Record<Side, string> = { home: "var(--color-home)", away: "var(--color-away)" };

export const VISITORS_FIRST = ["away", "home"] as const;

export const RESULT_WORDS = { goal: "Goal", save: "Saved", miss: "Missed" };

const SHOT_WORDS: Record<ShotType, string> = {
  wrist: "Wrist shot",
  snap: "Snap shot",
  slap: "Slap shot",
  backhand: "Backhand",
  tip: "Tip",
  deflection: "Deflection",
  wraparound: "Wraparound",
  poke: "Poke",
  bat: "Batted puck",
  other: "Shot",
};

const PRIOR_WORDS: Partial<Record<EventType, string>> = {
  faceoff: "a faceoff",
  hit: "a hit",
  giveaway: "a giveaway",
  takeaway: "a takeaway",
  block: "a block",
  miss: "a miss",
  shot: "a save",
};

/** Why a shot that the model does not value has the value it does. */
export const UNMODELLED: Record<Exclude<ShotKind, "modelled">, string> = {
  empty_net: "The net was empty, so only the place counts. It is left out of who deserved to win.",
  penalty_shot: "Every penalty shot is given the same value, whoever takes it.",
  imputed: "The feed gave too little to value this shot, so it has a typical shot's value.",
};

/** `12:03, 2nd period`. */
export function whenTaken({ period, second }: Pick<GameShot, "period" | "second">): string {
  const overtime = period === 4 ? "overtime" : `overtime ${period - 3}`;
  const name = ["1st period", "2nd period", "3rd period"][period - 1] ?? overtime;
  return `${formatNumber((second - (period - 1) * PERIOD_SECONDS) / 60, "clock")}, ${name}`;
}

export function shooterOf({ shooter }: GameShot): string {
  return shooter ?? "Unknown shooter";
}

function placeOf({ distance, angle }: GameShot): string {
  const degrees = Math.round(((angle ?? 0) * 180) / Math.PI);
  const direction =
    degrees > 90 ? "behind the goal line" : degrees < 5 ? "straight on" : `${degrees}° off centre`;
  return `${formatCount(Math.round(distance ?? 0), "foot", "feet")} out, ${direction}`;
}

function contextOf({ type, skaters, lead, prior, priorGap }: GameShot): string {
  const event = prior && PRIOR_WORDS[prior];
  const gap = priorGap === MERGED_GAP ? `within ${MERGED_SECONDS} s of` : `${priorGap}+ s after`;
  const score = lead === 0 ? "score tied" : `${lead > 0 ? "up" : "down"} ${Math.abs(lead)}`;
  return [
    `${SHOT_WORDS[type]} at ${skaters.join(" on ")}`,
    score,
    event && priorGap !== null && `${gap} ${event}`,
  ]
    .filter(Boolean)
    .join(", ");
}

export function describeParts(shot: GameShot): Record<ShotPart, { label: string; detail: string }> {
  return {
    geometry: { label: "Location", detail: placeOf(shot) },
    context: { label: "Situation", detail: contextOf(shot) },
    environment: { label: "League", detail: "How freely the league was scoring" },
    shooter: { label: "Shooter", detail: `${shooterOf(shot)}'s finishing` },
    goalie: { label: "Goalie", detail: `${shot.goalie ?? "The goalie"}'s saving` },
  };
}
