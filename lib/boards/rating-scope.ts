// Which filters a rating can answer. Under any other it is blank, with the reason.
import type { GameType } from "#lib/hockey/game.ts";
import { HEADLINE_VARIANT } from "#lib/xg/variants.ts";
import type { Formula } from "./catalogue.ts";
import type { XgOptions } from "./xg-options.ts";

/** Columns that are blank in some or all of a table's rows, because they cannot be given for its filters. */
export interface Blank {
  columns: string[];
  /** A sentence. */
  reason: string;
}

/** The games that a row covers, and how the reader would have their xG valued. */
export interface RowScope extends XgOptions {
  type: GameType | "all";
  /** It leaves out the start of a season, or its home or away games. */
  isPartial: boolean;
  /** It is split by opponent, last games, period or score, or may leave out some of a player's seasons. */
  isSplit: boolean;
  /** It stops before the end of its last season. */
  isCutShort: boolean;
  /** Every one of its seasons had been rated by its last day. */
  isRated: boolean;
  /** RAPM was fitted to exactly its seasons. */
  hasFit: boolean;
}

export const OTHER_TEAMS =
  "A traded skater's ratings cover all their teams together, and cannot be split by team.";

export const SPLIT_GAMES =
  "Ratings cover all of a player's games together, and cannot be given for just the part that you chose.";

export function whyUnrated(
  { strength = "all", isFitted }: Pick<Formula, "strength" | "isFitted">,
  scope: RowScope,
): string | null {
  if (scope.type !== "regular") return "Ratings cover the regular season alone.";
  if (scope.isSplit) return SPLIT_GAMES;
  if (scope.isPartial)
    return "Ratings count from the start of a season, and cannot be split by date or venue.";
  if (scope.flurry || scope.scoreVenue || (scope.variant ?? HEADLINE_VARIANT) !== HEADLINE_VARIANT)
    return "Each rating has its own kind of xG, and takes no other variant or adjustment.";
  if (scope.strength !== "all" && scope.strength !== strength)
    return "A rating is shown for all situations, or at the one strength that it measures.";
  if (!scope.isRated && scope.isCutShort)
    return "Ratings are kept for the end of each month, and this season had none by that day.";
  if (!scope.isRated) return "The ratings are still being worked out.";
  return isFitted && !scope.hasFit
    ? "RAPM is fitted to one season or to three years in a row, and cannot be added up."
    : null;
}
