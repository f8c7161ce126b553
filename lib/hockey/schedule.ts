import type { Fixture, ScheduledGame, SeasonSchedule } from "./fixture.ts";
import { SIDES, type Team } from "./game.ts";
import type { Season } from "./season.ts";
import type { SeasonFormat } from "./standings/format.ts";

const inOrderOfPlay = (a: Fixture, b: Fixture) =>
  a.date.localeCompare(b.date) || (a.startTime ?? "").localeCompare(b.startTime ?? "") || a.id - b.id;

/** Joins a season's played games to its fixtures. A played game is the last word on its date and its teams. */
export function assembleSchedule(
  season: Season,
  format: SeasonFormat | null,
  played: readonly ScheduledGame[],
  fixtures: readonly Fixture[],
): SeasonSchedule {
  const playedIds = new Set(played.map(({ id }) => id));
  const unplayed = fixtures.filter(({ id, status }) => !playedIds.has(id) && status !== "cancelled");
  const decided = unplayed.flatMap(({ home, away, ...fixture }) =>
    home && away ? [{ ...fixture, home, away, result: null }] : [],
  );
  const teams = new Map<number, Team>();
  for (const game of [...decided, ...played]) for (const side of SIDES) teams.set(game[side].id, game[side]);
  const named = (team: Team) => teams.get(team.id) ?? team;
  return {
    season,
    format,
    teams: [...teams.values()].sort((a, b) => a.abbrev.localeCompare(b.abbrev)),
    games: [...played, ...decided]
      .map((game) => ({ ...game, home: named(game.home), away: named(game.away) }))
      .sort(inOrderOfPlay),
    undecided: unplayed.filter(({ home, away }) => !home || !away).sort(inOrderOfPlay),
  };
}
