export const DAY_MS = 86_400_000;

/** A calendar day, `YYYY-MM-DD`, as days since 1970. */
export function dayNumber(date: string): number {
  return Date.parse(date) / DAY_MS;
}
