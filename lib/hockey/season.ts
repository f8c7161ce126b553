/** A season is named by its first year: 2023 is 2023-24. */
export type Season = number;

export function seasonLabel(season: Season): string {
  return `${season}-${String((season + 1) % 100).padStart(2, "0")}`;
}

/** Reads `2023-24`, `2023-2024`, `20232024` or `2023`; null when the text names no one season. */
export function parseSeason(text: string): Season | null {
  const match = /^((?:19|20)\d\d)(?:[-–/_]?(\d{4})|[-–/_](\d\d))?$/.exec(text.trim());
  if (!match) return null;
  const season = Number(match[1]);
  const next = String(season + 1);
  return next.endsWith(match[2] ?? match[3] ?? "") ? season : null;
}

/** The NHL feed's name for a season: 20232024. */
export function seasonCode(season: Season): number {
  return season * 10_000 + season + 1;
}

/** September. */
export const SEASON_FIRST_MONTH = 9;

/** The season that a day, `YYYY-MM-DD`, falls in by the calendar. */
export function seasonOfDay(date: string, firstMonth = SEASON_FIRST_MONTH): Season {
  return Number(date.slice(0, 4)) - (Number(date.slice(5, 7)) < firstMonth ? 1 : 0);
}
