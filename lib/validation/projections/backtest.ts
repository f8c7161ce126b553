// Projections made again at each season's end and at its middle, and set against what followed.
import { groups, mean, range, sort, sum } from "d3-array";
import type { Season } from "#lib/hockey/season.ts";
import { learnSummerChange } from "#lib/ratings/projections/ageing.ts";
import type { LeagueSeason } from "#lib/ratings/projections/league-season.ts";
import { Projector } from "#lib/ratings/projections/projector.ts";
import { correlation } from "#lib/stats/correlation.ts";
import type { Estimate } from "#lib/stats/estimate.ts";
import { correlationInterval } from "#lib/stats/fisher-z.ts";
import { type Case, casesOf, type TeamCase, teamCases } from "./cases.ts";
import {
  type Accuracy,
  accuracyOf,
  type Coverage,
  coverageOf,
  MEASURES,
  type MeasureId,
  RANGES,
  type RangeId,
  SLICES,
  type SliceId,
} from "./scores.ts";

const AGES = range(19, 39);
const MISSES_LISTED = 5;
const FEWEST_TEAMS = 4;

/** A null season is all of them together, and a null slice is everyone. */
export interface Scope {
  season: Season | null;
  slice: SliceId | null;
}

export interface Scores {
  accuracy: (Scope & Accuracy & { measure: MeasureId })[];
  coverage: (Scope & Coverage & { range: RangeId })[];
}

export interface Backtest {
  /** Those projected from the season before. */
  seasons: Season[];
  next: Scores;
  rest: Scores;
  /** How many were expected to play again, and how many did. */
  returns: { players: number; expected: number; actual: number };
  teams: TeamCase[];
  /** Correlations with points a game: of projected players, and of the season before's points. */
  teamTests: { season: Season | null; teams: number; projected: Estimate; lastSeason: number }[];
  /** The skaters whose points a game were furthest above and below their projections. */
  misses: { playerId: number; season: Season; games: number; projected: number; actual: number }[];
  /** Scoring in a season begun at each age, against the skater's record: as used, and had those who drop out been ignored. */
  ageing: { age: number; change: number; survivorsChange: number }[];
}

function scoresOf(cases: readonly Case[]): Scores {
  const seasons = groups(cases, ({ projection }) => projection.target);
  const scopes = [
    { season: null, slice: null, own: cases },
    ...seasons.map(([season, own]) => ({ season, slice: null, own })),
    ...(Object.keys(SLICES) as SliceId[]).map((slice) => ({
      season: null,
      slice,
      own: cases.filter(SLICES[slice].has),
    })),
  ];
  return {
    accuracy: scopes.flatMap(({ own, ...scope }) =>
      (scope.slice ? ["points" as const] : (Object.keys(MEASURES) as MeasureId[])).flatMap((measure) => {
        const accuracy = accuracyOf(own, measure);
        return accuracy ? { ...scope, measure, ...accuracy } : [];
      }),
    ),
    coverage: scopes.flatMap(({ own, ...scope }) =>
      (scope.slice ? ["points" as const] : (Object.keys(RANGES) as RangeId[])).flatMap((range) => {
        const coverage = coverageOf(own, range);
        return coverage ? { ...scope, range, ...coverage } : [];
      }),
    ),
  };
}

/** Each season is centred, so that a pooled correlation compares teams only with their own season's. */
function centredCorrelation(
  teams: readonly TeamCase[],
  predictor: (team: TeamCase) => number | null,
): number {
  const seasons = groups(
    teams.filter((team) => predictor(team) !== null),
    ({ season }) => season,
  );
  const centred = (value: typeof predictor) =>
    seasons.flatMap(([, own]) => own.map((team) => (value(team) ?? 0) - (mean(own, value) ?? 0)));
  return correlation(
    centred(predictor),
    centred(({ points }) => points),
  );
}

function teamTestsOf(teams: readonly TeamCase[]): Backtest["teamTests"] {
  return [[null, teams] as const, ...groups(teams, ({ season }) => season)].flatMap(([season, own]) => {
    const projected = centredCorrelation(own, ({ projectedWar }) => projectedWar);
    if (own.length < FEWEST_TEAMS || Number.isNaN(projected)) return [];
    const lastSeason = centredCorrelation(own, ({ lastPoints }) => lastPoints);
    return { season, teams: own.length, projected: correlationInterval(projected, own.length), lastSeason };
  });
}

function worstMisses(cases: readonly Case[]): Backtest["misses"] {
  const rows = cases.flatMap(({ projection: { playerId, target, points, games, teamGames }, actual }) =>
    points === null || actual.games < teamGames / 2
      ? []
      : {
          playerId,
          season: target,
          games: actual.games,
          projected: points / games,
          actual: actual.points / actual.games,
        },
  );
  return sort(rows, ({ projected, actual }) => projected - actual).filter(
    (_, at) => at < MISSES_LISTED || at >= rows.length - MISSES_LISTED,
  );
}

/** `halves` are finished seasons as they stood near their middle. A season cut short is projected over the games it had. */
export function backtest(seasons: readonly LeagueSeason[], halves: readonly LeagueSeason[]): Backtest {
  const projector = new Projector();
  const [next, rest, teams]: [Case[], Case[], TeamCase[]] = [[], [], []];
  for (const [at, outcome] of seasons.entries()) {
    const known = seasons.slice(0, at);
    if (outcome.progress === 1 && projector.now?.season === outcome.season - 1) {
      next.push(
        ...casesOf(projector.projectSeason(outcome.season, Math.round(outcome.teamGames)), known, outcome),
      );
      teams.push(...teamCases(projector, outcome));
    }
    const half = halves.find(({ season }) => season === outcome.season);
    if (half) {
      const playedOn = half.teams.map((team) => ({
        ...team,
        gamesLeft: (outcome.teams.find(({ teamId }) => teamId === team.teamId)?.games ?? 0) - team.games,
      }));
      rest.push(...casesOf(projector.projectRestOf({ ...half, teams: playedOn }), [...known, half], outcome));
    }
    projector.add(outcome);
  }
  const returned = next.filter(({ actual }) => actual.games > 0);
  const change = learnSummerChange(projector.ageingCases);
  const survivors = learnSummerChange(projector.ageingCases.filter(({ droppedOut }) => !droppedOut));
  return {
    seasons: [...new Set(next.map(({ projection }) => projection.target))],
    next: scoresOf(returned),
    rest: scoresOf(rest),
    returns: {
      players: next.length,
      expected: sum(next, ({ projection }) => projection.playChance),
      actual: returned.length,
    },
    teams,
    teamTests: teamTestsOf(teams),
    misses: worstMisses(returned),
    ageing: AGES.map((age) => ({ age, change: change(age), survivorsChange: survivors(age) })),
  };
}
