import { type Season, seasonLabel } from "#lib/hockey/season.ts";
import { type Estimate, mapEstimate } from "#lib/stats/estimate.ts";
import { sigmoid } from "#lib/stats/sigmoid.ts";
import { type GridArtifact, gridModel } from "#lib/xg/rivals/grid.ts";
import { CELLS, cellOf, type Multipliers } from "#lib/xg/rivals/grid-multipliers.ts";
import type { MultiplierArtifact, ShooterMultipliers } from "#lib/xg/rivals/shot-multiplier.ts";
import { rowsWhere } from "#lib/xg/shot-columns.ts";
import type { Shots } from "#lib/xg/shots.ts";
import { gapOf } from "../calibration/judge.ts";
import type { StudyInputs } from "../inputs.ts";
import { Needs, type Study, seasonResults } from "../study.ts";
import { estimateFields } from "../words.ts";
import { tallyRows } from "./tally-rows.ts";

/** The longest gap that the grid's author called a rebound. */
export const AUTHORS_REBOUND_SECONDS = 2;
const FEWEST_GOALS_DUE = 5;

/** What one season's 5v5 rebounds alone say the multiplier is, by recorded gap. Null with too few. */
export type ReboundsByGap = Record<"early" | "late" | "all", Estimate | null>;

/** The fits that scored a season's last games. */
export interface RivalSeason {
  season: Season;
  grid: GridArtifact["states"];
  rebounds: ReboundsByGap;
  multiplier: Omit<ShooterMultipliers, "byShooter">;
}

export interface RivalReport {
  seasons: RivalSeason[];
}

export const NEEDS_RIVALS = new Needs(
  "the rival models, which the worker runs after the games are published",
);

/** Goals on rebounds over what the grid would give the same shots were they not rebounds. */
export function reboundsByGap(shots: Shots, grid: GridArtifact): ReboundsByGap {
  const plain: Multipliers = { ...grid.states["5v5"], rebound: 1 };
  const logits = gridModel.score({ ...grid, states: { ...grid.states, "5v5": plain } }, shots);
  const xgOf = (row: number) => sigmoid(logits[row] + grid.environment);
  const fiveOnFive = (rebound: boolean) =>
    rowsWhere(shots, (row) => {
      const cell = CELLS[cellOf(shots, row)];
      return cell.state === "5v5" && cell.rebound === rebound;
    });
  const [rebounds, others] = [fiveOnFive(true), tallyRows(shots.goal, fiveOnFive(false), xgOf)];
  const multiplier = (rows: number[]) => {
    const tally = tallyRows(shots.goal, rows, (row) => (xgOf(row) * others.goals) / others.xg);
    return tally.xg >= FEWEST_GOALS_DUE ? mapEstimate(gapOf(tally), (gap) => 1 + gap) : null;
  };
  const isEarly = (row: number) => shots.exactGap[row] <= AUTHORS_REBOUND_SECONDS;
  return {
    early: multiplier(rebounds.filter(isEarly)),
    late: multiplier(rebounds.filter((row) => !isEarly(row))),
    all: multiplier(rebounds),
  };
}

async function rivalSeason(inputs: StudyInputs, season: Season): Promise<RivalSeason | null> {
  const grid = await inputs.rivalFit<GridArtifact>("grid", season);
  const fitted = await inputs.rivalFit<MultiplierArtifact>("shot-multiplier", season);
  if (!grid || !fitted) return null;
  const { byShooter: _, ...multiplier } = fitted.multipliers;
  return { season, grid: grid.states, rebounds: reboundsByGap(await inputs.shots(season), grid), multiplier };
}

export const rivalStudy: Study<RivalReport> = {
  id: "rival-fits",
  title: "The grid's multipliers and the shot multiplier's regression",
  version: 1,
  reads: ["rivals"],
  async run(inputs) {
    const seasons = await seasonResults(inputs, rivalSeason);
    return seasons.length > 0 ? { seasons } : NEEDS_RIVALS;
  },
  tables: ({ seasons }) => ({
    grid: seasons.flatMap(({ season, grid }) =>
      Object.entries(grid).map(([state, { level, rebound, rush }]) => ({
        ...{ season: seasonLabel(season), state, level, rebound, rush },
      })),
    ),
    rebounds: seasons.flatMap(({ season, rebounds }) =>
      Object.entries(rebounds).flatMap(([gap, estimate]) =>
        estimate ? { season: seasonLabel(season), gap, ...estimateFields("multiplier", estimate) } : [],
      ),
    ),
    regression: seasons.map(({ season, multiplier: { seasons: counted, forwards, defence } }) => ({
      season: seasonLabel(season),
      counted_in: counted.map(seasonLabel).join(" "),
      forwards_k: forwards.regressionShots,
      defence_k: defence.regressionShots,
    })),
  }),
};
