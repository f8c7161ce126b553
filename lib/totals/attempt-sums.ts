// What a sheet keeps of an attempt, and how each stored sum is read from that.
import { VARIANTS } from "#lib/xg/variants.ts";
import type { StoredSum } from "./sums.ts";

export type Danger = "low" | "medium" | "high";

interface Outcome {
  type: string;
  danger?: Danger;
}

/** Sheets store an outcome by its place here. */
export const OUTCOMES: Outcome[] = [
  { type: "block" },
  ...(["low", "medium", "high"] as const).flatMap((danger) =>
    ["miss", "shot", "goal"].map((type) => ({ type, danger })),
  ),
];

/** An attempt's values. The weights are for score and venue; `xg` and `flurryXg` each start a run of the variants. */
export const VALUE = {
  attemptWeight: 0,
  unblockedWeight: 1,
  xgWeight: 2,
  /** For a shot on goal, its chance of going in once it is known to have reached the net, less the goal. */
  savedOnGoal: 3,
  xg: 4,
  flurryXg: 4 + VARIANTS.length,
  count: 4 + 2 * VARIANTS.length,
} as const;

/** Whom an attempt counts for. */
export type Role = "shooter" | "attackers" | "defenders";

/** A count of some outcomes, or the sum of a value that may be weighted by `xgWeight`. */
export type Reading = { role: Role } & ({ outcomes: number[] } | { value: number; isWeighted: boolean });

const COUNTED = {
  c: () => true,
  f: ({ type }) => type !== "block",
  s: ({ type }) => type === "shot" || type === "goal",
  g: ({ type }) => type === "goal",
  ld: ({ danger }) => danger === "low",
  md: ({ danger }) => danger === "medium",
  hd: ({ danger }) => danger === "high",
  mdg: ({ type, danger }) => type === "goal" && danger === "medium",
  hdg: ({ type, danger }) => type === "goal" && danger === "high",
} satisfies Record<string, (outcome: Outcome) => boolean>;

type Stem = keyof typeof COUNTED;
type Entry = [StoredSum, Reading];

function countOf(stem: Stem, role: Role): Reading {
  return { role, outcomes: OUTCOMES.flatMap((outcome, index) => (COUNTED[stem](outcome) ? index : [])) };
}

const sumOf = (value: number, role: Role, isWeighted = false): Reading => ({ role, value, isWeighted });

/** Each kind of xG, as its part of a sum's name and its place among the values. */
const XG_KINDS = VARIANTS.flatMap(
  (variant, index) =>
    [
      [variant, VALUE.xg + index],
      [`${variant}_flurry`, VALUE.flurryXg + index],
    ] as const,
);

function atEnd(end: "f" | "a", role: Role): Entry[] {
  return [
    ...(Object.keys(COUNTED) as Stem[]).map((stem): Entry => [`${stem}${end}`, countOf(stem, role)]),
    [`c${end}_score`, sumOf(VALUE.attemptWeight, role)],
    [`f${end}_score`, sumOf(VALUE.unblockedWeight, role)],
    ...XG_KINDS.flatMap(([kind, value]): Entry[] => [
      [`xg${end}_${kind}`, sumOf(value, role)],
      [`xg${end}_${kind}_score`, sumOf(value, role, true)],
    ]),
  ];
}

/** By stored sum. One that is not here is credited by name. */
export const READINGS: ReadonlyMap<string, Reading> = new Map([
  ...atEnd("f", "attackers"),
  ...atEnd("a", "defenders"),
  ["gsax_on_goal", sumOf(VALUE.savedOnGoal, "defenders")],
  ["icf", countOf("c", "shooter")],
  ["iff", countOf("f", "shooter")],
  ["shots", countOf("s", "shooter")],
  ["goals", countOf("g", "shooter")],
  ["ihd", countOf("hd", "shooter")],
  ["imd", countOf("md", "shooter")],
  ...XG_KINDS.map(([kind, value]): Entry => [`ixg_${kind}`, sumOf(value, "shooter")]),
]);
