import { range } from "d3-array";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";
import { roundTo } from "#lib/stats/round-to.ts";
import { type CountingArtifact, countedXg } from "#lib/xg/rivals/counting.ts";
import { COUNTING_RIVALS } from "#lib/xg/rivals/registry.ts";
import { selectShots } from "#lib/xg/shot-columns.ts";
import type { ScoredShots, StudyGame, StudyInputs } from "../inputs.ts";
import { NEEDS_OUT_OF_SAMPLE, type Study, seasonResults } from "../study.ts";
import { NEEDS_RIVALS } from "./rival-study.ts";

/** As many as a map can show. */
const MAP_SHOTS = 900;

export interface TeamCount {
  team: string;
  gf: number;
  ga: number;
  xgf: number;
  xga: number;
}

export interface CountingModel {
  id: string;
  /** The table that valued the season's last games. */
  table: CountingArtifact;
  /** Under the tables of their day. */
  teams: TeamCount[];
  /** For each of the season's `spots`, by `table`. */
  values: number[];
}

export interface CountingSeason {
  season: Season;
  shots: number;
  /** An even sample of the shots, in feet. */
  spots: [x: number, y: number][];
  models: CountingModel[];
}

export type CountingReport = { seasons: Season[] } & {
  [field: `season ${number}`]: CountingSeason | undefined;
};

export function countingField(season: Season): `season ${number}` {
  return `season ${season}`;
}

export function countTeams(
  games: readonly Pick<StudyGame, "homeAbbrev" | "awayAbbrev">[],
  shots: Pick<ScoredShots, "length" | "game" | "isHome" | "goal">,
  xg: ArrayLike<number>,
): TeamCount[] {
  const teams = new Map<string, TeamCount>();
  const countOf = (team: string) => {
    const count = teams.get(team) ?? { team, gf: 0, ga: 0, xgf: 0, xga: 0 };
    teams.set(team, count);
    return count;
  };
  for (let row = 0; row < shots.length; row++) {
    const { homeAbbrev, awayAbbrev } = games[shots.game[row]];
    const own = countOf(shots.isHome[row] ? homeAbbrev : awayAbbrev);
    const other = countOf(shots.isHome[row] ? awayAbbrev : homeAbbrev);
    own.gf += shots.goal[row];
    own.xgf += xg[row];
    other.ga += shots.goal[row];
    other.xga += xg[row];
  }
  return [...teams.values()];
}

async function countSeason(inputs: StudyInputs, season: Season): Promise<CountingSeason | null> {
  const [shots, values] = [await inputs.shots(season), await inputs.rivals(season)];
  const sample = selectShots(shots, range(0, shots.length, Math.ceil(shots.length / MAP_SHOTS)));
  const models: CountingModel[] = [];
  for (const { id } of COUNTING_RIVALS) {
    const [table, xg] = [await inputs.rivalFit<CountingArtifact>(id, season), values.get(id)];
    if (!table || !xg) return null;
    const sampled = Array.from(countedXg(table, sample), (value) => roundTo(value, 4));
    models.push({ id, table, teams: countTeams(inputs.games, shots, xg), values: sampled });
  }
  const spots = Array.from(sample.x, (x, row): [number, number] => [
    Math.round(x),
    Math.round(sample.y[row]),
  ]);
  return { season, shots: shots.length, spots, models };
}

export const countingStudy: Study<CountingReport> = {
  id: "counting",
  title: "The eight counting models: categories and team totals",
  version: 1,
  reads: ["rivals"],
  async run(inputs) {
    const counted = await seasonResults(inputs, countSeason);
    if (counted.length === 0) return NEEDS_RIVALS;
    const seasons = counted.filter(({ shots }) => shots > 0);
    if (seasons.length === 0) return NEEDS_OUT_OF_SAMPLE;
    const report: CountingReport = { seasons: seasons.map(({ season }) => season) };
    for (const one of seasons) report[countingField(one.season)] = one;
    return report;
  },
  tables(report) {
    const models = report.seasons.flatMap((season) =>
      (report[countingField(season)]?.models ?? []).map((model) => ({
        ...model,
        season: seasonLabel(season),
      })),
    );
    return {
      categories: models.flatMap(({ season, id, table: { categories, fallback } }) =>
        [...categories, { ...fallback, levels: ["fallback"] }].map(({ levels, shots, goals, xg }) => ({
          ...{ season, model: id, category: levels.join(" ") || "all", shots, goals, xg },
        })),
      ),
      teams: models.flatMap(({ season, id, teams }) => teams.map((team) => ({ season, model: id, ...team }))),
    };
  },
};
