import { groups } from "d3-array";
import { and, eq, getTableColumns } from "drizzle-orm";
import type { RatedSeasonHead } from "#lib/ratings/summary.ts";
import { addWar, type TeamWar } from "#lib/ratings/war/player-war.ts";
import { cached } from "../cache.ts";
import type { LeagueView } from "../published.ts";
import { queryMonthRatings, queryRatedSeasons } from "./queries.ts";
import { playerWar } from "./schema.ts";

const { snapshotId, turn, ...FIELDS } = getTableColumns(playerWar);

/** Every player's WAR in a season, as it stood at `head`. A traded player's latest team comes last. */
export async function querySeasonWar(view: LeagueView, head: RatedSeasonHead): Promise<TeamWar[]> {
  if (head.isMonthEnd) return (await queryMonthRatings(view, head)).playerWar;
  return cached(view, `war ${head.season} ${head.key}`, () =>
    view.db
      .select(FIELDS)
      .from(playerWar)
      .where(and(eq(snapshotId, view.snapshot.id), eq(FIELDS.season, head.season)))
      .orderBy(turn)
      .execute(),
  );
}

/** Every player's WAR in each of `heads`, oldest first. */
export async function queryWar(view: LeagueView, heads: readonly RatedSeasonHead[]): Promise<TeamWar[]> {
  return (await Promise.all(heads.map((head) => querySeasonWar(view, head)))).flat();
}

/** A player's WAR in each season, oldest first, as it stood on the day `to`. */
export async function queryWarHistory(view: LeagueView, playerId: number, to?: string) {
  const rows = await queryWar(view, await queryRatedSeasons(view, to));
  return groups(
    rows.filter((row) => row.playerId === playerId),
    ({ season }) => season,
  ).map(([, teams]) => addWar(teams));
}

/** Every season's, oldest first, for datasets and studies. */
export function readAllWar({ db, snapshot }: LeagueView): Promise<TeamWar[]> {
  return db.select(FIELDS).from(playerWar).where(eq(snapshotId, snapshot.id)).orderBy(FIELDS.season, turn);
}
