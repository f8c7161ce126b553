import { pick } from "../shot-columns.ts";
import type { FeatureColumn, Shots } from "../shots.ts";

/** `exact` reads gaps of 0 to 4 s as recorded, which gives the result away. */
export type Clock = "merged" | "exact";

export interface TreeFeature {
  categorical: boolean;
  read(shots: Shots, rows: readonly number[]): Float32Array;
}

const CATEGORIES: readonly FeatureColumn[] = ["shotType", "priorType"];
const COLUMNS: readonly FeatureColumn[] = [
  "distance",
  "angle",
  "x",
  ...CATEGORIES,
  "ownSkaters",
  "opposingSkaters",
  "ownNetEmpty",
  "lead",
  "period",
  "isHome",
  "priorSameSide",
  "priorX",
  "priorDistance",
  "priorLateral",
  "priorTurn",
  "priorGap",
  "attemptGap",
  "faceoffGap",
  "strengthGap",
  "offWing",
  "gloveSide",
  "priorNetDistance",
  "faceoffX",
  "faceoffWon",
  "recentAttempts",
  "timeLeft",
  "isPlayoffs",
];
/** Two events stamped in the same second are taken to be this far apart. */
const SHORTEST_GAP = 0.5;

function stored(name: FeatureColumn): TreeFeature {
  return {
    categorical: CATEGORIES.includes(name),
    read: (shots, rows) => new Float32Array(pick(shots[name], rows)),
  };
}

function derived(value: (shots: Shots, row: number) => number): TreeFeature {
  const read = (shots: Shots, rows: readonly number[]) =>
    new Float32Array(rows.length).map((_, at) => value(shots, rows[at]));
  return { categorical: false, read };
}

export function treeFeatures(clock: Clock): TreeFeature[] {
  const honest = [...COLUMNS.map(stored), derived((shots, row) => Math.abs(shots.y[row]))];
  if (clock === "merged") return honest;
  const seconds = (shots: Shots, row: number) => Math.max(SHORTEST_GAP, shots.exactGap[row]);
  const puckSpeed = derived((shots, row) => shots.priorDistance[row] / seconds(shots, row));
  const turnSpeed = derived((shots, row) => shots.priorTurn[row] / seconds(shots, row));
  return [...honest, derived((shots, row) => shots.exactGap[row]), puckSpeed, turnSpeed];
}
