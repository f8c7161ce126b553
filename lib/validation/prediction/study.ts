import { groups, max, sum } from "d3-array";
import type { Season } from "#lib/hockey/season.ts";
import { correlation } from "#lib/stats/correlation.ts";
import { type Estimate, poolEstimates } from "#lib/stats/estimate.ts";
import { meanCorrelation } from "#lib/stats/fisher-z.ts";
import { seededRandom } from "#lib/stats/random.ts";
import { recordFrom } from "#lib/stats/record-from.ts";
import { slope } from "#lib/stats/slope.ts";
import type { StudyInputs } from "../inputs.ts";
import { Needs, type Study, seasonResults } from "../study.ts";
import { estimateFields, seasonField } from "../words.ts";
import { type CurvePoint, FEWEST_UNITS, poolCurves, seasonCurves, stepFor } from "./curves.ts";
import {
  correlationsOf,
  type ForwardResult,
  type Halves,
  pooledForward,
  type SeasonCorrelations,
  splitHalf,
  splitOf,
} from "./halves.ts";
import {
  leagueValue,
  measuresOf,
  type Panel,
  type Predictor,
  panelsOf,
  SIDES_OF_PLAY,
  type SideOfPlay,
} from "./panel.ts";
import { overallFinding } from "./words.ts";

export const LEVELS = ["teams", "onIce", "shooters"] as const;
export type Level = (typeof LEVELS)[number];
/** How many random samples of each size are drawn in a season. */
export const REPEATS: Record<Level, number> = { teams: 1000, onIce: 25, shooters: 100 };

const FEWEST_GAMES = 10;
/** Half of the NHL's schedule. A league with a shorter one is cut at its own half. */
const HALF_SEASON = 41;

export interface GameFit {
  season: Season | null;
  predictor: Predictor;
  games: number;
  slope: Estimate;
  r: number;
}

export interface PredictionReport {
  seasons: Season[];
  halves: Record<SideOfPlay, Halves>;
  /** Share in a full schedule's first `games` against goal share in its last. */
  fullSeasons: {
    games: number;
    results: ForwardResult[];
    teams: { team: string; season: Season; xg: number; goals: number }[];
  };
  gameFits: GameFit[];
  curves: Record<Level, CurvePoint[]>;
  /** Whether skaters' rates are per 60 minutes; otherwise they are per game. */
  timed: boolean;
}

/** A team's goals in a game against each measure of that same game, Corsi being scaled to goals. */
function gameFits(offence: Panel, season: Season): GameFit[] {
  const { goals } = offence.measures;
  return measuresOf(offence).flatMap(([predictor, ratio]) => {
    if (predictor === "goals") return [];
    const scale = predictor === "corsi" ? leagueValue(goals) / leagueValue(ratio) : 1;
    const x = ratio.top.map((value) => value * scale);
    return { season, predictor, games: x.length, slope: slope(x, goals.top), r: correlation(x, goals.top) };
  });
}

async function testSeason(inputs: StudyInputs, season: Season) {
  const { teams, onIce, shooters, schedule, timed } = await panelsOf(inputs, season);
  const units = teams.share.units.filter(({ rows }) => rows.length >= FEWEST_GAMES);
  if (units.length < FEWEST_UNITS) return null;
  const random = seededRandom(season);
  const orders = units.map(({ rows }) => rows);
  const half = Math.min(HALF_SEASON, schedule >> 1);
  const full = units.filter(({ rows }) => rows.length >= 2 * half);
  const nameOf = (id: number) =>
    inputs.games.find((game) => game.season === season && game.homeTeamId === id)?.homeAbbrev;
  const curve = (level: Level, panel: Panel) =>
    seasonCurves(panel, stepFor(schedule), REPEATS[level], random);
  return {
    season,
    schedule,
    timed,
    teams: units.length,
    forward: recordFrom(SIDES_OF_PLAY, (side) => splitOf(teams[side], orders)),
    random: recordFrom(SIDES_OF_PLAY, (side) => splitHalf({ ...teams[side], units }, random)),
    full: {
      half,
      names: full.map(({ id }) => nameOf(id) ?? String(id)),
      split: splitOf(
        teams.share,
        full.map(({ rows }) => rows),
        half,
      ),
    },
    gameFits: gameFits(teams.offence, season),
    curves: {
      teams: curve("teams", teams.share),
      onIce: curve("onIce", onIce),
      shooters: curve("shooters", shooters),
    },
  };
}

type SeasonTests = NonNullable<Awaited<ReturnType<typeof testSeason>>>;

function halvesOf(seasons: readonly SeasonTests[], side: SideOfPlay): Halves {
  const teams = sum(seasons, (one) => one.teams);
  const pooled = pooledForward(seasons.map(({ forward }) => forward[side]));
  const table = (of: (one: SeasonTests) => SeasonCorrelations["r"], overall: SeasonCorrelations["r"]) => [
    ...seasons.map((one) => ({ season: one.season, teams: one.teams, r: of(one) })),
    { season: null, teams, r: overall },
  ];
  const meanRandom = (at: number) =>
    meanCorrelation(
      seasons.map(({ random }) => random[side][at][1]),
      seasons.map((one) => one.teams - 3),
    );
  return {
    teams,
    pooled,
    forward: table(
      ({ forward }) => correlationsOf(forward[side]),
      pooled.map(({ predictor, r }) => [predictor, r.value]),
    ),
    random: table(
      ({ random }) => random[side],
      pooled.map(({ predictor }, at) => [predictor, meanRandom(at)]),
    ),
  };
}

function fullSeasonsOf(seasons: readonly SeasonTests[]): PredictionReport["fullSeasons"] {
  const usable = seasons.filter(({ full }) => full.names.length >= FEWEST_UNITS);
  const games = max(usable, ({ full }) => full.half) ?? 0;
  const longest = usable.filter(({ full }) => full.half === games);
  return {
    games,
    results: longest.length > 0 ? pooledForward(longest.map(({ full }) => full.split)) : [],
    teams: longest.flatMap(({ season, full: { names, split } }) => {
      const xg = new Map(split.predictors).get("unadjusted") ?? [];
      return names.map((team, at) => ({ team, season, xg: xg[at], goals: split.outcomes[at] }));
    }),
  };
}

function poolGameFits(fits: readonly GameFit[]): GameFit[] {
  return groups(fits, ({ predictor }) => predictor).map(([predictor, own]) => {
    const games = own.map((fit) => fit.games);
    const [slopes, rs] = [own.map((fit) => fit.slope), own.map((fit) => fit.r)];
    return {
      season: null,
      predictor,
      games: sum(games),
      slope: poolEstimates(slopes, games),
      r: meanCorrelation(rs, games),
    };
  });
}

function forwardFields({ predictor, r, overGoals, overCorsi }: ForwardResult) {
  return {
    predictor,
    ...estimateFields("r", r),
    ...estimateFields("over_goals", overGoals),
    ...estimateFields("over_corsi", overCorsi),
  };
}

export const predictionStudy: Study<PredictionReport> = {
  id: "prediction",
  title: "Predictive validity",
  version: 2,
  async run(inputs) {
    const seasons = await seasonResults(inputs, testSeason);
    if (seasons.length === 0) {
      return new Needs(
        `a regular season in which ${FEWEST_UNITS} teams have each played ${FEWEST_GAMES} games that the model was not fitted on`,
      );
    }
    const timed = seasons.some((one) => one.timed);
    const curves = (level: Level) =>
      poolCurves(
        seasons
          .filter((one) => level === "teams" || one.timed === timed)
          .map(({ schedule, curves }) => ({ schedule, points: curves[level] })),
      );
    const fits = seasons.flatMap((one) => one.gameFits);
    return {
      seasons: seasons.map(({ season }) => season),
      halves: recordFrom(SIDES_OF_PLAY, (side) => halvesOf(seasons, side)),
      fullSeasons: fullSeasonsOf(seasons),
      gameFits: [...fits, ...poolGameFits(fits)],
      curves: { teams: curves("teams"), onIce: curves("onIce"), shooters: curves("shooters") },
      timed,
    };
  },
  tables: ({ halves, fullSeasons, gameFits, curves }) => ({
    forward: SIDES_OF_PLAY.flatMap((side) =>
      halves[side].pooled.map((result) => ({ side, ...forwardFields(result) })),
    ),
    halves: SIDES_OF_PLAY.flatMap((side) =>
      (["forward", "random"] as const).flatMap((test) =>
        halves[side][test].flatMap(({ season, teams, r: all }) =>
          all.map(([predictor, r]) => ({ side, test, season: seasonField(season), teams, predictor, r })),
        ),
      ),
    ),
    full_seasons: fullSeasons.results.map((result) => ({
      games: fullSeasons.games,
      ...forwardFields(result),
    })),
    games: gameFits.map(({ season, slope, ...fit }) => ({
      season: seasonField(season),
      ...fit,
      ...estimateFields("slope", slope),
    })),
    curves: LEVELS.flatMap((level) => curves[level].map((point) => ({ level, ...point }))),
  }),
  finding: ({ halves }) => overallFinding(halves),
};
