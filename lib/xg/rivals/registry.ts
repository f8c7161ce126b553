import { LOCATION_BLOCK_NAMES } from "../logistic/blocks.ts";
import { logisticModel } from "../logistic/model.ts";
import { countingRival } from "./counting.ts";
import { gridModel } from "./grid.ts";
import type { Rival } from "./rival.ts";
import { shotMultiplierModel } from "./shot-multiplier.ts";
import { strengthTreesModel } from "./strength-trees.ts";

export const COUNTING_RIVALS: readonly Rival[] = [
  countingRival(),
  countingRival("type"),
  countingRival("position"),
  countingRival("zone"),
  countingRival("type", "position"),
  countingRival("type", "zone"),
  countingRival("position", "zone"),
  countingRival("type", "position", "zone"),
];

/** An entry here is run walk-forward on every league after publishing. Ids are stored: do not rename one. */
export const RIVALS: readonly Rival[] = [
  {
    id: "trees",
    label: "Trees per strength",
    description:
      "Boosted trees from scratch, one set each for even strength, the power play and short-handed.",
    create: () => strengthTreesModel("merged"),
  },
  {
    id: "trees-exact-clock",
    label: "Trees, exact clock (leaks)",
    description:
      "The same trees with the recorded gap since the last event and speeds from it, which give goals away.",
    leaks: true,
    create: () => strengthTreesModel("exact"),
  },
  {
    id: "logistic",
    label: "Logistic model alone",
    description: "The published model's block-ridge logistic regression, without its trees.",
    create: (settings) => logisticModel(settings.logistic),
  },
  {
    id: "shot-multiplier",
    label: "Shot multiplier",
    description:
      "A plain logistic regression times the shooter's regressed shooting percentage from two earlier seasons.",
    create: shotMultiplierModel,
  },
  {
    id: "grid",
    label: "Location grid",
    description:
      "The goal rate of a 5 ft box, times multipliers for rebounds, rushes, shot type, score and rink.",
    create: () => gridModel,
  },
  {
    id: "location",
    label: "Location only",
    description: "A smooth surface over distance and angle that knows nothing else about the shot.",
    create: (settings) => logisticModel(settings.logistic, LOCATION_BLOCK_NAMES),
  },
  ...COUNTING_RIVALS,
];

export function findRival(id: string): Rival | undefined {
  return RIVALS.find((rival) => rival.id === id);
}
