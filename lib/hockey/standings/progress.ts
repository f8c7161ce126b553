// How far a season has got.
import { groups } from "d3-array";
import type { ScheduledGame, SeasonSchedule } from "../fixture.ts";
import type { Team } from "../game.ts";
import { type SeasonFormat, winsNeeded } from "./format.ts";

/** Where no format says. */
const USUAL_WINS_NEEDED = 4;

export interface Series {
  /** From 0. */
  round: number;
  /** The team with more wins first, or else the one at home in the first game. */
  sides: { team: Team; wins: number }[];
  winsNeeded: number;
  isOver: boolean;
  games: ScheduledGame[];
}

/** The playoff series among games that are in order of play, in the order that they begin. */
export function seriesOf({
  games,
  format,
}: {
  games: ScheduledGame[];
  format: SeasonFormat | null;
}): Series[] {
  const playoffs = games.filter(({ type }) => type === "playoffs");
  const roundsPlayed = new Map<number, number>();
  return groups(playoffs, ({ home, away }) => String([home.id, away.id].sort())).map(([, own]) => {
    const teams = [own[0].home, own[0].away];
    const round = Math.max(...teams.map(({ id }) => roundsPlayed.get(id) ?? 0));
    for (const { id } of teams) roundsPlayed.set(id, round + 1);
    const winners = own.map(
      ({ home, away, result }) => result && (result.homeScore > result.awayScore ? home : away),
    );
    const sides = teams
      .map((team) => ({ team, wins: winners.filter((winner) => winner?.id === team.id).length }))
      .sort((a, b) => b.wins - a.wins);
    const described = format?.playoffs?.rounds[round];
    const needed = described ? winsNeeded(described) : USUAL_WINS_NEEDED;
    return { round, sides, winsNeeded: needed, isOver: sides[0].wins >= needed, games: own };
  });
}

export function isRegularSeasonOver({ games, teams, format }: SeasonSchedule): boolean {
  const regular = games.filter(({ type }) => type === "regular");
  const isFull = format !== null && 2 * regular.length >= teams.length * format.gamesPerTeam;
  const playoffsBegan = games.some(({ type, result }) => type === "playoffs" && result);
  return playoffsBegan ? true : isFull && regular.every(({ result }) => result);
}

/** The series that decided the title, once it has. Where no format says, it is the one that leaves a single team. */
export function finalOf(schedule: SeasonSchedule): Series | undefined {
  const all = seriesOf(schedule);
  const last = all.at(-1);
  if (!last?.isOver) return undefined;
  const rounds = schedule.format?.playoffs?.rounds.length;
  if (rounds) return last.round === rounds - 1 ? last : undefined;
  const latestOf = new Map(
    all.flatMap((series) => series.sides.map(({ team }) => [team.id, series] as const)),
  );
  const unbeaten = [...latestOf].filter(([id, { isOver, sides }]) => !isOver || sides[0].team.id === id);
  return unbeaten.length === 1 ? last : undefined;
}
