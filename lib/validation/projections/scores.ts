// How projections did: their error against Marcel's, and how often their ranges held.
import { groups, sum } from "d3-array";
import { clusterBootstrap } from "#lib/stats/cluster-bootstrap.ts";
import type { Estimate } from "#lib/stats/estimate.ts";
import { seededRandom } from "#lib/stats/random.ts";
import type { Case, StatId } from "./cases.ts";

/** A rate is judged only for a player who went on to play this share of the games. */
const REGULAR_SHARE = 0.25;
export const FEWEST_PLAYERS = 15;

const isGoalie = ({ projection }: Case) => projection.position === "G";
const isSkater = (one: Case) => !isGoalie(one);
const isRegular = ({ actual, projection }: Case) =>
  actual.games >= Math.max(REGULAR_SHARE * projection.teamGames, 1);
const aged = (from: number, to: number) => (one: Case) =>
  isSkater(one) && one.projection.age !== null && one.projection.age >= from && one.projection.age <= to;
const pointsRate = ({ projection }: Case) => (projection.points ?? 0) / projection.games;

/** Kinds of skater. All but the last are known when the projection is made. */
export const SLICES = {
  forwards: { label: "Forwards", has: (one: Case) => isSkater(one) && one.projection.position !== "D" },
  defence: { label: "Defence", has: (one: Case) => one.projection.position === "D" },
  young: { label: "Aged 23 or under", has: aged(0, 23) },
  prime: { label: "Aged 24 to 30", has: aged(24, 30) },
  old: { label: "Aged 31 or over", has: aged(31, 99) },
  scorers: { label: "Projected 0.7+ points a game", has: (one: Case) => pointsRate(one) >= 0.7 },
  unproven: { label: "Under 30 past games", has: (one: Case) => isSkater(one) && one.pastGames < 30 },
  moved: { label: "Changed teams", has: (one: Case) => isSkater(one) && one.changedTeam },
};
export type SliceId = keyof typeof SLICES;

/** Our miss and Marcel's; null where the case does not count. */
type Misses = (one: Case) => [ours: number, marcel: number] | null;

function rateMisses(stat: StatId, counts: (one: Case) => boolean): Misses {
  return (one) => {
    const { projection, marcel, actual } = one;
    const [projected, games] = [projection[stat], stat === "minutes" ? actual.timedGames : actual.games];
    if (!counts(one) || !isRegular(one) || projected === null || games === 0) return null;
    return [projected / projection.games - actual[stat] / games, marcel[stat] - actual[stat] / games];
  };
}

function shareMisses(counts: (one: Case) => boolean): Misses {
  return (one) => {
    const { projection, marcel, actual } = one;
    const share = actual.games / projection.teamGames;
    return counts(one) ? [projection.games / projection.teamGames - share, marcel.share - share] : null;
  };
}

export const MEASURES = {
  points: { label: "Points a game", misses: rateMisses("points", isSkater) },
  goals: { label: "Goals a game", misses: rateMisses("goals", isSkater) },
  assists: { label: "Assists a game", misses: rateMisses("assists", isSkater) },
  minutes: { label: "Minutes a game", misses: rateMisses("minutes", isSkater) },
  war: { label: "Skaters' WAR a game", misses: rateMisses("war", isSkater) },
  goalieWar: { label: "Goalies' WAR a game", misses: rateMisses("war", isGoalie) },
  share: { label: "Skaters' games played", misses: shareMisses(isSkater) },
  goalieShare: { label: "Goalies' games played", misses: shareMisses(isGoalie) },
};
export type MeasureId = keyof typeof MEASURES;

export interface Accuracy {
  players: number;
  /** Root mean squared errors. */
  ours: number;
  marcel: number;
  /** Our mean miss: above zero is too hopeful. */
  bias: number;
  /** The share of Marcel's error that ours saves, with an interval from resampling players. */
  saving: Estimate;
}

export function accuracyOf(cases: readonly Case[], measure: MeasureId): Accuracy | null {
  const missed = cases.flatMap((one) => {
    const misses = MEASURES[measure].misses(one);
    return misses ? { playerId: one.projection.playerId, misses } : [];
  });
  const squares = (some: typeof missed) => [0, 1].map((at) => sum(some, ({ misses }) => misses[at] ** 2));
  const [ours, marcel] = squares(missed).map((total) => Math.sqrt(total / missed.length));
  if (missed.length < FEWEST_PLAYERS || marcel === 0) return null;
  const [saving] = clusterBootstrap(
    groups(missed, ({ playerId }) => playerId).map(([, own]) => squares(own)),
    ([own, baseline]) => [1 - Math.sqrt(own / baseline)],
    seededRandom(1),
  );
  return {
    players: missed.length,
    ours,
    marcel,
    bias: sum(missed, ({ misses }) => misses[0]) / missed.length,
    saving,
  };
}

export const RANGES = {
  points: { label: "Points", stat: "points", has: isSkater },
  goals: { label: "Goals", stat: "goals", has: isSkater },
  assists: { label: "Assists", stat: "assists", has: isSkater },
  war: { label: "Skaters' WAR", stat: "war", has: isSkater },
  goalieWar: { label: "Goalies' WAR", stat: "war", has: isGoalie },
} as const;
export type RangeId = keyof typeof RANGES;

/** Counts of players by where their total fell. */
export interface Coverage {
  players: number;
  below: number;
  above: number;
}

export const heldShare = ({ players, below, above }: Coverage) => 1 - (below + above) / players;

export function coverageOf(cases: readonly Case[], range: RangeId): Coverage | null {
  const { stat, has } = RANGES[range];
  const own = cases.filter(has);
  if (own.length < FEWEST_PLAYERS) return null;
  return {
    players: own.length,
    below: own.filter(({ actual, projection }) => actual[stat] < (projection[`${stat}Low`] ?? 0)).length,
    above: own.filter(({ actual, projection }) => actual[stat] > (projection[`${stat}High`] ?? 0)).length,
  };
}
