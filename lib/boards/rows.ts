import type { Position, ShiftSource } from "#lib/hockey/game.ts";
import { recordFrom } from "#lib/stats/record-from.ts";
import { roundTo } from "#lib/stats/round-to.ts";
import type { Sum, Sums } from "#lib/totals/sums.ts";
import type { Formula } from "./catalogue.ts";
import type { DatasetId, DatasetRows } from "./definition.ts";

/** The sums of some games that are alike in their shifts and in what was recorded. `date` is the last one's. */
export type SumsPart = Sums & { shiftSource: ShiftSource; date: string };

/** A player, team, line or pair, with its numbers. */
export interface ValuedRow {
  key: string;
  /** A player's id, a team's latest, or that of a line's team. */
  id: number;
  name: string;
  position: Position | null;
  /** Abbreviations, the latest last. */
  teams: string[];
  /** By metric id. Null where there is nothing to divide by, or no game to count from. */
  values: Record<string, number | null>;
  /** By metric id, for the shares that are not out of minutes: the faceoffs behind FO%. */
  samples?: Record<string, number>;
}

/** A player's or a team's numbers over some games. */
export interface MetricRow extends ValuedRow {
  games: number;
  /** Games whose shifts are estimated, and games that have none. */
  estimatedGames: number;
  missingGames: number;
  /** The day that its ratings stand at, if it has any and a last day was asked for. */
  ratingsDate?: string;
}

const DECIMALS = 6;

/** Rounding hides the order of summing, so that every route to a number gives the same digits. */
export function rounded(value: number): number | null {
  return Number.isFinite(value) ? roundTo(value, DECIMALS) : null;
}

/** An object to copy for each row. Copies share its shape, where each one grown key by key would be a hash table. */
export function blankOf<Key extends string>(keys: readonly Key[]): Record<Key, null> {
  return { ...recordFrom(keys, () => null) };
}

/** The values of formulas on one dataset, for one of its rows, entered in `values`. */
export function valuesOf<Dataset extends DatasetId>(
  formulas: readonly Formula<Dataset>[],
  row: DatasetRows[Dataset],
  values: ValuedRow["values"] = {},
): ValuedRow["values"] {
  for (const { metric, value } of formulas) values[metric.id] = rounded(value(row));
  return values;
}

export function sumsReadBy(formulas: readonly Formula[]): Sum[] {
  return [...new Set(["games" as const, ...formulas.flatMap(({ reads }) => reads)])];
}

function total(parts: readonly SumsPart[], names: readonly Sum[]): Sums {
  if (parts.length === 1) return parts[0];
  const sums = {} as Sums;
  for (const name of names) {
    sums[name] = 0;
    for (const part of parts) sums[name] += part[name];
  }
  return sums;
}

/**
 * Makes the function that turns a row's parts into its numbers. A metric that needs shifts is computed
 * from the games that have them, top and bottom, so that a game without any never distorts a rate. One that
 * the league has not always recorded is computed likewise from the games since it began to.
 */
export function evaluator(formulas: readonly Formula<"totals">[]) {
  const names = sumsReadBy(formulas);
  return (
    parts: readonly SumsPart[],
  ): Pick<MetricRow, "values" | "samples" | "games" | "estimatedGames" | "missingGames"> => {
    const timedParts = parts.filter(({ shiftSource }) => shiftSource !== "none");
    const all = total(parts, names);
    const timed = timedParts.length === parts.length ? all : total(timedParts, names);
    const values: MetricRow["values"] = {};
    const samples: Record<string, number> = {};
    for (const { metric, value, countSample } of formulas) {
      const { id, needsShifts, recordedFrom } = metric;
      let sums = needsShifts ? timed : all;
      if (recordedFrom) {
        const recorded = (needsShifts ? timedParts : parts).filter(({ date }) => date >= recordedFrom);
        sums = total(recorded, names);
      }
      values[id] = (needsShifts || recordedFrom) && sums.games === 0 ? null : rounded(value(sums));
      if (countSample) samples[id] = countSample(sums);
    }
    let estimatedGames = 0;
    for (const part of timedParts) if (part.shiftSource === "estimated") estimatedGames += part.games;
    return { values, samples, games: all.games, estimatedGames, missingGames: all.games - timed.games };
  };
}
