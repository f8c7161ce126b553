import { rollup } from "d3-array";
import { sql } from "drizzle-orm";
import type { Side, Team } from "#lib/hockey/game.ts";
import type { Season } from "#lib/hockey/season.ts";
import { cached } from "../cache.ts";
import type { LeagueView } from "../published.ts";
import { selectMany } from "../select-many.ts";
import { players, teams } from "./schema.ts";

export type TeamSeason = Omit<typeof teams.$inferSelect, "snapshotId">;

export interface TeamNames {
  /** Oldest season first. */
  all: TeamSeason[];
  named(id: number, season: Season): TeamSeason;
  /** The latest team to have gone by `abbrev`. */
  find(abbrev: string): TeamSeason | undefined;
  /** The franchise of `abbrev` in each of its seasons, under any name. Empty for an unknown one. */
  historyOf(abbrev: string): TeamSeason[];
}

export function teamNames(view: LeagueView): Promise<TeamNames> {
  return cached(view, "team names", async () => {
    const { season, id, abbrev, place, name, franchise } = teams;
    const all = await selectMany(
      view.db,
      { season, id, abbrev, place, name, franchise },
      sql`from ${teams} where ${teams.snapshotId} = ${view.snapshot.id} order by ${season}, ${id}`,
    );
    const bySeason = new Map(all.map((team) => [`${team.season} ${team.id}`, team]));
    const find = (abbrev: string) =>
      all.findLast((team) => team.abbrev.toUpperCase() === abbrev.toUpperCase());
    return {
      all,
      named(id, season) {
        const team = bySeason.get(`${season} ${id}`);
        if (!team) throw new Error(`Team ${id} has games in ${season} but no name`);
        return team;
      },
      find,
      historyOf(abbrev) {
        const found = find(abbrev);
        return all.filter(({ franchise }) => franchise === found?.franchise);
      },
    };
  });
}

/** What a sentence calls two teams: their places, or their names where a place has two (Rangers, Islanders). */
export function teamPlaces(sides: Record<Side, Team>, league: readonly Team[]): Record<Side, string> {
  const called = ({ id, place, name }: Team) =>
    !place || league.some((other) => other.place === place && other.id !== id) ? name : place;
  return { home: called(sides.home), away: called(sides.away) };
}

export function fullTeamName({ place, name }: Pick<TeamSeason, "place" | "name">): string {
  return `${place} ${name}`.trim();
}

/** By id. To a name that two players share, `nameWith` adds a team and the position, and `distinctName` the latest team's. */
export function playerNames(view: LeagueView) {
  return cached(view, "player names", async () => {
    const { id, name, lastName, position, teamAbbrev } = players;
    const rows = await selectMany(
      view.db,
      { id, name, lastName, position, teamAbbrev },
      sql`from ${players} where ${players.snapshotId} = ${view.snapshot.id}`,
    );
    const bearers = rollup(
      rows,
      (namesakes) => namesakes.length,
      (player) => player.name,
    );
    return new Map(
      rows.map(({ id, name, lastName, position, teamAbbrev }) => {
        const nameWith = (team: string) =>
          bearers.get(name) === 1 ? name : `${name} (${team}, ${position})`;
        return [id, { id, name, lastName, position, nameWith, distinctName: nameWith(teamAbbrev) }];
      }),
    );
  });
}
