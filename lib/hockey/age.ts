import type { Season } from "./season.ts";

/** In whole years. Both are `YYYY-MM-DD`. */
export function ageOn(birthDate: string, date: string): number {
  const years = Number(date.slice(0, 4)) - Number(birthDate.slice(0, 4));
  return birthDate.slice(5) > date.slice(5) ? years - 1 : years;
}

export const AGE_RULE = "A player's age all season is their age on 1 October.";

export function seasonAge(birthDate: string, season: Season): number {
  return ageOn(birthDate, `${season}-10-01`);
}
