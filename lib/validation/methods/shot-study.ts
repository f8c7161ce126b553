import { greatest, group, groups, mean, range, sum } from "d3-array";
import { SHOT_TYPES, type ShotType } from "#lib/hockey/game.ts";
import { RINK } from "#lib/hockey/rink.ts";
import type { Season } from "#lib/hockey/season.ts";
import { recordFrom } from "#lib/stats/record-from.ts";
import { boxOf } from "#lib/xg/rivals/grid-boxes.ts";
import { rowsWhere } from "#lib/xg/shot-columns.ts";
import { SHOT_KINDS, type ShotKind, type Shots } from "#lib/xg/shots.ts";
import type { Variant } from "#lib/xg/variants.ts";
import { addTallies, NO_SHOTS, type Tally } from "../calibration/tally.ts";
import type { ScoredShots } from "../inputs.ts";
import { byVariant } from "../scored-shots.ts";
import { NEEDS_OUT_OF_SAMPLE, type Study } from "../study.ts";
import { tallyRows } from "./tally-rows.ts";

const MIRROR_FEET = 3;

/** Here `xg` is what all types together scored from the same places. */
export interface TypeTally extends Tally {
  type: ShotType;
  /** Summed over the shots. */
  feet: number;
}

/** Every shot from behind the goal line. */
export interface BehindTheNet extends Tally {
  /** What they would have scored at the rate of their mirror images, where they have any, in front of it. */
  mirrorGoals: number;
}

export interface WorkedShot {
  gameId: number;
  date: string;
  feet: number;
  baseLogit: number;
  environment: number;
  shooterTalent: number;
  goalieTalent: number;
  xg: Record<Variant, number>;
}

export interface ShotReport {
  kinds: Record<ShotKind, number>;
  types: TypeTally[];
  behind: BehindTheNet;
  /** The latest season's shot on which the two talents were together largest. */
  example: WorkedShot;
  seasons: { season: Season; shots: number; goals: number }[];
}

type PlacedShots = Pick<Shots, "length" | "x" | "y" | "distance" | "goal" | "shotType">;

function rateOf(goal: ArrayLike<number>, rows: readonly number[]): number {
  return sum(rows, (row) => goal[row]) / rows.length;
}

export function tallyTypes({ length, x, y, distance, goal, shotType }: PlacedShots): TypeTally[] {
  const boxes = groups(range(length), (row) => boxOf(x[row], y[row]));
  const rates = new Map(boxes.map(([box, rows]) => [box, rateOf(goal, rows)]));
  return groups(range(length), (row) => shotType[row]).map(([type, rows]) => ({
    type: SHOT_TYPES[type],
    feet: sum(rows, (row) => distance[row]),
    ...tallyRows(goal, rows, (row) => rates.get(boxOf(x[row], y[row])) ?? 0),
  }));
}

export function tallyBehind(shots: PlacedShots, xg: ArrayLike<number>): BehindTheNet {
  const depth = (row: number) => RINK.goalLine - shots.x[row];
  const cellOf = (row: number) =>
    [depth(row), shots.y[row]].map((feet) => Math.floor(Math.abs(feet) / MIRROR_FEET)).join();
  const reach = RINK.halfLength - RINK.goalLine;
  const inFront = group(
    rowsWhere(shots, (row) => depth(row) > 0 && depth(row) <= reach),
    cellOf,
  );
  const rates = new Map(Array.from(inFront, ([cell, rows]) => [cell, rateOf(shots.goal, rows)]));
  const behind = rowsWhere(shots, (row) => depth(row) < 0);
  return {
    ...tallyRows(shots.goal, behind, (row) => xg[row]),
    mirrorGoals: behind.length * (mean(behind, (row) => rates.get(cellOf(row))) ?? 0),
  };
}

function workedShot(shots: ScoredShots, dateOf: (row: number) => string): WorkedShot {
  // Both terms must be visible, or two of the four values would be alike.
  const row =
    greatest(range(shots.length), (at) => Math.abs(shots.shooterTalent[at] * shots.goalieTalent[at])) ?? 0;
  return {
    gameId: shots.gameId[row],
    date: dateOf(row),
    feet: shots.distance[row],
    baseLogit: shots.baseLogit[row],
    environment: shots.environment[row],
    shooterTalent: shots.shooterTalent[row],
    goalieTalent: shots.goalieTalent[row],
    xg: byVariant((variant) => shots.xg[variant][row]),
  };
}

export const shotStudy: Study<ShotReport> = {
  id: "shots",
  title: "Shots by kind, by type and from behind the net",
  version: 2,
  async run(inputs) {
    const all = await inputs.eachSeason(async (season) => {
      const shots = await inputs.shots(season);
      return {
        season,
        kinds: shots.attemptsByKind,
        types: tallyTypes(shots),
        behind: tallyBehind(shots, shots.xg.unadjusted),
        example: shots.length > 0 ? workedShot(shots, (row) => inputs.games[shots.game[row]].date) : null,
      };
    });
    const example = all.findLast((one) => one.example)?.example;
    if (!example) return NEEDS_OUT_OF_SAMPLE;
    const pooled = (tallies: readonly Tally[]) => tallies.reduce(addTallies, NO_SHOTS);
    return {
      kinds: recordFrom(SHOT_KINDS, (kind) => sum(all, (one) => one.kinds[kind])),
      types: groups(
        all.flatMap((one) => one.types),
        ({ type }) => type,
      )
        .map(([type, own]) => ({ ...pooled(own), type, feet: sum(own, ({ feet }) => feet) }))
        .sort((a, b) => b.shots - a.shots),
      behind: {
        ...pooled(all.map((one) => one.behind)),
        mirrorGoals: sum(all, (one) => one.behind.mirrorGoals),
      },
      example,
      seasons: all.map(({ season, types }) => ({
        season,
        shots: pooled(types).shots,
        goals: pooled(types).goals,
      })),
    };
  },
  tables: ({ types }) => ({
    types: types.map(({ type, shots, goals, xg, feet }) => ({
      ...{ type, shots, goals },
      mean_distance: feet / shots,
      goals_of_all_types_from_same_places: xg,
    })),
  }),
};
