import { groups, sort, sum } from "d3-array";
import type { PeerShots } from "#lib/hockey/peers/table.ts";
import type { Season } from "#lib/hockey/season.ts";
import { skaterPair } from "#lib/hockey/strength.ts";
import { type CalibrationBin, calibrationBins } from "#lib/stats/calibration-bins.ts";
import { constantLogLoss } from "#lib/stats/constant-log-loss.ts";
import { correlation } from "#lib/stats/correlation.ts";
import { pick, rowsWhere } from "#lib/xg/shot-columns.ts";
import { VARIANTS } from "#lib/xg/variants.ts";
import { type Comparison, compareModels } from "../compare-models.ts";
import type { StudyInputs } from "../inputs.ts";
import { joinShots } from "./join-shots.ts";
import { isSuspect, stateEvidence } from "./power-play.ts";

/** Goals, and other shots, that a state needs before it is scored. */
export const FEWEST_GOALS = 30;

/** Its models are the peer and then our variants, in the order of `VARIANTS`. */
export interface StateComparison extends Comparison {
  /** A skater pair, the shooter's side first, or `all`. */
  state: string;
  /** The log loss of giving every shot the same value. */
  constantLoss: number;
  /** Between the peer's values and our unadjusted ones. */
  correlation: number;
  reliability: Record<"theirs" | "ours", CalibrationBin[]>;
}

export interface ShotComparison {
  source: string;
  season: Season;
  /** Rows in the file, and those that are one of our attempts, of any kind. */
  rows: number;
  found: number;
  /** Our regular-season modelled shots, and those that the file has. */
  ours: number;
  compared: number;
  /** Every skater pair with enough goals, the commonest first, and then all shots. */
  states: StateComparison[];
  /** The other skater pairs, which count only among all shots. */
  unscored: { state: string; shots: number; goals: number }[];
}

/** Scores a peer's shot file and our values on the shots that both have. */
export async function compareFile(inputs: StudyInputs, file: PeerShots) {
  const { source, season } = file;
  const shots = await inputs.shots(season);
  const theirRow = joinShots(await inputs.attemptKeys(season), file);
  const theirs = Float64Array.from(shots.attempt, (attempt) => file.xg[theirRow[attempt]]);
  const regular = rowsWhere(shots, (row) => inputs.games[shots.game[row]].type === "regular");
  const shared = regular.filter((row) => !Number.isNaN(theirs[row]));
  const columns = { goal: shots.goal, distance: shots.distance, theirs, ours: shots.xg.unadjusted };

  const byPair = groups(shared, (row) => skaterPair(shots.ownSkaters[row], shots.opposingSkaters[row]));
  const states = [...sort(byPair, ([, rows]) => -rows.length), ["all", shared] as const].map(
    ([state, rows]) => ({
      state,
      rows,
      goals: sum(rows, (row) => shots.goal[row]),
    }),
  );
  const hasEnough = ({ rows, goals }: (typeof states)[number]) =>
    Math.min(goals, rows.length - goals) >= FEWEST_GOALS;

  const scored = states.filter(hasEnough).map(({ state, rows }) => {
    const goal = pick(shots.goal, rows);
    const [peer, ours] = [pick(theirs, rows), pick(columns.ours, rows)];
    const comparison: StateComparison = {
      state,
      ...compareModels({ goal, game: pick(shots.game, rows) }, [
        ["peer", peer],
        ...VARIANTS.map((variant) => [variant, pick(shots.xg[variant], rows)] as const),
      ]),
      constantLoss: constantLogLoss(goal),
      correlation: correlation(peer, ours),
      reliability: { theirs: calibrationBins(peer, goal), ours: calibrationBins(ours, goal) },
    };
    return { rows, comparison };
  });

  const [even, advantage] = ["5v5", "5v4"].map((state) => {
    const found = scored.find(({ comparison }) => comparison.state === state);
    return found && stateEvidence(columns, found.rows, found.comparison);
  });
  const counts = {
    rows: file.xg.length,
    found: theirRow.filter((row) => row >= 0).length,
    ours: regular.length,
    compared: shared.length,
  };
  const unscored = states
    .filter((one) => one.state !== "all" && !hasEnough(one))
    .map(({ state, rows, goals }) => ({ state, shots: rows.length, goals }));
  return {
    comparison: { source, season, ...counts, states: scored.map(({ comparison }) => comparison), unscored },
    powerPlay:
      even && advantage ? [{ source, season, even, advantage, suspect: isSuspect(even, advantage) }] : [],
  };
}
