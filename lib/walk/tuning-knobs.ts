import { clamp } from "#lib/stats/clamp.ts";
import type { ModelSettings } from "#lib/xg/settings.ts";
import type { Release } from "./release.ts";

/** One setting that the search may turn. */
export interface Knob {
  name: string;
  /** Multiplies the setting in place by `factor`, within its limits. */
  turn(release: Release, factor: number): void;
}

function scaled(value: number, factor: number, least: number, most: number): number {
  return clamp(Number((value * factor).toPrecision(3)), least, most);
}

function knob<Key extends string>(
  name: string,
  holder: (release: Release) => Record<Key, number>,
  key: Key,
  [least, most]: [number, number],
  round = (value: number) => value,
): Knob {
  return {
    name,
    turn(release, factor) {
      holder(release)[key] = round(scaled(holder(release)[key], factor, least, most));
    },
  };
}

type Block = keyof ModelSettings["logistic"]["penalties"];

function penalties(name: string, blocks: Block[]): Knob {
  return {
    name: `${name} penalties`,
    turn({ model: { logistic } }, factor) {
      for (const block of blocks) {
        const penalty = logistic.penalties[block];
        if (penalty) logistic.penalties[block] = scaled(penalty, factor, 0.5, 5000);
      }
    },
  };
}

/**
 * In the order tried, likeliest gain first, as a large league's search ends early.
 * The limits on the trees keep a rebuild within twice the shipped release's time.
 */
export const KNOBS: readonly Knob[] = [
  knob("shrinkage", ({ model }) => model.logistic, "shrinkage", [5, 5000]),
  knob("season trees", ({ model }) => model.seasonTrees, "trees", [0, 400], Math.round),
  knob("recent trees", ({ model }) => model.recentTrees, "trees", [0, 100], Math.round),
  knob("last season's weight", ({ model }) => model.logistic, "seasonWeight", [0.05, 1]),
  penalties("sequence", ["priorEvent", "quickPlay", "rebound", "rush", "buildUp", "earlierEvent"]),
  penalties("shot type", ["shotType", "typeGeometry", "hands"]),
  knob("environment variance", ({ filter }) => filter.environment, "seasonVariance", [0.0001, 0.05]),
  penalties("location", ["surface", "farBands", "lanes"]),
  penalties("situation", ["strength", "strengthGeometry", "gameState"]),
  knob("multipliers' ridge", ({ model }) => model, "scalePenalty", [2, 2000]),
  knob("history's weight", ({ model }) => model, "historySeasonWeight", [0.05, 1]),
  knob("season trees' ridge", ({ model }) => model.seasonTrees, "l2", [1, 2000]),
];
