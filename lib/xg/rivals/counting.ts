import { sum } from "d3-array";
import { listWords } from "#lib/format/format.ts";
import { SHOT_TYPES } from "#lib/hockey/game.ts";
import { logit } from "#lib/stats/sigmoid.ts";
import type { ShotModel } from "../shot-model.ts";
import type { Shots } from "../shots.ts";
import { meanOffset } from "./mean-offset.ts";
import type { Rival } from "./rival.ts";
import { ZONES, zoneOf } from "./zones.ts";

/** A category with fewer of either is pooled into the fallback. */
export const LEAST_SHOTS = 25;
export const LEAST_GOALS = 3;

export type CountedShots = Pick<Shots, "length" | "x" | "y" | "shotType" | "shooterIsDefence">;

const ZONE_IDS = ZONES.map((zone) => zone.id);

/** What a shot can be categorised by. */
const TRAITS = {
  type: { name: "shot type", levels: SHOT_TYPES, of: (shots, row) => shots.shotType[row] },
  position: {
    name: "position",
    levels: ["forward", "defence"],
    of: (shots, row) => shots.shooterIsDefence[row],
  },
  zone: {
    name: "zone",
    levels: ZONE_IDS,
    of: (shots, row) => ZONE_IDS.indexOf(zoneOf(shots.x[row], shots.y[row])),
  },
} satisfies Record<
  string,
  { name: string; levels: readonly string[]; of(shots: CountedShots, row: number): number }
>;

export type Trait = keyof typeof TRAITS;

export interface Count {
  shots: number;
  goals: number;
  xg: number;
}

export interface CountingArtifact extends Count {
  traits: Trait[];
  /** `levels` follows `traits`: a shot type, `forward` or `defence`, a zone's id. */
  categories: (Count & { levels: string[] })[];
  /** The value of every other shot. With no `shots`, the sample needed no fallback. */
  fallback: Count & { share: number };
  environment: number;
}

/** Categorise, then count: a shot is worth its category's goals over its shots. */
export function countingModel(traits: Trait[]): ShotModel<CountingArtifact> {
  return {
    fitColumns: ["goal", "x", "y", "shotType", "shooterIsDefence"],
    fit(shots, offsets, { recentFrom }) {
      const cells = combinations(traits).map((levels) => ({ levels, shots: 0, goals: 0 }));
      const cellOf = cellFinder(traits, shots);
      for (let row = recentFrom; row < shots.length; row++) {
        const cell = cells[cellOf(row)];
        cell.shots++;
        cell.goals += shots.goal[row];
      }
      const stands = (cell: Omit<Count, "xg">) => cell.shots >= LEAST_SHOTS && cell.goals >= LEAST_GOALS;
      const whole = pool(cells);
      const rest = pool(cells.filter((cell) => !stands(cell)));
      const xg = rateOf(whole, (whole.goals + 0.5) / (whole.shots + 1));
      return {
        traits,
        ...whole,
        xg,
        categories: cells.filter(stands).map((cell) => ({ ...cell, xg: rateOf(cell, xg) })),
        fallback: { ...rest, xg: rateOf(rest, xg), share: rest.shots / Math.max(1, whole.shots) },
        environment: meanOffset(offsets.subarray(recentFrom)),
      };
    },
    score: (artifact, shots) => countedXg(artifact, shots).map((xg) => logit(xg) - artifact.environment),
  };
}

/** Each shot's value straight from the table. */
export function countedXg(
  { traits, categories, fallback }: CountingArtifact,
  shots: CountedShots,
): Float64Array {
  const byLevels = new Map(categories.map(({ levels, xg }) => [levels.join(), xg]));
  const table = combinations(traits).map((levels) => byLevels.get(levels.join()) ?? fallback.xg);
  const cellOf = cellFinder(traits, shots);
  return new Float64Array(shots.length).map((_, row) => table[cellOf(row)]);
}

export function countingRival(...traits: Trait[]): Rival {
  const names = listWords(traits.map((trait) => TRAITS[trait].name));
  return {
    id: `counting-${traits.join("-") || "trivial"}`,
    label: names ? `Counting by ${names}` : "Counting, trivial",
    description: names
      ? `Groups earlier shots by ${names}, and gives each shot its group's goal rate.`
      : "Gives every shot the goal rate of all earlier shots.",
    create: () => countingModel(traits),
  };
}

function combinations(traits: readonly Trait[]): string[][] {
  return traits.reduce<string[][]>(
    (cells, trait) => cells.flatMap((cell) => TRAITS[trait].levels.map((level) => [...cell, level])),
    [[]],
  );
}

/** A row's place among `combinations`. */
function cellFinder(traits: readonly Trait[], shots: CountedShots): (row: number) => number {
  const readers = traits.map((trait) => TRAITS[trait]);
  return (row) => {
    let cell = 0;
    for (const { levels, of } of readers) cell = cell * levels.length + of(shots, row);
    return cell;
  };
}

function pool(cells: readonly Omit<Count, "xg">[]): Omit<Count, "xg"> {
  return {
    shots: sum(cells, (cell) => cell.shots),
    goals: sum(cells, (cell) => cell.goals),
  };
}

/** No shot is worth exactly 0 or 1. */
function rateOf({ shots, goals }: Omit<Count, "xg">, otherwise: number): number {
  return goals > 0 && goals < shots ? goals / shots : otherwise;
}
