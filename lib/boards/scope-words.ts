// The one description of which games a page counts, for its captions, title, share image and downloads.
import { range } from "d3-array";
import { formatCount, formatDate } from "#lib/format/format.ts";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";
import { STRENGTH_LABELS } from "#lib/hockey/strength.ts";
import type { BoardFilters } from "./filters.ts";

export const TYPE_WORDS = {
  regular: "regular season",
  playoffs: "playoffs",
  all: "regular season and playoffs",
};

export const POSITION_LABELS = {
  F: "Forwards",
  D: "Defence",
  C: "Centres",
  L: "Left wings",
  R: "Right wings",
};

type Narrowing = "from" | "to" | "strength" | "position" | "team" | "venue" | "minToi";

interface PageScope extends Pick<BoardFilters, "type">, Partial<Pick<BoardFilters, Narrowing>> {
  /** One season, or every season that is counted. */
  season: Season | readonly Season[];
  /** An exact strength, such as "5 on 4". */
  skaters?: string;
}

/** " (without 2021-22)", for seasons with a gap in them; otherwise empty. */
export function describeGaps(seasons: readonly Season[]): string {
  const missing = range(Math.min(...seasons), Math.max(...seasons)).filter((each) => !seasons.includes(each));
  const runs = missing
    .filter((first) => !missing.includes(first - 1))
    .map((first) => describeSpan([first, Math.min(...seasons.filter((each) => each > first)) - 1]));
  return runs.length > 0 ? ` (without ${runs.join(" and ")})` : "";
}

/** "2023-24", or "2018-19 to 2023-24". */
export function describeSpan(seasons: readonly Season[]): string {
  return [...new Set([Math.min(...seasons), Math.max(...seasons)])].map(seasonLabel).join(" to ");
}

/** "2018-19 to 2023-24 regular season (without 2021-22), 5 on 5, at least 400 minutes". */
export function describeGames(scope: PageScope): string {
  const { type, from, to, strength, position, team, venue, minToi } = scope;
  const seasons = [scope.season].flat();
  const parts = [
    `${describeSpan(seasons)} ${TYPE_WORDS[type]}${describeGaps(seasons)}`,
    [from && `from ${formatDate(from)}`, to && `to ${formatDate(to)}`].filter(Boolean).join(" "),
    scope.skaters,
    strength && STRENGTH_LABELS[strength].toLowerCase(),
    position && POSITION_LABELS[position].toLowerCase(),
    team,
    venue && `${venue} games`,
    minToi && `at least ${formatCount(minToi, "minute")}`,
  ];
  return parts.filter(Boolean).join(", ");
}
