// The one description of which games a page counts, for its captions, title, share image and downloads.

import { range } from "d3-array";
import { formatCount, formatDate, upperFirst } from "#lib/format/format.ts";
import { PERIOD_LABELS, SCORE_LABELS } from "#lib/hockey/game-state.ts";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";
import { STRENGTH_LABELS } from "#lib/hockey/strength.ts";
import type { BoardFilters, PlayerSplits, ScopeFilters } from "./filters.ts";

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

interface Splits
  extends Omit<ScopeFilters, "season" | "through" | "type">,
    Partial<Pick<BoardFilters, "strength" | "position" | "minToi">> {
  /** An exact strength, such as "5 on 4". */
  skaters?: string;
  /** The least that a row has of what the sorted share is out of: "400 faceoffs". */
  sample?: string;
}

interface PageScope extends Pick<BoardFilters, "type">, Splits {
  /** One season, or every season that is counted. */
  season: Season | readonly Season[];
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

const joined = (parts: readonly unknown[]) => parts.filter(Boolean).join(", ");

function describeAges({ minAge, maxAge }: PlayerSplits): string | undefined {
  if (minAge && maxAge) return minAge === maxAge ? `aged ${minAge}` : `aged ${minAge} to ${maxAge}`;
  return minAge ? `aged ${minAge} or over` : maxAge ? `aged ${maxAge} or under` : undefined;
}

/** "rookies only, aged 21 or under". */
export function describeWho(who: PlayerSplits): string {
  return joined([who.rookies && "rookies only", describeAges(who)]);
}

/** Every filter but the seasons and the kind of game: "5 on 5, third period, when trailing, against BOS". */
export function describeSplits(splits: Splits): string {
  const { from, to, strength, period, score, position, team, venue, opponent, last, minToi } = splits;
  return joined([
    [from && `from ${formatDate(from)}`, to && `to ${formatDate(to)}`].filter(Boolean).join(" "),
    splits.skaters,
    strength && STRENGTH_LABELS[strength].toLowerCase(),
    period && PERIOD_LABELS[period].toLowerCase(),
    score && `when ${SCORE_LABELS[score].toLowerCase()}`,
    position && POSITION_LABELS[position].toLowerCase(),
    describeWho(splits),
    team,
    venue && `${venue} games`,
    opponent && `against ${opponent}`,
    last && (last === 1 ? "last game" : `last ${last} games`),
    minToi && `at least ${formatCount(minToi, "minute")}`,
    splits.sample && `at least ${splits.sample}`,
  ]);
}

/** The same as a sentence, over a table with a row for each season. */
export function describeSeasonRows(splits: Splits): string {
  return `${upperFirst(describeSplits(splits))}.`;
}

/** "2018-19 to 2023-24 regular season (without 2021-22), 5 on 5, at least 400 minutes". */
export function describeGames(scope: PageScope): string {
  const seasons = [scope.season].flat();
  return joined([
    `${describeSpan(seasons)} ${TYPE_WORDS[scope.type]}${describeGaps(seasons)}`,
    describeSplits(scope),
  ]);
}
