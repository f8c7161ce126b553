import type { RatedBoard } from "#lib/boards/board.ts";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";

/** The API's CSV of a whole board, as the page settled it. */
export function csvHrefOf(
  path: string,
  season: Season,
  { sort, order, minToi }: Pick<RatedBoard, "sort" | "order"> & { minToi?: number },
  filters: Record<string, string | undefined>,
) {
  const given = Object.entries({
    season: seasonLabel(season),
    ...filters,
    minToi,
    sort,
    order,
    format: "csv",
  });
  return `/api/v1${path}?${new URLSearchParams(given.flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]])))}`;
}
