import { expect } from "vitest";
import { isModelled, rowsWhere } from "#lib/xg/shot-columns.ts";
import { FEATURE_COLUMNS } from "#lib/xg/shots.ts";
import { VARIANTS } from "#lib/xg/variants.ts";
import { valuesOf } from "./support.ts";

// Each check takes the whole walk's scored games, and `rescore(games)`, which walks other games from the start.

const fourValues = ({ values }, row) => VARIANTS.map((variant) => values.xg[variant][row]);
const features = ({ shots }, row) => FEATURE_COLUMNS.map((name) => [name, shots[name][row]]);

/** The games up to one shot, which is changed. Whatever follows it, in its game or after, is dropped. */
function endingAt(scored, index, row, change) {
  const { game, shots } = scored[index];
  const at = shots.eventIndex[row];
  const events = [...game.events.slice(0, at), { ...game.events[at], ...change }];
  return [...scored.slice(0, index).map((earlier) => earlier.game), { ...game, events }];
}

function pickRow(shots, pick, keep) {
  const rows = rowsWhere(shots, (row) => isModelled(shots, row) && keep(row));
  return rows[pick % rows.length];
}

export async function checkTruncation(scored, rescore, index) {
  const kept = scored.filter(({ game }) => game.date <= scored[index].game.date);
  expect(valuesOf(await rescore(kept.map(({ game }) => game)))).toEqual(valuesOf(kept));
}

export async function checkOutcomeFlip(scored, rescore, index, pick) {
  const { shots } = scored[index];
  const row = pickRow(shots, pick, (candidate) => shots.onGoal[candidate] && !shots.goal[candidate]);
  const flipped = (await rescore(endingAt(scored, index, row, { type: "goal" }))).at(-1);
  expect(flipped.shots.goal[row]).toBe(1);
  expect(fourValues(flipped, row)).toEqual(fourValues(scored[index], row));
}

export async function checkClockShift(scored, rescore, index, pick, step) {
  const { game, shots } = scored[index];
  const row = pickRow(shots, pick, (candidate) => shots.exactGap[candidate] <= 4);
  const gap = (shots.exactGap[row] + step) % 5;
  const second = game.events[shots.eventIndex[row]].second - shots.exactGap[row] + gap;
  const shifted = (await rescore(endingAt(scored, index, row, { second }))).at(-1);
  expect(shifted.shots.exactGap[row]).toBe(gap);
  expect(features(shifted, row)).toEqual(features(scored[index], row));
  expect(fourValues(shifted, row)).toEqual(fourValues(scored[index], row));
}
