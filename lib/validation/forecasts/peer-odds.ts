// Which game is another site's row of odds for?

import type { PeerOdds } from "#lib/hockey/peers/table.ts";
import { seasonGameId } from "#lib/hockey/peers/table.ts";
import type { Directory, StudyGame } from "../inputs.ts";
import { teamMatcher } from "../peers/match.ts";

/**
 * The home side's chance by game's id, and the rows that fit no game, or one that an earlier row fits. `games` and
 * `teams` are the table's season's. A row is found by its day and teams, and failing that by its id.
 */
export function matchOdds(
  { season, rows }: PeerOdds,
  games: readonly StudyGame[],
  teams: Directory["teams"],
) {
  const findTeam = teamMatcher(teams);
  const byId = new Map(games.map((game) => [game.gameId, game]));
  const byMeeting = new Map(
    games.map((game) => [`${game.date} ${game.homeTeamId} ${game.awayTeamId}`, game]),
  );
  const chances = new Map<number, number>();
  const leftOut: PeerOdds["rows"] = [];
  for (const row of rows) {
    const [home, away] = [findTeam(row.home), findTeam(row.away)];
    const game =
      byMeeting.get(`${row.date} ${home} ${away}`) ??
      // On neutral ice, sites disagree on who was at home.
      byMeeting.get(`${row.date} ${away} ${home}`) ??
      (row.gameId === null
        ? undefined
        : (byId.get(row.gameId) ?? byId.get(seasonGameId(row.gameId, season))));
    const named = [home, away].filter((id) => typeof id === "number");
    const fits = game && named.every((id) => id === game.homeTeamId || id === game.awayTeamId);
    if (!fits || chances.has(game.gameId)) leftOut.push(row);
    else {
      const isReversed = home === game.awayTeamId || away === game.homeTeamId;
      chances.set(game.gameId, isReversed ? 1 - row.homeWin : row.homeWin);
    }
  }
  return { chances, leftOut };
}
