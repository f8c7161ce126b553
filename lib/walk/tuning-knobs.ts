import type { Role, RoleSettings } from "#lib/ekf/settings.ts";
import { clamp } from "#lib/stats/clamp.ts";
import type { ModelSettings } from "#lib/xg/settings.ts";
import type { Release } from "./release.ts";

export type Direction = 1 | -1;

/** One setting that the search may turn. */
export interface Knob {
  name: string;
  /** Moves the setting in place by one step, within its limits. */
  turn(release: Release, direction: Direction): void;
}

type Step = (value: number, direction: Direction) => number;

function doubling(least: number, most: number, round = (value: number) => value): Step {
  return (value, direction) => round(clamp(Number((value * 2 ** direction).toPrecision(3)), least, most));
}

/** For a setting that may be zero or negative. `rungs` ascend. */
function ladder(...rungs: number[]): Step {
  return (value, direction) =>
    (direction > 0 ? rungs.find((rung) => rung > value) : rungs.findLast((rung) => rung < value)) ?? value;
}

function knob<Key extends string>(
  name: string,
  holder: (release: Release) => Record<Key, number>,
  key: Key,
  step: Step,
): Knob {
  return {
    name,
    turn(release, direction) {
      holder(release)[key] = step(holder(release)[key], direction);
    },
  };
}

type Block = keyof ModelSettings["logistic"]["penalties"];

function penalties(name: string, blocks: Block[]): Knob {
  return {
    name: `${name} penalties`,
    turn({ model: { logistic } }, direction) {
      for (const block of blocks) {
        const penalty = logistic.penalties[block];
        if (penalty) logistic.penalties[block] = doubling(0.5, 5000)(penalty, direction);
      }
    },
  };
}

/**
 * In the order tried, likeliest gain first, as a large league's search ends early.
 * The limits on the trees keep a rebuild within twice the shipped release's time.
 */
export const MODEL_KNOBS: readonly Knob[] = [
  knob("shrinkage", ({ model }) => model.logistic, "shrinkage", doubling(5, 5000)),
  knob("season trees", ({ model }) => model.seasonTrees, "trees", doubling(0, 400, Math.round)),
  knob("recent trees", ({ model }) => model.recentTrees, "trees", doubling(0, 100, Math.round)),
  knob("last season's weight", ({ model }) => model.logistic, "seasonWeight", doubling(0.05, 1)),
  penalties("sequence", ["priorEvent", "quickPlay", "rebound", "rush", "buildUp", "earlierEvent"]),
  penalties("shot type", ["shotType", "typeGeometry", "hands"]),
  penalties("location", ["surface", "farBands", "lanes", "edges"]),
  penalties("situation", ["strength", "strengthGeometry", "gameState"]),
  knob("multipliers' ridge", ({ model }) => model, "scalePenalty", doubling(2, 2000)),
  knob("history's weight", ({ model }) => model, "historySeasonWeight", doubling(0.05, 1)),
  knob("season trees' ridge", ({ model }) => model.seasonTrees, "l2", doubling(1, 2000)),
];

function roleKnobs(role: Role): Knob[] {
  const own = (name: string, key: keyof RoleSettings, step: Step) =>
    knob(`${role}s' ${name}`, ({ filter }) => filter[role], key, step);
  return [
    own(
      "prior variance",
      "priorVariance",
      ladder(0.001, 0.0025, 0.005, 0.01, 0.015, 0.02, 0.028, 0.04, 0.06),
    ),
    own("summer carry", "summerCarry", ladder(0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.95, 1)),
    own("walk", "walkVariance", ladder(0, 3e-7, 1e-6, 3e-6, 1e-5, 3e-5)),
    own("summer bump", "offseasonBump", ladder(0, 1e-4, 3e-4, 1e-3, 3e-3, 0.01)),
    own("prior mean", "priorMean", ladder(-0.15, -0.1, -0.05, -0.025, 0, 0.025, 0.05)),
    own("ageing", "ageingStrength", ladder(0, 0.5, 1)),
    own("tracking boost", "trackingBoost", ladder(0, 3e-5, 1e-4, 3e-4, 1e-3)),
  ];
}

const usage = ({ filter }: Release) => filter.usage;

/** These need no refit, so every one is tried however large the league. */
export const FILTER_KNOBS: readonly Knob[] = [
  knob("power-play weight", usage, "powerPlayWeight", ladder(0, 0.03, 0.06, 0.09, 0.12, 0.15, 0.2)),
  knob("defence", usage, "defence", ladder(-0.1, -0.06, -0.03, 0, 0.03, 0.06, 0.1, 0.15)),
  ...roleKnobs("shooter"),
  ...roleKnobs("goalie"),
  knob("environment variance", ({ filter }) => filter.environment, "seasonVariance", doubling(0.0001, 0.05)),
];
