import { and, eq, inArray, sql } from "drizzle-orm";
import type { League } from "#lib/hockey/league.ts";
import type { Season } from "#lib/hockey/season.ts";
import { STRENGTHS } from "#lib/hockey/strength.ts";
import { comparableStrength } from "#lib/metrics/heat-map.ts";
import { packJson } from "../packed-json.ts";
import { computeLeagueRates } from "../queries/league-rates.ts";
import { composeOverview, OVERVIEW_VERSION } from "../queries/overview.ts";
import { frontPages, leagueRates, talentSeasons } from "../schema/digests.ts";
import { scoredGames, talent } from "../schema/scored.ts";
import type { Snapshot } from "../schema/snapshots.ts";
import type { Writer } from "../transaction.ts";

export async function rollUpTalent(
  tx: Writer,
  snapshotId: number,
  seasons: readonly Season[],
): Promise<void> {
  if (seasons.length === 0) return;
  await tx
    .delete(talentSeasons)
    .where(and(eq(talentSeasons.snapshotId, snapshotId), inArray(talentSeasons.season, [...seasons])));
  const own = sql`snapshot_id = ${snapshotId} and season in ${seasons}`;
  await tx.execute(sql`
    insert into ${talentSeasons} (snapshot_id, season, player_id, role, mean, variance, shots)
    select snapshot_id, season, player_id, role,
      (array_agg(mean order by date desc, variance))[1], (array_agg(variance order by date desc, variance))[1], sum(shots)
    from ${talent}
    where ${own} and date >= (select min(date) from ${scoredGames} where ${own})
    group by snapshot_id, season, player_id, role`);
}

/** Saves what the changed seasons bear on, and whatever an upgrade has added or reshaped. */
export async function saveDigests(
  tx: Writer,
  league: League,
  snapshot: Snapshot,
  changed: Season[],
): Promise<void> {
  await saveLeagueRates(tx, league, snapshot, changed);
  const current = and(eq(frontPages.snapshotId, snapshot.id), eq(frontPages.version, OVERVIEW_VERSION));
  if (changed.length > 0 || (await tx.$count(frontPages, current)) === 0)
    await saveFrontPage(tx, league, snapshot);
}

async function saveFrontPage(tx: Writer, league: League, snapshot: Snapshot): Promise<void> {
  const page = {
    version: OVERVIEW_VERSION,
    overview: packJson(await composeOverview({ db: tx, league, snapshot })),
  };
  await tx
    .insert(frontPages)
    .values({ snapshotId: snapshot.id, ...page })
    .onConflictDoUpdate({ target: frontPages.snapshotId, set: page });
}

async function saveLeagueRates(
  tx: Writer,
  league: League,
  snapshot: Snapshot,
  changed: Season[],
): Promise<void> {
  const own = eq(leagueRates.snapshotId, snapshot.id);
  await tx.delete(leagueRates).where(and(own, inArray(leagueRates.season, changed)));
  const kept = await tx.selectDistinct({ season: leagueRates.season }).from(leagueRates).where(own);
  const view = { db: tx, league, snapshot };
  for (const { season } of snapshot.seasons) {
    if (kept.some((row) => row.season === season)) continue;
    for (const strength of new Set(STRENGTHS.map(comparableStrength))) {
      const rates = await computeLeagueRates(view, { season, type: "regular", strength });
      await tx.insert(leagueRates).values({ snapshotId: snapshot.id, season, strength, ...rates });
    }
  }
}
