import { angleToNet, distanceToNet, RINK } from "#lib/hockey/rink.ts";
import type { Random } from "#lib/stats/random.ts";
import { between, byOdds, normal, type Odds } from "./draws.ts";

/** Feet, attacking x = 89. */
export interface Spot {
  x: number;
  y: number;
}

export type Buildup = "cycle" | "rush" | "rebound";

/** The feed's names for shot types, and what each adds to the log odds of a goal. */
const TYPE_EFFECTS = {
  wrist: 0,
  snap: 0.25,
  slap: 0.3,
  backhand: -0.25,
  "tip-in": -0.45,
  deflected: -0.3,
  "wrap-around": -0.4,
  poke: -0.1,
  bat: 0,
};
export type FeedShotType = keyof typeof TYPE_EFFECTS;

const odds = (shares: Partial<Record<FeedShotType, number>>) =>
  Object.entries(shares) as [FeedShotType, number][];
const TYPES_WITHIN: [feet: number, Odds<FeedShotType>][] = [
  [10, odds({ wrist: 40, backhand: 21, "tip-in": 21, deflected: 6, snap: 6, poke: 3, bat: 1 })],
  [20, odds({ wrist: 46, "tip-in": 19, backhand: 15, snap: 12, deflected: 5, slap: 2, bat: 1 })],
  [30, odds({ wrist: 57, snap: 22, "tip-in": 8, backhand: 6, slap: 5, deflected: 2 })],
  [40, odds({ wrist: 59, snap: 24, slap: 15, backhand: 2 })],
];
const TYPES_FROM_AFAR = odds({ wrist: 59, slap: 25, snap: 15, backhand: 1 });

/** The nearest whole-foot spot inside the boards. */
export function onIce(x: number, y: number): Spot {
  const [endX, sideY] = [RINK.halfLength - 2, RINK.halfWidth - 1.5];
  const along = Math.min(Math.abs(x), endX);
  const intoCorner = Math.max(0, along - (endX - RINK.cornerRadius));
  const widest = sideY - RINK.cornerRadius + Math.sqrt(RINK.cornerRadius ** 2 - intoCorner ** 2);
  return { x: Math.round(Math.sign(x) * along), y: Math.round(Math.sign(y) * Math.min(Math.abs(y), widest)) };
}

function fromNet(distance: number, angle: number): Spot {
  return onIce(RINK.goalLine - distance * Math.cos(angle), distance * Math.sin(angle));
}

export function netFront(random: Random): Spot {
  return fromNet(4.5 + 8.5 * Math.abs(normal(random)), 0.68 * normal(random));
}

export function farOut(random: Random): Spot {
  return onIce(RINK.blueLine - 95 * random() ** 1.6, between(random, -38, 38));
}

/** Where a shot comes from: the crease, the slot and circles, the points, or outside the zone. */
export function shotSpot(random: Random, buildup: Buildup, byDefence: boolean): Spot {
  const roll = random();
  if (buildup === "rebound" && roll < 0.8) return netFront(random);
  if (roll > 0.965) return farOut(random);
  if (roll < (byDefence ? 0.74 : 0.08)) return onIce(28 + 13 * Math.abs(normal(random)), 22 * normal(random));
  if (!byDefence && roll < 0.34) return netFront(random);
  const wing = random() < 0.5 ? -1 : 1;
  return fromNet(Math.max(6, 30 + 10 * normal(random)), wing * (0.58 + 0.38 * normal(random)));
}

export function shotTypeAt(random: Random, { x, y }: Spot): FeedShotType {
  const distance = distanceToNet(x, y);
  if (distance < 10 && x >= RINK.goalLine - 2 && random() < 0.5) return "wrap-around";
  return byOdds(random, TYPES_WITHIN.find(([feet]) => distance < feet)?.[1] ?? TYPES_FROM_AFAR);
}

const BUILDUP_EFFECTS: Record<Buildup, number> = { cycle: 0, rush: 0.35, rebound: 0.55 };

/** The true log odds that an average shooter beats an average goalie. */
export function chanceLogit({ x, y }: Spot, type: FeedShotType, buildup: Buildup, openIce: number): number {
  const geometry = -1.5 - 0.047 * Math.min(distanceToNet(x, y), 90) - 0.55 * angleToNet(x, y) ** 2;
  return geometry + TYPE_EFFECTS[type] + BUILDUP_EFFECTS[buildup] + openIce;
}

export function emptyNetLogit({ x, y }: Spot): number {
  return 2.4 - 0.022 * distanceToNet(x, y);
}

/** Where a scorer who stretches distances by the share `bias` puts a shot. */
export function asRecorded({ x, y }: Spot, bias: number): Spot {
  return onIce(RINK.goalLine - (RINK.goalLine - x) * (1 + bias), y * (1 + bias));
}
