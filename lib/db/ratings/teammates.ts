import { group } from "d3-array";
import { and, eq } from "drizzle-orm";
import { withEachTeammate } from "#lib/boards/with-without.ts";
import type { Season } from "#lib/hockey/season.ts";
import { playerNames, teamNames } from "../directory/names.ts";
import type { LeagueView } from "../published.ts";
import { shiftGames } from "./schema.ts";
import { queryUnits } from "./units.ts";

/** The teams for which a skater has shifts in a season. */
async function queryTeamsOf({ db, snapshot }: LeagueView, playerId: number, season: Season) {
  const { snapshotId, season: played, playerId: player, teamId } = shiftGames;
  const rows = await db
    .selectDistinct({ teamId })
    .from(shiftGames)
    .where(and(eq(snapshotId, snapshot.id), eq(played, season), eq(player, playerId)))
    .orderBy(teamId);
  return rows.map((row) => row.teamId);
}

/** A skater's regular season at 5v5, with and without each teammate, from the most time together. */
export async function queryTeammates(view: LeagueView, playerId: number, season: Season, to?: string) {
  const teamIds = await queryTeamsOf(view, playerId, season);
  const units = await queryUnits(view, { season, type: "regular", to, teamIds }, ["five", "duo", "skater"]);
  const [players, teams] = await Promise.all([playerNames(view), teamNames(view)]);
  return [...group(units, ({ teamId }) => teamId)]
    .flatMap(([teamId, own]) => withEachTeammate(playerId, teamId, own))
    .sort((a, b) => b.together.minutes - a.together.minutes)
    .map((row) => ({
      ...row,
      name: players.get(row.teammateId)?.name ?? "Unknown",
      distinctName: players.get(row.teammateId)?.distinctName ?? "Unknown",
      team: teams.named(row.teamId, season).abbrev,
    }));
}
