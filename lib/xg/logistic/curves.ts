import { clamp } from "#lib/stats/clamp.ts";
import type { Shots } from "../shots.ts";
import { type Block, flag } from "./block.ts";

/** Sorts shots into named groups. A shot in none has a negative or NaN level. */
export interface Grouping<Input = Shots> {
  levels: readonly { name: string; label: string }[];
  levelOf(shots: Input, row: number): number;
}

/** A number read from a shot, and the points at which a curve over it may bend. */
export interface Axis<Input = Shots> {
  name: string;
  knots: readonly number[];
  describe(knot: number): string;
  read(shots: Input, row: number): number;
}

export function everyShot(name: string, label: string): Grouping<unknown> {
  return { levels: [{ name, label }], levelOf: () => 0 };
}

export type Part<Input = Shots> = Omit<Block<Input>, "label">;

/** One coefficient per group. */
export function flags({ levels, levelOf }: Grouping): Part {
  return {
    terms: levels.map(({ name, label }) => flag(name, label)),
    write(shots, row, first, put) {
      const level = levelOf(shots, row);
      if (level >= 0) put(first + level, 1);
    },
  };
}

/** A broken line per group, flat beyond its ends. Each coefficient is the line's height at one knot. */
export function curves<Input>({ levels, levelOf }: Grouping<Input>, axis: Axis<Input>): Part<Input> {
  const knots = Float64Array.from(axis.knots);
  const last = knots.length - 1;
  return {
    terms: levels.flatMap(({ name, label }) =>
      axis.knots.map((knot) => ({
        name: `${name}_${axis.name}_${knot}`,
        label: `${label}: ${axis.describe(knot)}`,
        unit: "height of a curve",
      })),
    ),
    write(shots, row, first, put) {
      const level = levelOf(shots, row);
      if (!(level >= 0)) return;
      const value = axis.read(shots, row);
      let left = 0;
      while (left < last - 1 && value >= knots[left + 1]) left++;
      const share = clamp((value - knots[left]) / (knots[left + 1] - knots[left]), 0, 1);
      const column = first + level * knots.length + left;
      put(column, 1 - share);
      put(column + 1, share);
    },
  };
}

export function blockOf<Input = Shots>(label: string, parts: readonly Part<Input>[]): Block<Input> {
  return {
    label,
    terms: parts.flatMap((part) => part.terms),
    write(shots, row, first, put) {
      let column = first;
      for (const part of parts) {
        part.write(shots, row, column, put);
        column += part.terms.length;
      }
    },
  };
}
