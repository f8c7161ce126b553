// One distribution of scores, from which a game's every chance is read, so that they agree with each other.

import { range, sum } from "d3-array";
import { clamp } from "#lib/stats/clamp.ts";
import { logit, sigmoid } from "#lib/stats/sigmoid.ts";
import type { ForecastSettings } from "#lib/walk/forecast-settings.ts";

type ScoreSettings = ForecastSettings["scores"];

export interface ResultChances {
  homeRegulation: number;
  homeExtraTime: number;
  awayExtraTime: number;
  awayRegulation: number;
}

/** A final score. The winner of a shootout is given a goal, as the league does. */
export interface ScoreChance {
  home: number;
  away: number;
  extraTime: boolean;
  chance: number;
}

/** One more than the most goals that a side is given in regulation. */
const SIZE = 15;
const MOST_STEPS = 500;
const TOLERANCE = 1e-9;

function poissonWeights(rate: number): number[] {
  const weights = [1];
  for (let goals = 1; goals < SIZE; goals++) weights.push((weights[goals - 1] * rate) / goals);
  return weights;
}

/**
 * The chance of each regulation score, at `home * SIZE + away`. It is two Poisson counts, reweighted by margin since
 * level teams play for the point and empty nets stretch a lead. Their rates are those that give the edge and the goals.
 */
function regulationScores(edge: number, goals: number, { margins, extraTimeEdge }: ScoreSettings) {
  const homeInExtraTime = sigmoid(extraTimeEdge * edge);
  const cells = new Array<number>(SIZE * SIZE);
  let [rate, tilt, mass] = [goals / 2, 0, 1];
  for (let step = 0; step < MOST_STEPS; step++) {
    const [homes, aways] = [poissonWeights(rate * Math.exp(tilt)), poissonWeights(rate / Math.exp(tilt))];
    let [wins, scored, leads, winningLeads] = [0, 0, 0, 0];
    mass = 0;
    for (let home = 0; home < SIZE; home++) {
      for (let away = 0; away < SIZE; away++) {
        const lead = home - away;
        const weight = homes[home] * aways[away] * (Math.abs(lead) < 3 ? margins[Math.abs(lead)] : 1);
        const won = lead === 0 ? homeInExtraTime * weight : lead > 0 ? weight : 0;
        cells[home * SIZE + away] = weight;
        mass += weight;
        wins += won;
        scored += weight * (home + away);
        leads += weight * lead;
        winningLeads += won * lead;
      }
    }
    const homeWin = wins / mass;
    const [edgeGap, goalsRatio] = [edge - logit(homeWin), (goals * mass) / scored];
    if (Math.abs(edgeGap) + Math.abs(goalsRatio - 1) < TOLERANCE) break;
    const edgePerTilt = (winningLeads - homeWin * leads) / mass / (homeWin * (1 - homeWin));
    tilt += clamp(edgeGap / edgePerTilt, -0.5, 0.5);
    rate *= goalsRatio;
  }
  return { cells: cells.map((weight) => weight / mass), homeInExtraTime };
}

/**
 * Every final score, likeliest first. `edge` is the home side's log-odds of winning, and `goals` what both sides
 * together are expected to score in regulation.
 */
export function scoreChances(edge: number, goals: number, settings: ScoreSettings): ScoreChance[] {
  const { cells, homeInExtraTime } = regulationScores(edge, goals, settings);
  return cells
    .flatMap((chance, cell) => {
      const [home, away] = [Math.floor(cell / SIZE), cell % SIZE];
      if (home !== away) return [{ home, away, extraTime: false, chance }];
      return [
        { home: home + 1, away, extraTime: true, chance: chance * homeInExtraTime },
        { home, away: away + 1, extraTime: true, chance: chance * (1 - homeInExtraTime) },
      ];
    })
    .sort((a, b) => b.chance - a.chance);
}

/** The four results, whose home halves add up to `sigmoid(edge)`, and each side's expected final score. */
export function resultChances(
  edge: number,
  goals: number,
  settings: ScoreSettings,
): ResultChances & { homeGoals: number; awayGoals: number } {
  const { cells, homeInExtraTime } = regulationScores(edge, goals, settings);
  const level = sum(range(SIZE), (each) => cells[each * SIZE + each]);
  const [homeExtraTime, awayExtraTime] = [level * homeInExtraTime, level * (1 - homeInExtraTime)];
  const homeRegulation = sum(cells, (chance, cell) => (Math.floor(cell / SIZE) > cell % SIZE ? chance : 0));
  const homeInRegulation = sum(cells, (chance, cell) => chance * Math.floor(cell / SIZE));
  return {
    homeRegulation,
    homeExtraTime,
    awayExtraTime,
    awayRegulation: 1 - homeRegulation - level,
    homeGoals: homeInRegulation + homeExtraTime,
    awayGoals: goals - homeInRegulation + awayExtraTime,
  };
}
