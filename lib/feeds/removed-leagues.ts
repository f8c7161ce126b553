// A removed league leaves a marker in the archive, so that it stays removed after a restart or a restore.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { LeagueId } from "#lib/hockey/league.ts";

const markerOf = (root: string, league: LeagueId) => join(root, `.removed-${league}`);

export function markRemoved(root: string, league: LeagueId): void {
  mkdirSync(root, { recursive: true });
  writeFileSync(markerOf(root, league), "");
}

/** Such a league is neither simulated nor fetched unasked. Any import of its files brings it back. */
export function isRemoved(root: string, league: LeagueId): boolean {
  return existsSync(markerOf(root, league)) && !existsSync(join(root, league));
}
