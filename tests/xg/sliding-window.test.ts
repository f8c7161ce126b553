import { expect, test } from "vitest";
import { scoreBlocks } from "#lib/xg/logistic/block-regression.ts";
import { logisticDesign, windowDesigner } from "#lib/xg/logistic/model.ts";
import { concatShots, sliceShots } from "#lib/xg/shot-columns.ts";
import { LOGITS, slidingWindow } from "#lib/xg/sliding-window.ts";
import { simulatedGames } from "#tests/support/simulated.ts";
import { modelledShots } from "./support.ts";

const { games } = simulatedGames({ games: 12 });
const windowOf = (from, to) => modelledShots(games.slice(from, to));

/** Slides over each `[shots, model]`, checks the result, and returns how many rows each time were kept. */
function rowsKept(...windows) {
  const slide = slidingWindow(LOGITS);
  return windows.map(([shots, model]) => {
    let kept;
    const distancesFrom = (first) => {
      kept = first;
      return new Float64Array(sliceShots(shots, first).distance);
    };
    expect(slide(shots, distancesFrom, model)).toEqual(new Float64Array(shots.distance));
    return kept;
  });
}

test("only the rows that a window adds are worked on", () => {
  expect(rowsKept([windowOf(0, 6)], [windowOf(2, 9)], [windowOf(2, 9)])).toEqual([
    0,
    windowOf(2, 6).length,
    windowOf(2, 9).length,
  ]);
});

test("nothing is kept for another model, a changed shot, or a window that starts or ends earlier", () => {
  const corrected = concatShots([windowOf(2, 9)]);
  corrected.distance[5] += 1;
  for (const next of [[windowOf(2, 9), "other"], [corrected], [windowOf(0, 9)], [windowOf(2, 4)]])
    expect(rowsKept([windowOf(1, 6)], next)).toEqual([0, 0]);
});

test("a design that has slid scores as a fresh one does", () => {
  const designWindow = windowDesigner();
  for (const shots of [windowOf(0, 6), windowOf(2, 9), windowOf(5, 12)]) {
    const fresh = logisticDesign(shots);
    const coefficients = Object.fromEntries(fresh.names.map((name, at) => [name, Math.sin(at)]));
    expect(scoreBlocks(designWindow(shots), coefficients)).toEqual(scoreBlocks(fresh, coefficients));
  }
});
