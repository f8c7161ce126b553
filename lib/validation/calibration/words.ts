import { formatNumber } from "#lib/format/format.ts";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";
import type { Strength } from "#lib/hockey/strength.ts";
import { roundTo } from "#lib/stats/round-to.ts";
import type { Band } from "./judge.ts";

/** As they stand before "xG". A shot at an empty net is not modelled, so `en` is the extra attacker. */
const STRENGTH_WORDS: Record<Strength, string> = {
  all: "All-situations",
  "5v5": "5-on-5",
  ev: "Even-strength",
  pp: "Power-play",
  pk: "Short-handed",
  en: "Extra-attacker",
};

export const strengthWords = (strength: Strength) => STRENGTH_WORDS[strength];

export function shotWords(strength: Strength): string {
  return strength === "all" ? "All shots at a goalie" : `${strengthWords(strength)} shots`;
}

export function periodWords(season: Season | null): string {
  return season === null ? "all seasons" : seasonLabel(season);
}

/** As it stands inside a sentence: "power-play shots in 2023-24". */
export function sampleWords({ season, strength }: { season: Season | null; strength: Strength }): string {
  return `${shotWords(strength).toLowerCase()} ${season === null ? "over" : "in"} ${periodWords(season)}`;
}

/** Goals against xG: "3.2% above". */
export function gapWords(gap: number): string {
  if (roundTo(gap, 3) === 0) return "level with";
  return `${formatNumber(Math.abs(gap), "percent1")} ${gap < 0 ? "below" : "above"}`;
}

export function bandWords({ from, to }: Pick<Band, "from" | "to">): string {
  const [low, high] = [from, to].map((edge) => roundTo(100 * edge, 1));
  if (to === 1) return from === 0 ? "at any value" : `${low}% or more`;
  return from === 0 ? `under ${high}%` : `${low}% to ${high}%`;
}
