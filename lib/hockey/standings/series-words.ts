import type { SeasonSchedule } from "../fixture.ts";
import type { League } from "../league.ts";
import { seriesOf } from "./progress.ts";

/** "Panthers lead the series 2–1". `leader` has the more wins, or as many. */
export function seriesScoreWords(leader: string, wins: number, losses: number, isOver: boolean): string {
  const standing = wins === losses ? "Series tied" : `${leader} ${isOver ? "won" : "lead"} the series`;
  return `${standing} ${wins}–${losses}`;
}

/**
 * `["Second round, Game 3", "Panthers lead the series 2–1"]`; empty outside the playoffs. The score includes the game once it
 * is played, and is left out while an earlier game has no result here.
 */
export function seriesWords(league: League, { games, format }: SeasonSchedule, gameId: number): string[] {
  const soFar = games.slice(0, games.findIndex(({ id }) => id === gameId) + 1);
  const series = seriesOf({ games: soFar, format }).find((each) => each.games.at(-1)?.id === gameId);
  if (!series) return [];
  // The NHL's ids end in round, series and game, and so hold even where earlier games are not loaded.
  const [round, number] =
    league.feed.format === "nhl"
      ? [Math.floor(gameId / 100) % 10, gameId % 10]
      : [series.round + 1, series.games.length];
  const name =
    format?.playoffs?.rounds[round - 1]?.name ?? (round === 0 ? "Qualifying round" : `Round ${round}`);
  const [ahead, behind] = series.sides;
  const decided = ahead.wins + behind.wins;
  const isWhole = decided === number - (soFar.at(-1)?.result ? 0 : 1);
  const score = seriesScoreWords(ahead.team.name, ahead.wins, behind.wins, series.isOver);
  return [`${name}, Game ${number}`, ...(isWhole && decided > 0 ? [score] : [])];
}
