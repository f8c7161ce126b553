import { currentSeason } from "#lib/feeds/fetch/due.ts";
import { REAL_LEAGUES } from "#lib/hockey/leagues.ts";
import { parseSeason, type Season, seasonLabel } from "#lib/hockey/season.ts";
import { OperatorError } from "./operator-error.ts";

const FIRST_SEASON = Math.min(...REAL_LEAGUES.map(({ feed }) => feed.firstSeason));
const RANGE_MARK = /\.{2,}|:|\bto\b/;

function seasonIn(typed: string, latest: Season): Season {
  const season = parseSeason(typed);
  if (season === null) {
    throw new OperatorError(
      `--seasons cannot read "${typed.trim()}". Give a season (2023-24), a range (2018-19..2023-24), a list of those, or all.`,
    );
  }
  if (season < FIRST_SEASON || season > latest) {
    const [first, last, asked] = [FIRST_SEASON, latest, season].map(seasonLabel);
    throw new OperatorError(`--seasons goes from ${first} to ${last}, which leaves out ${asked}.`);
  }
  return season;
}

/** The seasons that `--seasons` names, oldest first. A range may leave out either end. */
export function seasonsOption(typed: string | undefined, latest = currentSeason()): Season[] {
  const seasons = (typed?.toLowerCase().split(",") ?? []).flatMap((item) => {
    const ends = item.trim() === "all" ? ["", ""] : item.split(RANGE_MARK);
    if (ends.length !== 2) return seasonIn(item, latest);
    const [from, to] = ends.map((end, at) =>
      end.trim() ? seasonIn(end, latest) : [FIRST_SEASON, latest][at],
    );
    return Array.from({ length: Math.abs(to - from) + 1 }, (_, step) => Math.min(from, to) + step);
  });
  return [...new Set(seasons)].sort((a, b) => a - b);
}

export interface FetchFlags {
  live?: boolean;
  seasons?: string;
}

/** The earlier seasons to fetch; undefined if the feeds are not to be followed at all. */
export function fetchOption({ live, seasons }: FetchFlags): Season[] | undefined {
  if (!live && seasons !== undefined) throw new OperatorError("--seasons needs --live.");
  return live ? seasonsOption(seasons) : undefined;
}
