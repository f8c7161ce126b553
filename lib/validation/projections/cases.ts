// Each projection beside Marcel's and what then happened.

import { sum } from "d3-array";
import type { Season } from "#lib/hockey/season.ts";
import {
  assistsOf,
  type LeagueSeason,
  linesById,
  type PlayerSeason,
  pointsOf,
  warOf,
} from "#lib/ratings/projections/league-season.ts";
import type { Projection, Projector } from "#lib/ratings/projections/projector.ts";
import { recordFrom } from "#lib/stats/record-from.ts";
import { type MarcelStat, marcelRate, marcelShare } from "./marcel.ts";

const inEveryGame = ({ regular }: PlayerSeason) => regular.games;
const scoring = (total: MarcelStat["total"], priorGames: number): MarcelStat => ({
  total,
  games: inEveryGame,
  priorGames,
  isScoring: true,
  ages: true,
});

export const STATS = {
  points: scoring(({ regular }) => pointsOf(regular), 9),
  goals: scoring(({ regular }) => regular.goals, 24),
  assists: scoring(({ regular }) => assistsOf(regular), 9),
  minutes: {
    total: ({ regular }) => regular.seconds / 60,
    games: ({ regular }) => regular.timedGames,
    priorGames: 5,
    isScoring: false,
    ages: false,
  },
  war: { ...scoring(({ wins }) => warOf(wins), 3), isScoring: false },
} satisfies Record<string, MarcelStat>;
export type StatId = keyof typeof STATS;
const STAT_IDS = Object.keys(STATS) as StatId[];

/** Goalies' results are mostly luck, so a fair Marcel regresses them much further. */
const GOALIE_WAR: MarcelStat = { ...STATS.war, priorGames: 25, ages: false };

export interface Case {
  projection: Projection;
  /** As the player stood when it was made. */
  before: PlayerSeason;
  /** Games in the seasons that Marcel reads. */
  pastGames: number;
  changedTeam: boolean;
  /** Per game, and the share of games played. */
  marcel: Record<StatId | "share", number>;
  /** Totals, and the games that ice time was counted in. */
  actual: Record<StatId | "games" | "timedGames", number>;
}

/** Projections made at the end of `known`, against `outcome`. What `known` has of that season is taken off it. */
export function casesOf(
  projections: readonly Projection[],
  known: readonly LeagueSeason[],
  outcome: LeagueSeason,
): Case[] {
  const now = known[known.length - 1];
  const [latest, final] = [linesById(now), linesById(outcome)];
  const past = known.slice(-3).map(linesById);
  const rates = new Map(STAT_IDS.map((stat) => [stat, marcelRate(known, outcome.season, STATS[stat])]));
  const goalieWar = marcelRate(known, outcome.season, GOALIE_WAR);
  const share = marcelShare(known);
  return projections.flatMap((projection) => {
    const { playerId, position, teamId } = projection;
    const [before, after] = [latest.get(playerId), final.get(playerId)];
    if (!before) return [];
    const since = (total: MarcelStat["total"]) =>
      after ? total(after) - (now.season === outcome.season ? total(before) : 0) : 0;
    const rateOf = (stat: StatId) => (stat === "war" && position === "G" ? goalieWar : rates.get(stat));
    return {
      projection,
      before,
      pastGames: sum(past, (lines) => lines.get(playerId)?.regular.games),
      changedTeam: after?.gamesByTeam.every((spell) => spell.teamId !== teamId) ?? false,
      marcel: { ...recordFrom(STAT_IDS, (stat) => rateOf(stat)?.(before) ?? 0), share: share(before) },
      actual: {
        ...recordFrom(STAT_IDS, (stat) => since(STATS[stat].total)),
        games: since(inEveryGame),
        timedGames: since(STATS.minutes.games),
      },
    };
  });
}

export interface TeamCase {
  season: Season;
  teamId: number;
  /** Per game. */
  projectedWar: number;
  points: number;
  /** Null for a team that is new. */
  lastPoints: number | null;
}

/** Teams by their players' projected WAR a minute, and the minutes really played. A newcomer is a replacement player. */
export function teamCases(projector: Projector, outcome: LeagueSeason): TeamCase[] {
  const { season, teams, players } = outcome;
  const projected = new Map(
    projector.ratesIn(season).map(({ form, rates }) => [form.record.latest.playerId, rates]),
  );
  function warFor(teamId: number, { playerId, regular, gamesByTeam }: PlayerSeason): number {
    const rates = projected.get(playerId);
    const games = gamesByTeam.find((spell) => spell.teamId === teamId)?.games ?? 0;
    const time =
      rates?.seconds && regular.timedGames ? regular.seconds / regular.timedGames / rates.seconds : 1;
    return (rates?.war ?? 0) * games * time;
  }
  return teams.map(({ teamId, games, points }) => {
    const last = projector.now?.teams.find((team) => team.teamId === teamId);
    return {
      season,
      teamId,
      projectedWar: sum(players, (line) => warFor(teamId, line)) / games,
      points: points / games,
      lastPoints: last ? last.points / last.games : null,
    };
  });
}
