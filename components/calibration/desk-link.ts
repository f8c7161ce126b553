import { describeGaps } from "#lib/boards/scope-words.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { Dimension } from "#lib/validation/calibration/dimensions.ts";
import type { Scope, Slice } from "#lib/validation/calibration/study.ts";
import { periodWords, shotWords } from "#lib/validation/calibration/words.ts";
import { seasonField, variantWords } from "#lib/validation/words.ts";

/** What the desk is open on. */
export interface DeskChoice extends Scope {
  league: LeagueId;
  by: Dimension;
  loaded: readonly Season[];
}

/** The desk at a choice, or at one slice's own plot there. */
export function deskHref({ league, season, strength, variant, by }: DeskChoice, slice?: Slice): string {
  const params = new URLSearchParams({
    season: seasonField(season),
    strength,
    variant,
    by: slice?.dimension ?? by,
    ...(slice && { slice: slice.key }),
  });
  return `/${league}/calibration?${params}${slice ? "#slice" : ""}`;
}

/** "Power-play shots, 2023-24". */
export function shotScopeWords({
  season,
  strength,
  loaded,
}: Pick<DeskChoice, "season" | "strength" | "loaded">): string {
  return `${shotWords(strength)}, ${periodWords(season)}${season === null ? describeGaps(loaded) : ""}`;
}

/** A caption's last sentence: "Power-play shots, 2023-24; xG with shooters". */
export function scopeWords(choice: DeskChoice): string {
  return `${shotScopeWords(choice)}; ${variantWords(choice.variant)}`;
}
