// Team strength as a fan reads it: the chance of beating an average team.

import { addDays } from "#lib/hockey/days.ts";
import { normalQuantile } from "#lib/stats/normal.ts";
import { recordFrom } from "#lib/stats/record-from.ts";
import { sigmoid } from "#lib/stats/sigmoid.ts";
import { STRENGTH_PARTS, type TeamStrength } from "./strength.ts";

export type DatedStrength = TeamStrength & { date: string };

const Z_80 = normalQuantile(0.9);
/** A team's move in the rankings is over this many days. */
export const MOVE_DAYS = 14;

/** With an 80% range. */
export function chanceAgainstAverage({ strength, sd }: TeamStrength) {
  return {
    chance: sigmoid(strength),
    low: sigmoid(strength - Z_80 * sd),
    high: sigmoid(strength + Z_80 * sd),
  };
}

/** Strongest first, after the last day of games up to `to`. `days` are oldest first. */
function rankedOn(days: readonly DatedStrength[], to?: string): DatedStrength[] {
  const day = days.findLast(({ date }) => to === undefined || date <= to)?.date;
  return days.filter(({ date }) => date === day).sort((a, b) => b.strength - a.strength);
}

/** Each part is in percentage points, and they add up to the chance's distance from 50%. Level teams share a rank. */
export function rankingsOf(days: readonly DatedStrength[], to?: string) {
  const now = rankedOn(days, to);
  const before = now.length > 0 ? rankedOn(days, addDays(now[0].date, -MOVE_DAYS)) : [];
  const rankAmong = (teams: DatedStrength[], { strength }: TeamStrength) =>
    1 + teams.findIndex((team) => team.strength === strength);
  return now.map((team) => {
    const { teamId, abbrev, date, gp, strength } = team;
    const estimate = chanceAgainstAverage(team);
    const pointsPerLogit = strength === 0 ? 25 : (100 * (estimate.chance - 0.5)) / strength;
    const then = before.find((each) => each.teamId === teamId);
    const rank = rankAmong(now, team);
    const parts = recordFrom(STRENGTH_PARTS, (part) => pointsPerLogit * team[part]);
    const move = then ? rankAmong(before, then) - rank : null;
    return { teamId, abbrev, date, gp, rank, move, ...estimate, ...parts };
  });
}

export type RankedTeam = ReturnType<typeof rankingsOf>[number];
