import { max } from "d3-array";
import { ideas, YARDSTICKS } from "#app/glossary/terms.ts";
import { playerHref, teamHref } from "#components/layout/addresses.ts";
import { catalogue } from "#lib/boards/catalogue.ts";
import { fullTeamName, teamNames } from "#lib/db/directory/names.ts";
import { queryPlayers } from "#lib/db/directory/players.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import type { SearchEntry } from "./search-index.ts";

/** Everything in a league that search can find. */
export async function searchEntries(view: LeagueView): Promise<SearchEntry[]> {
  const { league } = view;
  const players = await queryPlayers(view);
  const teams = [...new Map((await teamNames(view)).all.map((team) => [team.abbrev, team])).values()];
  const latest = max(players, (player) => player.lastSeason);
  const mostGames = max(players, (player) => player.games) ?? 1;
  return [
    ...players.map(({ id, name, lastName, position, teamAbbrev, lastSeason, games }): SearchEntry => {
      const active = lastSeason === latest;
      return {
        kind: position === "G" ? "goalie" : "skater",
        id,
        name,
        lastName,
        detail: `${position} · ${teamAbbrev} · ${league.name}${active ? "" : ` · to ${seasonLabel(lastSeason)}`}`,
        href: playerHref(league.id, id),
        prominence: 1 + (active ? 0.2 : 0) + (0.25 * games) / mostGames,
      };
    }),
    ...teams.map(
      ({ abbrev, place, name, season }): SearchEntry => ({
        kind: "team",
        id: abbrev,
        name: fullTeamName({ place, name }),
        alias: abbrev,
        detail: `Team · ${league.name}`,
        href: teamHref(league.id, abbrev),
        prominence: season === latest ? 1.5 : 1.1,
      }),
    ),
    ...[...ideas(league), ...YARDSTICKS, ...catalogue(league)].map(
      ({ id, name, label }): SearchEntry => ({
        kind: "term",
        id,
        name,
        alias: label,
        detail: label ? `${label} · Glossary` : "Glossary",
        href: `/glossary?league=${league.id}#${id}`,
        prominence: 1 - name.length / 1000,
      }),
    ),
  ];
}
