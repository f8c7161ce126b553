import { groups, mean, range } from "d3-array";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";
import { correlationOf } from "#lib/stats/correlation.ts";
import type { Estimate } from "#lib/stats/estimate.ts";
import { correlationInterval } from "#lib/stats/fisher-z.ts";
import { sigmoid } from "#lib/stats/sigmoid.ts";
import { slope } from "#lib/stats/slope.ts";
import { buildShots } from "#lib/xg/features.ts";
import { publishedModel } from "#lib/xg/published.ts";
import { MAP_REACH } from "#lib/xg/rink-map.ts";
import { isMappedSeason } from "#lib/xg/rink-map-arenas.ts";
import { concatShots, rowsWhere, selectShots, sliceShots } from "#lib/xg/shot-columns.ts";
import type { Shots } from "#lib/xg/shots.ts";
import { slicers } from "../calibration/dimensions.ts";
import { compareModels } from "../compare-models.ts";
import type { ScoredShots, StudyInputs } from "../inputs.ts";
import { Needs, type Study, seasonResults } from "../study.ts";
import { estimateFields } from "../words.ts";
import { distanceBias, type Spread, spreadOf } from "./arena-bias.ts";
import { tallyRows } from "./tally-rows.ts";

const FEWEST_GAMES = 5;
const FEWEST_ARENAS = 4;

/** Without the map and with it. In a season that is not mapped, the two are the same. */
export interface Mapped<Value> {
  before: Value;
  after: Value;
}

export interface ArenaBias extends Mapped<Estimate> {
  /** The home team's abbreviation. */
  arena: string;
  /** By visitors. */
  shots: number;
}

export interface RinkSeason {
  season: Season;
  mapped: boolean;
  /** In feet, from the shortest to the longest. */
  arenas: ArenaBias[];
  distance: Mapped<Spread>;
  /** Of goals over unadjusted xG, both sides' shots together. */
  scoring: Mapped<Spread>;
  /** With the map less without it. */
  logLoss: Estimate | null;
  /** Feet by which a team's own shots lengthen at home, per foot of its visitors' bias. A scorer's fault gives 1. */
  homeSlope: Estimate;
}

export interface RinkReport {
  /** `persistence` correlates the arenas' bias with theirs a season earlier. */
  seasons: (RinkSeason & { persistence: Estimate | null })[];
}

/** The same shots where the scorer put them, valued by the same fits. */
async function withoutMap(inputs: StudyInputs, season: Season, shots: ScoredShots) {
  const built: Shots[] = [];
  for await (const game of inputs.importedGames(season)) built.push(buildShots(game));
  const recorded = selectShots(concatShots(built), shots.attempt);
  const model = publishedModel(inputs.release.model);
  const xg = new Float64Array(shots.length);
  for (const [segment, rows] of groups(range(shots.length), (row) => inputs.games[shots.game[row]].segment)) {
    const logits = model.score(
      (await inputs.fit(segment)).base,
      sliceShots(recorded, rows[0], rows[0] + rows.length),
    );
    for (const [at, row] of rows.entries()) xg[row] = sigmoid(logits[at] + shots.environment[row]);
  }
  return { feet: recorded.distance, xg };
}

function arenasOf(inputs: StudyInputs, season: Season, shots: ScoredShots) {
  const [{ sliceOf }] = slicers(inputs, season, shots).filter(({ dimension }) => dimension === "arena");
  const arenaOf = (row: number) => inputs.games[shots.game[row]].homeAbbrev;
  const atHome = rowsWhere(shots, (row) => sliceOf(row).key === arenaOf(row));
  return groups(atHome, arenaOf)
    .map(([arena, rows]) => ({ arena, rows, teamId: shots.homeTeamId[rows[0]] }))
    .filter(({ rows }) => new Set(rows.map((row) => shots.game[row])).size >= FEWEST_GAMES);
}

async function studySeason(inputs: StudyInputs, season: Season): Promise<RinkSeason | null> {
  const shots = await inputs.shots(season);
  const arenas = arenasOf(inputs, season, shots);
  if (arenas.length < FEWEST_ARENAS) return null;
  const mapped = isMappedSeason(inputs.league, inputs.release.rinkMap, season);
  const after = { feet: shots.distance, xg: shots.xg.unadjusted };
  const before = mapped ? await withoutMap(inputs, season, shots) : after;
  const both = <Value>(measure: (values: typeof before) => Value) => ({
    before: measure(before),
    after: measure(after),
  });

  const near = (isHome: number) => (row: number) =>
    shots.isHome[row] === isHome && before.feet[row] < MAP_REACH;
  const visitors = arenas.map(({ rows }) => rows.filter(near(0)));
  const bias = both(({ feet }) => distanceBias(visitors, feet, shots.game));
  const onRoad = new Map(groups(rowsWhere(shots, near(0)), (row) => shots.awayTeamId[row]));
  const meanFeet = (rows: number[] = []) => mean(rows, (row) => before.feet[row]) ?? Number.NaN;
  const homeGaps = arenas
    .map(({ rows, teamId }, at) => ({
      bias: bias.before.biases[at].value,
      gap: meanFeet(rows.filter(near(1))) - meanFeet(onRoad.get(teamId)),
    }))
    .filter(({ gap }) => Number.isFinite(gap));

  return {
    season,
    mapped,
    arenas: arenas
      .map(({ arena }, at) => ({
        arena,
        shots: visitors[at].length,
        before: bias.before.biases[at],
        after: bias.after.biases[at],
      }))
      .sort((a, b) => a.before.value - b.before.value),
    distance: { before: bias.before.spread, after: bias.after.spread },
    scoring: both((values) =>
      spreadOf(
        arenas.map(({ rows }) => {
          const { goals, xg, variance } = tallyRows(shots.goal, rows, (row) => values.xg[row]);
          return { value: goals / xg, error: Math.sqrt(variance) / xg };
        }),
      ),
    ),
    logLoss: mapped
      ? compareModels(shots, [
          ["before", before.xg],
          ["after", after.xg],
        ]).models[1].difference.logLoss
      : null,
    homeSlope: slope(
      homeGaps.map(({ bias }) => bias),
      homeGaps.map(({ gap }) => gap),
    ),
  };
}

function persistenceOf({ arenas }: RinkSeason, earlier: RinkSeason | undefined): Estimate | null {
  const pairs = arenas.flatMap(({ arena, before }) => {
    const last = earlier?.arenas.find((other) => other.arena === arena);
    return last ? { now: before.value, last: last.before.value } : [];
  });
  if (pairs.length < FEWEST_ARENAS) return null;
  return correlationInterval(correlationOf(pairs, "last", "now"), pairs.length);
}

export const rinkStudy: Study<RinkReport> = {
  id: "rinks",
  title: "Each arena's bias in shot distance, without the rink map and with it",
  version: 1,
  async run(inputs) {
    const seasons = await seasonResults(inputs, studySeason);
    if (seasons.length === 0) {
      return new Needs(
        `a season in which ${FEWEST_ARENAS} arenas each held ${FEWEST_GAMES} games, not counting those that the model was first fitted on`,
      );
    }
    return {
      seasons: seasons.map((one) => ({
        ...one,
        persistence: persistenceOf(
          one,
          seasons.find(({ season }) => season === one.season - 1),
        ),
      })),
    };
  },
  tables: ({ seasons }) => ({
    arenas: seasons.flatMap(({ season, mapped, arenas }) =>
      arenas.map(({ arena, shots, before, after }) => ({
        ...{ season: seasonLabel(season), arena, mapped: Number(mapped), visiting_shots: shots },
        ...estimateFields("recorded_bias_feet", before),
        ...estimateFields("mapped_bias_feet", after),
      })),
    ),
  }),
};
