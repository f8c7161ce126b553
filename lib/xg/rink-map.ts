import { sum } from "d3-array";
import { z } from "zod";
import { distanceToNet, RINK } from "#lib/hockey/rink.ts";
import { clamp } from "#lib/stats/clamp.ts";

export const rinkMapSettingsSchema = z.strictObject({
  enabled: z.boolean(),
  /** The visiting shots at which this season's evidence weighs as much as last season's map. */
  priorShots: z.number().positive(),
  /** The share of an arena's bias that lasts from one season to the next. */
  carryOver: z.number().min(0).max(1),
});
export type RinkMapSettings = z.infer<typeof rinkMapSettingsSchema>;

/** Nothing moves beyond this many feet from the nearer net, where shots are too few to compare. */
export const MAP_REACH = 75;
const KNOT_SPACING = 5;
export const MAP_KNOTS = Array.from(
  { length: MAP_REACH / KNOT_SPACING + 1 },
  (_, knot) => knot * KNOT_SPACING,
);

/** The feet to add to a recorded distance at each of `MAP_KNOTS`, and linear between them. */
export type RinkMap = number[];

/** Shots by whole feet of distance. The last count, at `MAP_REACH`, takes all the longer ones too. */
export type DistanceCounts = number[];

/** The distance within which `share` of the shots lie, taking them as even across each foot. */
function distanceAtShare(counts: DistanceCounts, share: number): number {
  let remaining = share * sum(counts);
  for (const [feet, count] of counts.entries()) {
    if (count > 0 && remaining <= count) return Math.min(feet + remaining / count, MAP_REACH);
    remaining -= count;
  }
  return MAP_REACH;
}

/** Lines an arena's distances up against the league's, quantile for quantile. Both ends stay where they are. */
export function matchQuantiles(arena: DistanceCounts, league: DistanceCounts): RinkMap {
  const shots = sum(arena);
  return MAP_KNOTS.map((knot) => {
    if (shots === 0 || knot === 0 || knot === MAP_REACH) return 0;
    return distanceAtShare(league, sum(arena.slice(0, knot)) / shots) - knot;
  });
}

export function mapDistance(map: RinkMap, distance: number): number {
  if (distance >= MAP_REACH) return distance;
  const knot = Math.floor(distance / KNOT_SPACING);
  const along = distance / KNOT_SPACING - knot;
  return distance + (1 - along) * map[knot] + along * map[knot + 1];
}

function within(value: number, limit: number): number {
  return clamp(value, -limit, limit);
}

/** Slides a point along its line to the nearer net, so that its angle is kept. */
export function mapPoint(map: RinkMap, x: number, y: number): [number, number] {
  const distance = distanceToNet(Math.abs(x), y);
  if (distance === 0 || distance >= MAP_REACH) return [x, y];
  const stretch = mapDistance(map, distance) / distance;
  const net = x < 0 ? -RINK.goalLine : RINK.goalLine;
  return [within(net + (x - net) * stretch, RINK.halfLength), within(y * stretch, RINK.halfWidth)];
}
