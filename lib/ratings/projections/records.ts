// Each player's recent seasons as one weighted record.

import { sum } from "d3-array";
import { POSITION_GROUPS, type PositionGroup, positionGroup } from "#lib/hockey/game.ts";
import type { Season } from "#lib/hockey/season.ts";
import { recordFrom } from "#lib/stats/record-from.ts";
import {
  BOX_SCORE,
  type Counts,
  type LeagueSeason,
  noCounts,
  type PlayerSeason,
  type Stat,
  TIMED,
  WINS,
  type Wins,
} from "./league-season.ts";
import { PROJECTION_SETTINGS } from "./settings.ts";

export const SEASONS_REMEMBERED = 4;
/** A season's averages start from the last season's, which count as this many games by each team. */
const AVERAGE_PRIOR_GAMES = 5;

/** A position's average player, per game. */
export type Averages = Record<PositionGroup, Record<Stat, number> & Wins>;

/** A stat is summed in multiples of its season's average game at the position, so eras and leagues compare. */
export interface PlayerRecord {
  latest: PlayerSeason;
  lastSeason: Season;
  /** Playoffs included. */
  skill: Counts;
  /** The regular season, weighted as `skill` is. */
  regular: Counts;
  wins: Wins;
  /** The regular season, with the latest counting for nearly all. */
  recent: Counts;
  /** The games that a team played since the player's first season, weighted as `regular` and as `recent`. */
  teamGames: { regular: number; recent: number };
}

function averagesOf({ players, teamGames }: LeagueSeason, before?: Averages): Averages {
  return recordFrom(POSITION_GROUPS, (group) => {
    const lines = players.filter(({ position }) => positionGroup(position) === group);
    const total = (name: keyof Counts) => sum(lines, ({ regular }) => regular[name]);
    const games = total("games");
    const perGame = (name: Stat | keyof Wins, amount: number, count: number) => {
      const earlier = before?.[group][name] ?? 0;
      const priorGames =
        earlier === 0 ? 0 : (AVERAGE_PRIOR_GAMES * Math.max(games, 1)) / Math.max(teamGames, 1);
      return (amount + priorGames * earlier) / (count + priorGames) || 0;
    };
    const winsOf = (part: keyof Wins) => sum(lines, ({ wins }) => wins[part]);
    return {
      ...recordFrom(BOX_SCORE, (stat) => perGame(stat, total(stat), games)),
      ...recordFrom(TIMED, (stat) => perGame(stat, total(stat), total("timedGames"))),
      ...recordFrom(WINS, (part) => perGame(part, winsOf(part), games)),
    };
  });
}

const STATS = [...BOX_SCORE, ...TIMED];

function addRelative(to: Counts, counts: Counts, weight: number, average: Record<Stat, number>): void {
  to.games += weight * counts.games;
  to.timedGames += weight * counts.timedGames;
  for (const stat of STATS) if (average[stat] > 0) to[stat] += (weight * counts[stat]) / average[stat];
}

/** The record of everyone in the last few of `seasons`, which are oldest first, and the latest averages. */
export function recordsOf(seasons: readonly LeagueSeason[]): { records: PlayerRecord[]; averages: Averages } {
  const { decay, roleDecay, playoffWeight } = PROJECTION_SETTINGS;
  const now = seasons[seasons.length - 1];
  const records = new Map<number, PlayerRecord>();
  let averages: Averages | undefined;
  for (const each of seasons.filter(({ season }) => season > now.season - SEASONS_REMEMBERED)) {
    averages = averagesOf(each, averages);
    // Earlier seasons fade as this one is played, so that on opening night only the oldest, which drops out, loses weight.
    const yearsAgo = each === now ? 0 : now.season - each.season - 1 + now.progress;
    const [weight, recentWeight] = [decay ** yearsAgo, roleDecay ** yearsAgo];
    for (const line of each.players) {
      const record = records.get(line.playerId) ?? {
        latest: line,
        lastSeason: each.season,
        skill: noCounts(),
        regular: noCounts(),
        wins: recordFrom(WINS, () => 0),
        recent: noCounts(),
        teamGames: { regular: 0, recent: 0 },
      };
      records.set(line.playerId, Object.assign(record, { latest: line, lastSeason: each.season }));
      const average = averages[positionGroup(line.position)];
      addRelative(record.skill, line.regular, weight, average);
      addRelative(record.skill, line.playoffs, weight * playoffWeight, average);
      addRelative(record.regular, line.regular, weight, average);
      addRelative(record.recent, line.regular, recentWeight, average);
      for (const part of WINS) record.wins[part] += weight * line.wins[part];
    }
    for (const { teamGames } of records.values()) {
      teamGames.regular += weight * each.teamGames;
      teamGames.recent += recentWeight * each.teamGames;
    }
  }
  return { records: [...records.values()], averages: averages ?? averagesOf(now) };
}
