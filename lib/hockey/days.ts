export const DAY_MS = 86_400_000;

/** A calendar day, `YYYY-MM-DD`, as days since 1970. */
export function dayNumber(date: string): number {
  return Date.parse(date) / DAY_MS;
}

/** The inverse of `dayNumber`. */
export function dateOfDay(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** The last day of a day's month. */
export function monthEnd(date: string): string {
  const [year, month] = date.split("-").map(Number);
  return new Date(Date.UTC(year, month, 0)).toISOString().slice(0, 10);
}

export function addDays(date: string, days: number): string {
  return dateOfDay(dayNumber(date) + days);
}
