import type { Manpower, Side } from "./game.ts";

/** What a reader filters by. `5v5` lies inside `ev`; `ev`, `pp`, `pk` and `en` do not overlap. */
export const STRENGTHS = ["all", "5v5", "ev", "pp", "pk", "en"] as const;
export type Strength = (typeof STRENGTHS)[number];

export const STRENGTH_LABELS: Record<Strength, string> = {
  all: "All situations",
  "5v5": "5 on 5",
  ev: "Even strength",
  pp: "Power play",
  pk: "Penalty kill",
  en: "Either net empty",
};

/** The narrowest filter that a moment of play falls under. */
export type Situation = Exclude<Strength, "all">;

export function situationOf(manpower: Manpower, side: Side): Situation {
  if (!manpower.homeGoalieIn || !manpower.awayGoalieIn) return "en";
  const homeEdge = manpower.homeSkaters - manpower.awaySkaters;
  if (homeEdge === 0) return manpower.homeSkaters === 5 ? "5v5" : "ev";
  return homeEdge > 0 === (side === "home") ? "pp" : "pk";
}

/** Every filter under which a situation counts. */
export const STRENGTHS_OF: Record<Situation, readonly Strength[]> = {
  "5v5": ["all", "ev", "5v5"],
  ev: ["all", "ev"],
  pp: ["all", "pp"],
  pk: ["all", "pk"],
  en: ["all", "en"],
};

/** The same play, as the other side sees it. */
export function oppositeStrength(strength: Strength): Strength {
  return strength === "pp" ? "pk" : strength === "pk" ? "pp" : strength;
}

/** The exact skater pair, own side first: `5v4`. */
export function skaterPair(own: number, opposing: number): string {
  return `${own}v${opposing}`;
}
