import type { League } from "#lib/hockey/league.ts";
import { OFF_ICE_SUMS, STORED_SUMS } from "#lib/totals/sums.ts";
import { keyOf } from "#lib/walk/fit-key.ts";
import type { Release } from "#lib/walk/release.ts";
import { FIT_VERSION, PIPELINE_VERSION } from "#lib/walk/version.ts";
import { FACT_COLUMNS, FEATURE_COLUMNS } from "#lib/xg/shots.ts";

/** A hash of everything but the games that a snapshot's rows depend on. When it changes, the league is rebuilt. */
export function recipeOf(league: League, release: Release): string {
  const layouts = [FACT_COLUMNS, FEATURE_COLUMNS, STORED_SUMS, OFF_ICE_SUMS];
  return keyOf([PIPELINE_VERSION, FIT_VERSION, layouts, league, release]);
}
