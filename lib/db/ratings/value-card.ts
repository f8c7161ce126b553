import { groups } from "d3-array";
import { standingOf, type ValueCard } from "#lib/boards/value-card.ts";
import { seasonAge } from "#lib/hockey/age.ts";
import type { Season } from "#lib/hockey/season.ts";
import { addWar } from "#lib/ratings/war/player-war.ts";
import type { DirectoryPlayer } from "../directory/players.ts";
import { queryPlayerProjections } from "../projections/queries.ts";
import type { LeagueView } from "../published.ts";
import { queryRatedSeasons } from "./queries.ts";
import { querySeasonWar, queryWarHistory } from "./war.ts";

/** As things stood on the day `to`. Undefined until the player has a WAR that season. */
export async function queryValueCard(
  view: LeagueView,
  { id, birthDate }: DirectoryPlayer,
  { season, to }: { season: Season; to?: string },
): Promise<ValueCard | undefined> {
  const head = (await queryRatedSeasons(view, to)).find((each) => each.season === season);
  const seasons = (await queryWarHistory(view, id, to)).filter((each) => each.season <= season);
  const war = seasons.at(-1);
  if (!head?.summary.war || war?.season !== season) return undefined;
  const league = groups(await querySeasonWar(view, head), ({ playerId }) => playerId).map(([, teams]) =>
    teams.length === 1 ? teams[0] : addWar(teams),
  );
  const { hasShifts } = head.summary.war;
  const hasLaterGames = view.snapshot.seasons.some(
    (each) => each.season === season && to && to < each.lastDate,
  );
  return {
    war,
    seasons,
    ...standingOf(war, league, hasShifts),
    age: birthDate ? seasonAge(birthDate, season) : null,
    hasShifts,
    standsAt: head.isMonthEnd ? head.date : null,
    // Projections are made from a season's latest games, playoffs included, so an earlier day has none.
    ...(!hasLaterGames && (await queryPlayerProjections(view, id, season))),
  };
}
