import { EVENT_TYPES, type EventType } from "#lib/hockey/game.ts";
import { RINK } from "#lib/hockey/rink.ts";
import { MERGED_GAP } from "../merged-clock.ts";
import type { Shots } from "../shots.ts";
import { DISTANCE, gapAxis } from "./axes.ts";
import { type Axis, blockOf, curves, everyShot, flags, type Grouping } from "./curves.ts";
import { typeLevels } from "./shot-type-blocks.ts";

const PLAYS: readonly EventType[] = ["faceoff", "hit", "giveaway", "takeaway", "block", "miss", "shot"];
const PLAY_OF_TYPE = EVENT_TYPES.map((type) => PLAYS.indexOf(type));
const WORDS: Partial<Record<EventType, string>> = {
  faceoff: "faceoff win",
  block: "blocked shot",
  miss: "missed shot",
  shot: "saved shot",
};

export function wordFor(type: EventType): string {
  return WORDS[type] ?? type;
}

/** Two levels per kind of play: the other side's, then the shooter's side's. */
function playLevels(prefix: string, label: string): Grouping["levels"] {
  return PLAYS.flatMap((type) => [
    { name: `${prefix}_their_${type}`, label: `${label} their ${wordFor(type)}` },
    { name: `${prefix}_own_${type}`, label: `${label} own ${wordFor(type)}` },
  ]);
}

function playLevel(type: number, sameSide: number): number {
  return type >= 0 ? 2 * PLAY_OF_TYPE[type] + sameSide : -1;
}

const PRIOR_PLAY: Grouping = {
  levels: playLevels("after", "After"),
  levelOf: (shots, row) => playLevel(shots.priorType[row], shots.priorSameSide[row]),
};

const QUICK_PLAY: Grouping = {
  levels: playLevels("soon_after", "Within 4 s of"),
  levelOf: (shots, row) => (shots.priorGap[row] === MERGED_GAP ? PRIOR_PLAY.levelOf(shots, row) : -1),
};

const SHOOTERS_PLAY: Grouping = {
  levels: PLAYS.map((type) => ({
    name: `soon_shooters_${type}`,
    label: `Within 4 s of the shooter's ${wordFor(type)}`,
  })),
  levelOf: (shots, row) =>
    shots.priorByShooter[row] && shots.priorGap[row] === MERGED_GAP ? PLAY_OF_TYPE[shots.priorType[row]] : -1,
};

const PRIOR_X: Axis = {
  name: "x",
  knots: [-90, -25, 25, 60, 90],
  describe: (x) => `at x = ${x} ft`,
  read: (shots, row) => shots.priorX[row],
};

export const priorEvent = blockOf("Previous event", [
  {
    terms: [
      { name: "prior_gap", label: "Time since it", unit: "log seconds" },
      { name: "prior_distance", label: "Distance from it", unit: "100 ft" },
    ],
    write(shots, row, first, put) {
      put(first, Math.log(shots.priorGap[row] / 12));
      put(first + 1, shots.priorDistance[row] / 100);
    },
  },
  flags(PRIOR_PLAY),
  curves(
    PRIOR_PLAY,
    gapAxis([5, 8, 17, 55], (shots, row) => shots.priorGap[row]),
  ),
  curves(QUICK_PLAY, PRIOR_X),
]);

export const quickPlay = blockOf("Quick shots", [flags(QUICK_PLAY), flags(SHOOTERS_PLAY)]);

/** Gaps in this band, 8 to 11 s, are the longest that count as a rush. */
const RUSH_GAP = 8;

function isRush(shots: Shots, row: number): boolean {
  return shots.priorX[row] < RINK.blueLine && shots.priorGap[row] <= RUSH_GAP;
}

const ENTRY: Grouping = {
  levels: [
    { name: "slow_entry", label: "Last event outside the zone, 12 s or more before" },
    { name: "rush", label: "On the rush" },
  ],
  levelOf: (shots, row) => (shots.priorX[row] < RINK.blueLine ? Number(isRush(shots, row)) : -1),
};

export const rush = blockOf("Rushes and faceoff plays", [
  curves(ENTRY, DISTANCE),
  flags({
    levels: typeLevels("rush", "On the rush: "),
    levelOf: (shots, row) => (isRush(shots, row) ? shots.shotType[row] : -1),
  }),
  curves(
    {
      levels: [{ name: "faceoff_play", label: "Soon after an attacking-zone faceoff" }],
      levelOf: (shots, row) =>
        shots.faceoffGap[row] <= RUSH_GAP && shots.faceoffX[row] > RINK.blueLine ? 0 : -1,
    },
    DISTANCE,
  ),
]);

const EARLIER_GAP = gapAxis([5, 12, 40], (shots, row) => shots.earlierGap[row]);

export const buildUp = blockOf("Pace of the build-up", [
  curves(everyShot("earlier", "Event before last"), EARLIER_GAP),
  curves(
    everyShot("counter", "Their last attempt"),
    gapAxis([5, 8, 17, 30, 100], (shots, row) => shots.counterGap[row]),
  ),
]);

export const earlierEvent = blockOf("Event before last", [
  curves(
    {
      levels: playLevels("earlier", "Event before last,"),
      levelOf: (shots, row) => playLevel(shots.earlierType[row], shots.earlierSameSide[row]),
    },
    EARLIER_GAP,
  ),
]);
