import type { Fixture, ScheduledGame, SeasonSchedule } from "./fixture.ts";
import { SIDES, type Team } from "./game.ts";
import type { Season } from "./season.ts";
import { divisionOf, type SeasonFormat } from "./standings/format.ts";
import { type Series, seriesOf } from "./standings/progress.ts";

const inOrderOfPlay = (a: Fixture, b: Fixture) =>
  a.date.localeCompare(b.date) || (a.startTime ?? "").localeCompare(b.startTime ?? "") || a.id - b.id;

const sidesOf = (game: Fixture) => SIDES.flatMap((side) => game[side] ?? []);
const plays = (team: Team) => (game: Fixture) => game.home?.id === team.id || game.away?.id === team.id;

/** Those that have played, and those of the regular season's schedule that the format knows, if it knows any. */
function teamsOf(format: SeasonFormat | null, played: readonly Fixture[], fixtures: readonly Fixture[]) {
  const listed = fixtures.filter(({ type }) => type === "regular").flatMap(sidesOf);
  const known = listed.filter((team) => format && divisionOf(format, team));
  const all = [...(known.length > 0 ? known : listed), ...played.flatMap(sidesOf)];
  const teams = [...new Map(all.map((team) => [team.id, team])).values()];
  return teams.sort((a, b) => a.abbrev.localeCompare(b.abbrev));
}

/** A league lists all of a series' games, and leaves on its list those that were not needed. */
function neededGames({ games, sides, winsNeeded, isOver }: Series, lastPlayed: string): ScheduledGame[] {
  const isBypassed = ({ status, date }: Fixture) =>
    isOver || (status === "if_necessary" && date < lastPlayed);
  const toCome = games.filter((game) => !game.result && !isBypassed(game));
  return [
    ...games.filter(({ result }) => result),
    ...toCome.map((game, before): ScheduledGame => {
      if (game.status === "postponed") return game;
      return { ...game, status: sides[0].wins + before < winsNeeded ? "scheduled" : "if_necessary" };
    }),
  ];
}

/** Joins a season's played games to its fixtures. A played game is the last word on its date and its teams. */
export function assembleSchedule(
  season: Season,
  format: SeasonFormat | null,
  played: readonly ScheduledGame[],
  fixtures: readonly Fixture[],
): SeasonSchedule {
  const playedIds = new Set(played.map(({ id }) => id));
  // A regular-season game that is still postponed when the playoffs start is not made up.
  const playoffsBegan = played.some(({ type }) => type === "playoffs");
  const isOff = ({ type, status }: Fixture) =>
    status === "cancelled" || (status === "postponed" && type === "regular" && playoffsBegan);
  const unplayed = fixtures.filter((fixture) => !playedIds.has(fixture.id) && !isOff(fixture));
  const teams = teamsOf(format, played, unplayed);
  const byId = new Map(teams.map((team) => [team.id, team]));
  const named = (game: Fixture) => SIDES.map((side) => byId.get(game[side]?.id ?? -1) ?? null);

  const games: ScheduledGame[] = [];
  const undecided: Fixture[] = [];
  const faults = new Set<string>();
  const meetings = new Map<string, number>();
  for (const game of [...played, ...unplayed.map((fixture) => ({ ...fixture, result: null }))]) {
    const [home, away] = named(game);
    const meeting = `${game.date} ${home?.id} ${away?.id}`;
    const twin = game.result || game.status === "postponed" ? undefined : meetings.get(meeting);
    if (home && away && twin !== undefined) {
      faults.add(`Game ${game.id} is left out, because it repeats game ${twin}.`);
    } else if (home && away) {
      games.push({ ...game, home, away });
      if (game.status !== "postponed") meetings.set(meeting, game.id);
    } else if (game.type === "playoffs") {
      undecided.push({ ...game, home, away });
    } else {
      const unknown = game[home ? "away" : "home"]?.abbrev;
      faults.add(`The games of ${unknown} are left out, because the season's format has no such team.`);
    }
  }

  const regular = games.filter(({ type }) => type === "regular");
  const playoffs = games.filter(({ type }) => type === "playoffs").sort(inOrderOfPlay);
  const overbooked = teams.filter(
    (team) => format && regular.filter(plays(team)).length > format.gamesPerTeam,
  );
  if (overbooked.length > 0) {
    const names = overbooked.map(({ abbrev }) => abbrev).join(", ");
    faults.add(`The schedule has more than the season's ${format?.gamesPerTeam} games for ${names}.`);
  }
  const lastPlayed = playoffs.findLast(({ result }) => result)?.date ?? "";
  const needed = seriesOf({ games: playoffs, format }).flatMap((series) => neededGames(series, lastPlayed));
  return {
    season,
    format,
    teams,
    games: [...regular, ...needed].sort(inOrderOfPlay),
    undecided: undecided.sort(inOrderOfPlay),
    faults: [...faults],
  };
}
