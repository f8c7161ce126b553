import { groups } from "d3-array";
import { eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import type { RatedSeasonHead } from "#lib/ratings/summary.ts";
import { addWar, type TeamWar } from "#lib/ratings/war/player-war.ts";
import { isAnyOf } from "../any-of.ts";
import { oncePerView } from "../cache.ts";
import type { LeagueView } from "../published.ts";
import { selectMany } from "../select-many.ts";
import { cachedRows, queryMonthRatings, queryRatedSeasons, rowsAtHeads } from "./queries.ts";
import { playerWar } from "./schema.ts";

const { snapshotId, turn, ...FIELDS } = getTableColumns(playerWar);

function selectWar({ db, snapshot }: LeagueView, where: SQL): Promise<TeamWar[]> {
  const rest = sql`from ${playerWar} where ${snapshotId} = ${snapshot.id} and ${where} order by ${FIELDS.season}, ${turn}`;
  return selectMany(db, FIELDS, rest);
}

/** Every player's WAR in a season, as it stood at `head`. A traded player's latest team comes last. */
export async function querySeasonWar(view: LeagueView, head: RatedSeasonHead): Promise<TeamWar[]> {
  if (head.isMonthEnd) return (await queryMonthRatings(view, head)).playerWar;
  return cachedRows(view, head, "war", () => selectWar(view, eq(FIELDS.season, head.season)));
}

/** WAR in each of `heads`, oldest first: every player's, or these players' alone. */
export function queryWar(
  view: LeagueView,
  heads: readonly RatedSeasonHead[],
  playerIds?: readonly number[],
): Promise<TeamWar[]> {
  const queryCareers = (ids: readonly number[]) =>
    oncePerView(view, `war of ${ids}`, () => selectWar(view, isAnyOf(FIELDS.playerId, ids)));
  return rowsAtHeads(heads, playerIds, queryCareers, (head) => querySeasonWar(view, head));
}

/** A player's WAR in each season, oldest first, as it stood on the day `to`. */
export async function queryWarHistory(view: LeagueView, playerId: number, to?: string) {
  const rows = await queryWar(view, await queryRatedSeasons(view, to), [playerId]);
  return groups(rows, ({ season }) => season).map(([, teams]) => addWar(teams));
}

/** Every season's, oldest first, for datasets and studies. */
export function readAllWar(view: LeagueView): Promise<TeamWar[]> {
  return selectWar(view, sql`true`);
}
