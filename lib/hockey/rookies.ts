// The Calder Trophy's rule, on the seasons that are loaded.
import { group, max, rollup } from "d3-array";
import { ageOn } from "./age.ts";
import type { Season } from "./season.ts";

/** A player's regular-season games in one season, for all teams together. */
export interface SeasonPlayed {
  playerId: number;
  season: Season;
  games: number;
  birthDate: string | null;
}

const MOST_GAMES = 25;
/** The limit in a short season. It leaves the 25 games that the NHL kept in its season of 56. */
const MOST_SHARE = 0.45;
/** Two earlier seasons of this many games also end a player's time as a rookie. */
const CALL_UP_GAMES = 6;
const OLDEST = 25;

export const ROOKIE_RULE =
  `A rookie is ${OLDEST} or younger on 15 September, and has had no earlier season of more than ${MOST_GAMES} games ` +
  `(or ${100 * MOST_SHARE}% of a short schedule), nor two of ${CALL_UP_GAMES} or more. Only the seasons loaded here are counted.`;

/** A player with no birth date is judged on games alone. */
export function isOfRookieAge(birthDate: string | null, season: Season): boolean {
  return birthDate === null || ageOn(birthDate, `${season}-09-15`) <= OLDEST;
}

/**
 * The ids of a season's rookies. Null when the season before it is not in `played`, since last year's regulars
 * would then pass for newcomers.
 */
export function rookiesOf(season: Season, played: readonly SeasonPlayed[]): Set<number> | null {
  const earlier = played.filter((each) => each.season < season);
  const limits = rollup(
    earlier,
    (everyone) => Math.min(MOST_GAMES, MOST_SHARE * (max(everyone, ({ games }) => games) ?? 0)),
    (each) => each.season,
  );
  if (!limits.has(season - 1)) return null;
  const careers = group(earlier, ({ playerId }) => playerId);
  function isRookie({ playerId, birthDate }: SeasonPlayed): boolean {
    const before = careers.get(playerId) ?? [];
    return (
      isOfRookieAge(birthDate, season) &&
      before.every((each) => each.games <= (limits.get(each.season) ?? 0)) &&
      before.filter(({ games }) => games >= CALL_UP_GAMES).length < 2
    );
  }
  return new Set(
    played.filter((each) => each.season === season && isRookie(each)).map((each) => each.playerId),
  );
}
