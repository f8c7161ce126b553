import { groupSort, groups, mean, range } from "d3-array";
import type { Offseason } from "#lib/ekf/offseason.ts";
import { SHOT_TYPES, type ShotType } from "#lib/hockey/game.ts";
import { eraOf } from "#lib/hockey/league.ts";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";
import { sigmoid } from "#lib/stats/sigmoid.ts";
import { type CoefficientRow, coefficientTable } from "#lib/xg/logistic/model.ts";
import { publishedModel } from "#lib/xg/published.ts";
import { concatShots, isModelled, rowsWhere, selectShots } from "#lib/xg/shot-columns.ts";
import type { Shots } from "#lib/xg/shots.ts";
import { type InputImportance, treeImportance } from "#lib/xg/tree-importance.ts";
import type { StudyInputs } from "../inputs.ts";
import type { Study } from "../study.ts";
import { PLAY_IDS, type PlayId, type Staging, stagedSurface } from "./staged-shots.ts";
import type { Surface } from "./surface-grid.ts";

const MOST_TYPES = 5;
/** A type with a smaller share of the shots has no surface worth drawing. */
const LEAST_TYPE_SHARE = 0.02;
const BAND_FEET = 5;
const FARTHEST_FEET = 65;
/** Enough for a steady mean in each band. */
const COMPARED_SHOTS = 20_000;

/** The last fit of one era. */
export interface EraFit {
  era: string;
  season: Season;
  /** Its mean value of the latest season's shots, in bands of distance named by their middles. */
  byDistance: { feet: number; xg: number }[];
}

export interface FitSummary {
  /** The first day that the latest fit scored. */
  firstDate: string;
  seasonTrees: number;
  recentTrees: number;
  treeScale: number;

  /** Those with a surface, commonest first. */
  shotTypes: ShotType[];
}

export type FitReport = {
  summary: FitSummary;
  /** `earlier` is the same coefficient in the last fit of the era before. */
  coefficients: (CoefficientRow & { earlier: number | null })[];
  importance: InputImportance[];
  /** Oldest first. */
  eras: EraFit[];
  offseasons: Offseason[];
} & { [field: `surface ${string}`]: Surface | undefined };

export function surfaceField(play: PlayId, shotType: ShotType): `surface ${string}` {
  return `surface ${play} ${shotType}`;
}

/** The fit that scored a season's last game, and how it would value a shot in that day's environment. */
async function lastFit(inputs: StudyInputs, season: Season) {
  const { segment } = inputs.games.filter((game) => game.season === season).slice(-1)[0];
  const artifact = await inputs.fit(segment);
  const environment = (await inputs.shots(season)).environment.at(-1) ?? 0;
  const model = publishedModel(inputs.release.model);
  const logitsOf = (shots: Shots) => model.score(artifact.base, shots).map((logit) => logit + environment);
  return { season, segment, base: artifact.base, logitsOf };
}

/** What is usual in the league now. */
async function usualShots(inputs: StudyInputs, season: Season) {
  const shots = concatShots((await inputs.trainingGames(season)).map((game) => game.shots));
  const shareOf = (type: number) => mean(shots.shotType, (own) => Number(own === type)) ?? 0;
  const types = groupSort(
    range(SHOT_TYPES.length),
    ([type]) => -shareOf(type),
    (type) => type,
  )
    .filter((type, rank) => rank === 0 || (rank < MOST_TYPES && shareOf(type) >= LEAST_TYPE_SHARE))
    .map((type) => SHOT_TYPES[type]);
  const knowsHands = (mean(shots.shootsLeft, (left) => Number(!Number.isNaN(left))) ?? 0) > 0.5;
  const near = rowsWhere(shots, (row) => isModelled(shots, row) && shots.distance[row] < FARTHEST_FEET);
  const compared = selectShots(shots, near.slice(-COMPARED_SHOTS));
  for await (const game of inputs.importedGames(season)) {
    const staging: Staging = { game, play: "open", shotType: types[0], hand: knowsHands ? "L" : null };
    return { staging, types, compared };
  }
  throw new Error(`No game of ${seasonLabel(season)} is imported`);
}

function valuesByDistance({ length, distance }: Shots, logits: Float64Array): EraFit["byDistance"] {
  return groups(range(length), (row) => (Math.floor(distance[row] / BAND_FEET) + 0.5) * BAND_FEET)
    .map(([feet, rows]) => ({ feet, xg: mean(rows, (row) => sigmoid(logits[row])) ?? 0 }))
    .sort((a, b) => a.feet - b.feet);
}

/** Takes from the stored fits what the write-ups show, so that no page has to open one. */
export const fitStudy: Study<FitReport> = {
  id: "fit",
  title: "The latest fit: coefficients, tree importance and the danger surface",
  version: 1,
  async run(inputs) {
    const { league, seasons, games } = inputs;
    const offseasons = await inputs.eachSeason(async (season) => {
      const [{ segment }] = games.filter((game) => game.season === season).slice(-1);
      return (await inputs.fit(segment)).offseason;
    });
    const eraEnds = seasons.filter(
      (season, at) =>
        at === seasons.length - 1 || eraOf(league, season).id !== eraOf(league, seasons[at + 1]).id,
    );
    const fits = [];
    for (const season of eraEnds) fits.push(await lastFit(inputs, season));
    const { base, season, segment, logitsOf } = fits[fits.length - 1];
    const earlier = fits.at(-2)?.base.logistic.coefficients;
    const { staging, types, compared } = await usualShots(inputs, season);
    const report: FitReport = {
      summary: {
        firstDate: games.filter((game) => game.segment === segment)[0].date,
        seasonTrees: base.seasonTrees.forest.trees.length,
        recentTrees: base.recentTrees.forest.trees.length,
        treeScale: base.treeScale,
        shotTypes: types,
      },
      coefficients: coefficientTable(base.logistic).map((row) => ({
        ...row,
        earlier: earlier?.[row.name] ?? null,
      })),
      importance: treeImportance(base),
      eras: fits.map((fit) => ({
        era: eraOf(league, fit.season).id,
        season: fit.season,
        byDistance: valuesByDistance(compared, fit.logitsOf(compared)),
      })),
      // A bootstrap that runs across a summer has no record of it.
      offseasons: offseasons.flatMap((offseason, at) => (offseason?.season === seasons[at] ? offseason : [])),
    };
    for (const play of PLAY_IDS) {
      for (const shotType of types) {
        report[surfaceField(play, shotType)] = stagedSurface({ ...staging, play, shotType }, logitsOf);
      }
    }
    return report;
  },
  tables: ({ coefficients, importance, offseasons }) => ({
    coefficients: coefficients.map(({ block, name, label, unit, value, earlier }) => ({
      ...{ block, name, label, unit, value },
      value_in_earlier_era: earlier,
    })),
    importance: importance.map(({ input, label, share }) => ({ input, label, share })),
    ageing: offseasons.flatMap(({ season, ageing }) =>
      Object.entries(ageing).flatMap(([role, curve]) =>
        curve.map(({ age, drift }) => ({ season: seasonLabel(season), role, age, drift })),
      ),
    ),
  }),
};
