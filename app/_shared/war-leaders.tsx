import { LeaderList } from "#components/home/leader-list.tsx";
import type { LeagueView } from "#lib/db/published.ts";
import { queryRatedSeasons } from "#lib/db/ratings/queries.ts";
import { queryWarBoard } from "#lib/db/ratings/war-board.ts";
import { formatDate } from "#lib/format/format.ts";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";
import { LEADERS } from "#lib/site/overview.ts";

/** Ratings follow the games, so these are not saved with the other leaders. Null until the season is rated. */
export async function warLeaders(view: LeagueView, season: Season, to?: string) {
  const rated = await queryRatedSeasons(view, to);
  const head = rated.find((each) => each.season === season);
  if (!head?.summary.war) return null;
  const { ranked } = await queryWarBoard(view, rated, head);
  const query = new URLSearchParams({ season: seasonLabel(season), ...(to && { to }) });
  return (
    <LeaderList
      title="Most valuable"
      measure={`Wins above a replacement player (WAR)${head.isMonthEnd ? `, to ${formatDate(head.date, "day")}` : ""}`}
      href={`/${view.league.id}/ratings?${query}`}
      format="decimal1"
      leaders={ranked.slice(0, LEADERS).map(({ row, rank }) => ({
        name: row.name,
        href: `/${view.league.id}/players/${row.id}?${query}`,
        team: row.teams.at(-1),
        rank,
        value: row.values.war,
      }))}
    />
  );
}
