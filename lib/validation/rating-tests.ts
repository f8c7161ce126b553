import { groups } from "d3-array";
import { ratingFormula } from "#lib/boards/catalogue.ts";
import { per60, share } from "#lib/boards/definition.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { RatingSpan, SkaterRating, StoredRating } from "#lib/ratings/skater-ratings.ts";
import { compareCorrelations, type Observation } from "#lib/stats/compare-correlations.ts";
import type { Estimate } from "#lib/stats/estimate.ts";
import type { Random } from "#lib/stats/random.ts";

type Reading = (rating: SkaterRating) => number;
const relativeShare: Reading = (r) => share(r.xgf, r.xga) - share(r.offXgf, r.offXga);

/** A skater's own RAPM and four teammates', less five opponents', in the company that he kept that season. */
const onIceRapm: Reading = (r) =>
  ratingFormula("rapm").value(r) + 4 * (r.teammateImpact ?? 0) - 5 * (r.opponentImpact ?? 0);

export const PREDICTORS = {
  rapm3: { label: "RAPM, three seasons", isRating: true, span: 3, read: ratingFormula("rapm").value },
  rapm: { label: "RAPM, one season", isRating: true, span: 1, read: ratingFormula("rapm").value },
  lines: { label: "RAPM of everyone on the ice", isRating: true, span: 1, read: onIceRapm },
  net: { label: "Net Rating per 60", isRating: true, span: 1, read: ratingFormula("net_rating_per60").value },
  xgax: { label: "xGAx per 60", isRating: true, span: 1, read: ratingFormula("xgax_per60").value },
  wpax: { label: "WPAx per 60", isRating: true, span: 1, read: ratingFormula("wpax_per60").value },
  raw: { label: "xG share", isRating: false, span: 1, read: (r) => share(r.xgf, r.xga) },
  relative: { label: "Relative xG share", isRating: false, span: 1, read: relativeShare },
  goals: {
    label: "Goal difference per 60",
    isRating: false,
    span: 1,
    read: (r) => per60(r.gf - r.ga, r.seconds),
  },
} satisfies Record<string, { label: string; isRating: boolean; span: RatingSpan; read: Reading }>;
export type Predictor = keyof typeof PREDICTORS;
const PREDICTOR_IDS = Object.keys(PREDICTORS) as Predictor[];

/** The plain number that every rating has to beat. */
export const YARDSTICK: Predictor = "raw";

/** On the ice at 5v5, the next season. */
export const OUTCOMES = {
  goals: { label: "Goal difference per 60", noun: "goal difference", read: PREDICTORS.goals.read },
  xg: { label: "xG difference per 60", noun: "xG difference", read: (r) => per60(r.xgf - r.xga, r.seconds) },
  relative: { label: "Relative xG share", noun: "relative xG share", read: relativeShare },
} satisfies Record<string, { label: string; noun: string; read: Reading }>;
export type Outcome = keyof typeof OUTCOMES;

export const GROUPS = { all: "All skaters", moved: "Changed teams" } as const;
export type SkaterGroup = keyof typeof GROUPS;

/** At 5v5, in each of the two seasons. */
export const FEWEST_MINUTES = 300;
export const FEWEST_SKATERS = 30;

export interface RatingTest {
  outcome: Outcome;
  group: SkaterGroup;
  skaters: number;
  /** Best first; empty with too few skaters. `edge` is the correlation less the yardstick's. */
  results: { predictor: Predictor; correlation: Estimate; edge: Estimate }[];
}

export interface RatingStudy {
  /** The first season of each pair. */
  seasons: Season[];
  /** First seasons of pairs that were left out for holding bootstrap games. */
  provisional: Season[];
  tests: RatingTest[];
}

/** A skater's two consecutive seasons. `moved` is for one with no team in common between them. */
export interface SeasonPair {
  now: StoredRating;
  next: StoredRating;
  moved: boolean;
}

const keyed = (ratings: readonly StoredRating[]) =>
  new Map(ratings.map((rating) => [`${rating.playerId} ${rating.season} ${rating.span}`, rating]));

/** Those with enough minutes in both. */
export function seasonPairs(ratings: readonly StoredRating[]): SeasonPair[] {
  const byKey = keyed(ratings);
  return ratings.flatMap((now) => {
    const next = byKey.get(`${now.playerId} ${now.season + 1} 1`);
    if (now.span !== 1 || !next || Math.min(now.seconds, next.seconds) < 60 * FEWEST_MINUTES) return [];
    return { now, next, moved: !next.teamIds.some((id) => now.teamIds.includes(id)) };
  });
}

interface Case extends SeasonPair {
  season: Season;
  /** In the order of `PREDICTORS`. */
  predictors: number[];
}

function casesOf(ratings: readonly StoredRating[]): Case[] {
  const byKey = keyed(ratings);
  return seasonPairs(ratings).map((pair) => {
    const { playerId, season } = pair.now;
    const predictors = Object.values(PREDICTORS).map(({ span, read }) =>
      read(byKey.get(`${playerId} ${season} ${span}`) ?? pair.now),
    );
    return { ...pair, season, predictors };
  });
}

/** Teammates share their results, so an interval comes from resampling next season's teams, whole. */
export function byNextTeam<Pair extends SeasonPair>(
  pairs: readonly Pair[],
  observe: (pair: Pair) => Observation,
) {
  return groups(pairs, ({ next }) => `${next.season} ${next.teamIds.at(-1)}`).map(([, team]) =>
    team.map(observe),
  );
}

function resultsOf(cases: Case[], outcome: Outcome, random: Random): RatingTest["results"] {
  const teams = byNextTeam(cases, ({ predictors, next }) => ({
    predictors,
    outcome: OUTCOMES[outcome].read(next),
  }));
  return compareCorrelations(teams, PREDICTOR_IDS.indexOf(YARDSTICK), random)
    .map((result, at) => ({ predictor: PREDICTOR_IDS[at], ...result }))
    .sort((a, b) => b.correlation.value - a.correlation.value);
}

/** How well each rating foretells the next season's on-ice results, over all consecutive pairs of seasons. */
export function studyRatings(
  ratings: readonly StoredRating[],
  bootstrapSeasons: ReadonlySet<Season>,
  random: Random,
): RatingStudy {
  const all = casesOf(ratings);
  const isProvisional = ({ season }: Case) =>
    bootstrapSeasons.has(season) || bootstrapSeasons.has(season + 1);
  const cases = all.filter((one) => !isProvisional(one));
  const seasonsOf = (some: Case[]) => [...new Set(some.map(({ season }) => season))].sort((a, b) => a - b);
  const members: [SkaterGroup, Case[]][] = [
    ["all", cases],
    ["moved", cases.filter(({ moved }) => moved)],
  ];
  return {
    seasons: seasonsOf(cases),
    provisional: seasonsOf(all.filter(isProvisional)),
    tests: (Object.keys(OUTCOMES) as Outcome[]).flatMap((outcome) =>
      members.map(([group, some]) => ({
        outcome,
        group,
        skaters: some.length,
        results: some.length < FEWEST_SKATERS ? [] : resultsOf(some, outcome, random),
      })),
    ),
  };
}
