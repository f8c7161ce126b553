// The baseline for projections, after Tom Tango's system for baseball.

import { rollup, sum } from "d3-array";
import { seasonAge } from "#lib/hockey/age.ts";
import { positionGroup } from "#lib/hockey/game.ts";
import type { Season } from "#lib/hockey/season.ts";
import { type LeagueSeason, linesById, type PlayerSeason } from "#lib/ratings/projections/league-season.ts";

/** Latest first. */
const WEIGHTS = [5, 4, 3];

/** So that it is a fair opponent, these were chosen to suit it, on the seasons that ours were chosen on. */
const MARCEL_AGEING = { peak: 26.5, youngSlope: 0.0055, oldSlope: 0.019 };

export interface MarcelStat {
  total(line: PlayerSeason): number;
  games(line: PlayerSeason): number;
  /** Games of the position's mean, at the latest season's weight. */
  priorGames: number;
  /** A count of goals or assists is put on the latest season's scale, as ours is. */
  isScoring: boolean;
  ages: boolean;
}

function meansOf({ players }: LeagueSeason, { total, games }: MarcelStat) {
  return rollup(
    players,
    (lines) => sum(lines, total) / sum(lines, games) || 0,
    ({ position }) => positionGroup(position),
  );
}

/** A rate per game from the last three of `seasons`, weighted 5-4-3, regressed to the position's mean and aged. */
export function marcelRate(seasons: readonly LeagueSeason[], target: Season, stat: MarcelStat) {
  const recent = seasons
    .slice(-WEIGHTS.length)
    .reverse()
    .map((season) => ({ lines: linesById(season), means: meansOf(season, stat) }));
  return ({ playerId, position, birthDate }: PlayerSeason): number => {
    const group = positionGroup(position);
    const mean = recent[0].means.get(group) ?? 0;
    let games = WEIGHTS[0] * stat.priorGames;
    let total = games * mean;
    for (const [at, { lines, means }] of recent.entries()) {
      const line = lines.get(playerId);
      if (!line) continue;
      const scale = stat.isScoring ? mean / (means.get(group) || mean) || 1 : 1;
      total += WEIGHTS[at] * scale * stat.total(line);
      games += WEIGHTS[at] * stat.games(line);
    }
    const { peak, youngSlope, oldSlope } = MARCEL_AGEING;
    const toPeak = stat.ages && birthDate ? peak - seasonAge(birthDate, target) : 0;
    return (total / games) * (1 + toPeak * (toPeak > 0 ? youngSlope : oldSlope));
  };
}

/** Marcel's playing time, as a share of a team's games: half of last season's, a tenth of the one before, and a base. */
export function marcelShare(seasons: readonly LeagueSeason[]) {
  const [last, before = last] = seasons
    .slice(-2)
    .reverse()
    .map((season) => ({ lines: linesById(season), teamGames: season.teamGames }));
  return ({ playerId, position }: PlayerSeason): number => {
    const shareIn = ({ lines, teamGames }: typeof last) =>
      (lines.get(playerId)?.regular.games ?? 0) / teamGames;
    return 0.5 * shareIn(last) + 0.1 * shareIn(before) + (position === "G" ? 0.15 : 0.3);
  };
}
