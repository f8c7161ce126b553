import type { LeagueId } from "#lib/hockey/league.ts";
import type { Dimension } from "#lib/validation/calibration/dimensions.ts";
import type { Scope, Slice } from "#lib/validation/calibration/study.ts";
import { periodWords, shotWords } from "#lib/validation/calibration/words.ts";
import { seasonField, variantWords } from "#lib/validation/words.ts";

/** What the desk is open on. */
export interface DeskChoice extends Scope {
  league: LeagueId;
  by: Dimension;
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

/** A caption's last sentence: "Power-play shots, 2023-24; xG with shooters". */
export function scopeWords({ season, strength, variant }: Scope): string {
  return `${shotWords(strength)}, ${periodWords(season)}; ${variantWords(variant)}`;
}
