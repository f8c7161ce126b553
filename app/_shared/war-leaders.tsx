import { rollup, sort } from "d3-array";
import { LeaderList } from "#components/home/leader-list.tsx";
import { playerHref } from "#components/layout/addresses.ts";
import { filterParams } from "#lib/boards/filters.ts";
import { playerNames, teamNames } from "#lib/db/directory/names.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { queryRatedSeasons } from "#lib/db/ratings/queries.ts";
import { querySeasonWar } from "#lib/db/ratings/war.ts";
import { formatDate } from "#lib/format/format.ts";
import type { Season } from "#lib/hockey/season.ts";
import { addWar } from "#lib/ratings/war/player-war.ts";
import { LEADERS } from "#lib/site/overview.ts";

/** Ratings follow the games, so these are not saved with the other leaders. Null until the season is rated. */
export async function warLeaders(view: LeagueView, season: Season, to?: string) {
  const head = (await queryRatedSeasons(view, to)).find((each) => each.season === season);
  if (!head?.summary.war) return null;
  const players = rollup(await querySeasonWar(view, head), addWar, ({ playerId }) => playerId);
  const best = sort(players.values(), ({ war }) => -war).slice(0, LEADERS);
  const [names, teams] = [await playerNames(view), await teamNames(view)];
  const query = filterParams({ season, to });
  return (
    <LeaderList
      title="Most valuable"
      measure={`Wins above a replacement player (WAR)${head.summary.war.hasShifts ? "" : ", estimated without shifts"}${head.isMonthEnd ? `, to ${formatDate(head.date, "day")}` : ""}`}
      href={`/${view.league.id}/ratings?${query}`}
      format="decimal1"
      leaders={best.map(({ playerId, teamIds, war }, at) => ({
        name: names.get(playerId)?.name ?? "",
        href: playerHref(view.league.id, playerId, query),
        team: teams.named(teamIds[teamIds.length - 1], season).abbrev,
        rank: at + 1,
        value: war,
      }))}
    />
  );
}
