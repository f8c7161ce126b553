// What a summer does to a player, learned from how skaters score against their form.
import { range, sum } from "d3-array";
import { seasonAge } from "#lib/hockey/age.ts";
import type { Season } from "#lib/hockey/season.ts";
import { clamp } from "#lib/stats/clamp.ts";
import { gaussianKernel } from "#lib/stats/normal.ts";
import type { Form, Rates } from "./form.ts";
import { type LeagueSeason, linesById, pointsOf } from "./league-season.ts";
import { PROJECTION_SETTINGS } from "./settings.ts";

const [YOUNGEST, OLDEST] = [18, 45];
/** Under this share of a season's games, a skater has all but dropped out. */
const FRINGE_SHARE = 0.25;

/** The points that form alone foretold for a skater of some age, and those scored. */
export interface AgeingCase {
  age: number;
  expected: number;
  scored: number;
  droppedOut: boolean;
}

/** The proportional change in scoring over the summer before a season begun at this age. */
export type SummerChange = (age: number) => number;

export const ageIn = ({ record }: Form, season: Season): number | null =>
  record.latest.birthDate === null ? null : seasonAge(record.latest.birthDate, season);

/**
 * Change is measured from form and not from last season's points, since those who are kept on were lucky on average.
 * Those who drop out have declined the most, unseen. Each is given the short season of those who nearly did.
 */
export function ageingCases(forms: readonly Form[], next: LeagueSeason): AgeingCase[] {
  const lines = linesById(next);
  const fringeGames = FRINGE_SHARE * next.teamGames;
  const cases = forms.flatMap((form) => {
    const age = ageIn(form, next.season);
    if (age === null || form.group === "G") return [];
    const played = lines.get(form.record.latest.playerId)?.regular;
    const games = played?.games ?? Math.min(form.record.latest.regular.games, fringeGames);
    const expected = games * (form.goals + form.assists);
    return { age, games, expected, scored: played ? pointsOf(played) : 0, droppedOut: !played };
  });
  const stayed = cases.filter(({ droppedOut }) => !droppedOut);
  const levelOf = (some: typeof cases) => sum(some, (one) => one.scored) / sum(some, (one) => one.expected);
  // A season in which everyone scores more is no sign of youth.
  const level = levelOf(stayed) || 1;
  const fringeLevel = Math.min(levelOf(stayed.filter(({ games }) => games <= fringeGames)) || level, level);
  return cases.map(({ age, expected, scored, droppedOut }) => ({
    age,
    expected,
    scored: (droppedOut ? expected * fringeLevel : scored) / level,
    droppedOut,
  }));
}

function usualChange(age: number): number {
  const { peak, youngSlope, oldSlope } = PROJECTION_SETTINGS.ageing;
  return (peak - clamp(age, YOUNGEST, OLDEST)) * (age < peak ? youngSlope : oldSlope);
}

/** The usual curve, moved by a Gaussian-kernel mean of what the cases add to it. Thin evidence moves it little. */
export function learnSummerChange(cases: readonly AgeingCase[]): SummerChange {
  const { bandwidthYears, priorPoints } = PROJECTION_SETTINGS.ageing;
  const known = new Map<number, number>();
  const changeAt = (age: number) => {
    let [surplus, weight] = [0, priorPoints];
    for (const one of cases) {
      const nearness = gaussianKernel(one.age - age, bandwidthYears);
      surplus += nearness * (one.scored - one.expected * (1 + usualChange(one.age)));
      weight += nearness * one.expected;
    }
    return usualChange(age) + surplus / weight;
  };
  return (age) => {
    const change = known.get(age) ?? changeAt(age);
    known.set(age, change);
    return change;
  };
}

/**
 * A player's rates in `target`, aged through each summer since the record was made. Mid-season, part of last summer's
 * change is in the record already. Without a birth date they stay as they are.
 */
export function agedRates(form: Form, now: LeagueSeason, target: Season, change: SummerChange): Rates {
  const { iceTime, war, ageing } = PROJECTION_SETTINGS;
  const unseen = 1 - now.progress;
  let [growth, yearsPastPeak] = [1, 0];
  for (const season of range(now.season, target + 1)) {
    const age = ageIn(form, season);
    if (age === null) break;
    const share = season === now.season ? unseen : 1;
    growth *= 1 + share * change(age);
    yearsPastPeak += share * (age - ageing.peak);
  }
  if (form.group === "G") return { ...form, war: form.war - war.goalieAgeing * yearsPastPeak };
  return {
    goals: form.goals * growth,
    assists: form.assists * growth,
    seconds: form.seconds && form.seconds * growth ** iceTime.ageing,
    war: form.war + war.ageing * (growth - 1) * form.scoring,
  };
}
