import { RINK } from "#lib/hockey/rink.ts";
import { splineBasis } from "#lib/stats/spline.ts";
import type { Shots } from "../shots.ts";
import { degrees } from "./axes.ts";
import { type Block, flag, scaledAngle, scaledDistance } from "./block.ts";
import { blockOf, curves, everyShot } from "./curves.ts";

/** All that the danger surface reads. */
export type Location = Record<"distance" | "angle", ArrayLike<number>> & Pick<Shots, "length">;

const DISTANCE_BASIS = splineBasis([0, 7, 13, 21, 34, 65], 2);
const ANGLE_BASIS = splineBasis([0, 0.6, 1.15, 1.55, 1.9, Math.PI], 2);
const FAR_BAND_STARTS = [30, 40, 50, 60, 75, 115];

/** The priors are a rough picture of any hockey, so that a fit on a handful of games is still sane. */
export const geometry: Block<Location> = {
  label: "Distance and angle",
  terms: [
    { name: "intercept", label: "Intercept", unit: "constant", prior: -2.8 },
    { name: "distance", label: "Distance", unit: "10 ft", prior: -0.5 },
    { name: "angle", label: "Angle", unit: "radian", prior: -0.8 },
    { name: "distance_x_angle", label: "Distance × angle", unit: "10 ft × radian" },
  ],
  write(shots, row, first, put) {
    const distance = scaledDistance(shots.distance[row]);
    const angle = scaledAngle(shots.angle[row]);
    put(first, 1);
    put(first + 1, distance);
    put(first + 2, angle);
    put(first + 3, distance * angle);
  },
};

export const surface: Block<Location> = {
  label: "Spline surface",
  terms: DISTANCE_BASIS.centres.flatMap((feet, along) =>
    ANGLE_BASIS.centres.map((radians, around) => ({
      name: `surface_${along}_${around}`,
      label: `Near ${Math.round(feet)} ft, ${degrees(radians)}`,
      unit: "spline weight",
    })),
  ),
  write(shots, row, first, put) {
    const along = DISTANCE_BASIS.evaluate(shots.distance[row]);
    const around = ANGLE_BASIS.evaluate(shots.angle[row]);
    for (let i = 0; i < DISTANCE_BASIS.values.length; i++) {
      const column = first + (along + i) * ANGLE_BASIS.size + around;
      for (let j = 0; j < ANGLE_BASIS.values.length; j++) {
        put(column + j, DISTANCE_BASIS.values[i] * ANGLE_BASIS.values[j]);
      }
    }
  },
};

export const farBands: Block<Location> = {
  label: "Far-distance bands",
  terms: FAR_BAND_STARTS.map((start, band) => {
    const end = FAR_BAND_STARTS[band + 1];
    return flag(`far_${start}`, end ? `${start} to ${end} ft` : `${start} ft or more`);
  }),
  write(shots, row, first, put) {
    let band = FAR_BAND_STARTS.length - 1;
    while (band >= 0 && shots.distance[row] < FAR_BAND_STARTS[band]) band--;
    if (band >= 0) put(first + band, 1);
  },
};

function depthOf({ distance, angle }: Location, row: number): number {
  return distance[row] * Math.cos(angle[row]);
}

/** Coordinates are whole feet, so half a foot parts the shots on a line from those past it. */
const PAST_LINE = 0.5;
export const isBehindNet = (shots: Location, row: number) => depthOf(shots, row) < -PAST_LINE;
/** Nearer than this the goalie is usually beaten already, and the odds climb faster than the surface can bend. */
const GOAL_MOUTH_FEET = 4.5;
const NEAREST_FEET = 2;

/** Few shots come from these places, but their odds break sharply, so the block has a light ridge of its own. */
export const edges: Block<Location> = {
  label: "Goal mouth, behind the net and outside the zone",
  drifts: true,
  terms: [
    { name: "goal_mouth", label: `Inside ${GOAL_MOUTH_FEET} ft`, unit: "foot nearer", prior: 0.3 },
    flag("behind_net", "Behind the goal line"),
    flag("outside_zone", "Outside the blue line"),
  ],
  write(shots, row, first, put) {
    const nearness = GOAL_MOUTH_FEET - Math.max(shots.distance[row], NEAREST_FEET);
    if (isBehindNet(shots, row)) put(first + 1, 1);
    else if (nearness > 0) put(first, nearness);
    else if (depthOf(shots, row) > RINK.goalLine - RINK.blueLine + PAST_LINE) put(first + 2, 1);
  },
};

/** Posts, crease and blue line run along the rink's own axes, which distance and angle cut across. */
export const lanes = blockOf<Location>("Depth and width", [
  curves<Location>(everyShot("depth", "Depth"), {
    name: "feet",
    knots: [-6, -2, 0, 2, 4, 6, 9, 13, 19, 27, 35, 44, 59, 69],
    describe: (feet) => `${Math.abs(feet)} ft ${feet < 0 ? "behind" : "out from"} the goal line`,
    read: depthOf,
  }),
  curves<Location>(everyShot("width", "Width"), {
    name: "feet",
    knots: [0, 2, 4, 7, 12, 20, 30, 42],
    describe: (feet) => `${feet} ft from the middle`,
    read: (shots, row) => shots.distance[row] * Math.sin(shots.angle[row]),
  }),
]);
