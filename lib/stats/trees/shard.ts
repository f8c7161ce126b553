import { buildHistogram, packDerivatives } from "./histogram.ts";
import { histogramOf, RANGE_SLOTS, TASK, TASK_KIND, type Workspace } from "./workspace.ts";

const DRAW_RANGE = 2 ** 24;

/** Does the workspace's current task for one shard of the rows. Any thread may call it. */
export function runShard(space: Workspace, shard: number): void {
  const kind = space.task[TASK.kind];
  if (kind === TASK_KIND.plant) plant(space, shard);
  else if (kind === TASK_KIND.split) split(space, shard);
  else applyLeaves(space, shard);
}

function rangesAt(space: Workspace, shard: number, leaf: number): number {
  return (shard * space.maxLeaves + leaf) * RANGE_SLOTS;
}

/** Starts a tree: draws its rows, and puts them all in leaf 0. */
function plant(space: Workspace, shard: number): void {
  const from = Math.floor((shard * space.rows) / space.shards);
  const to = Math.floor(((shard + 1) * space.rows) / space.shards);
  const middle = drawRows(space, from, to);
  space.ranges.set([from, middle, middle, to], rangesAt(space, shard, 0));
  packDerivatives(space, from, middle);
  buildHistogram(space, histogramOf(space, shard, 0), from, middle);
}

/** A row's draw hashes its number, so it does not depend on which shard holds it. */
function drawRows(space: Workspace, from: number, to: number): number {
  const { order, spare, labels, rowFraction, negativeFraction } = space;
  const seed = space.task[TASK.seed];
  const limits = Int32Array.of(rowFraction * negativeFraction * DRAW_RANGE, rowFraction * DRAW_RANGE);
  const trainingEnd = Math.max(from, Math.min(to, space.trainingRows));
  let drawn = from;
  for (let row = from; row < trainingEnd; row++) {
    let hash = Math.imul(row ^ seed, 0x9e3779b1);
    hash = Math.imul(hash ^ (hash >>> 15), 0x735a2d97);
    order[drawn] = spare[from + row - drawn] = row;
    drawn += ((hash >>> 8) - limits[labels[row]]) >>> 31;
  }
  order.set(spare.subarray(from, from + trainingEnd - drawn), drawn);
  for (let row = trainingEnd; row < to; row++) order[row] = row;
  return drawn;
}

/** The left child keeps the leaf's number. Only the smaller child is summed; the other is the remainder. */
function split(space: Workspace, shard: number): void {
  const { ranges, task } = space;
  const left = rangesAt(space, shard, task[TASK.leaf]);
  const right = rangesAt(space, shard, task[TASK.newLeaf]);
  const column = space.byColumn.subarray(task[TASK.feature] * space.rows);
  for (let slot = 0; slot < RANGE_SLOTS; slot += 2) {
    const end = ranges[left + slot + 1];
    const middle = partRows(space, column, ranges[left + slot], end);
    ranges[left + slot + 1] = ranges[right + slot] = middle;
    ranges[right + slot + 1] = end;
  }
  if (!task[TASK.wantsHistograms]) return;

  const leftHistogram = histogramOf(space, shard, task[TASK.leaf]);
  const rightHistogram = histogramOf(space, shard, task[TASK.newLeaf]);
  if (ranges[left + 1] - ranges[left] < ranges[right + 1] - ranges[right]) {
    rightHistogram.set(leftHistogram);
    buildHistogram(space, leftHistogram, ranges[left], ranges[left + 1]);
    subtract(space, rightHistogram, leftHistogram);
  } else {
    buildHistogram(space, rightHistogram, ranges[right], ranges[right + 1]);
    subtract(space, leftHistogram, rightHistogram);
  }
}

/** A stable partition with no branch: each row is written to both sides, and only one side advances. */
function partRows({ order, spare, binGoesLeft }: Workspace, column: Uint8Array, from: number, to: number) {
  let left = from;
  for (let at = from; at < to; at++) {
    const row = order[at];
    order[left] = spare[(from + at - left) | 0] = row;
    left = (left + binGoesLeft[column[row]]) | 0;
  }
  order.set(spare.subarray(from, from + to - left), left);
  return left;
}

function subtract(
  { drawnFeatures, histogramStart }: Workspace,
  whole: Float64Array,
  part: Float64Array,
): void {
  for (const feature of drawnFeatures) {
    const end = histogramStart[feature + 1];
    for (let at = histogramStart[feature]; at < end; at++) whole[at] -= part[at];
  }
}

function applyLeaves(space: Workspace, shard: number): void {
  const { ranges, order, odds } = space;
  for (let leaf = 0; leaf < space.task[TASK.newLeaf]; leaf++) {
    const ratio = space.leafOddsRatios[leaf];
    const start = rangesAt(space, shard, leaf);
    for (let slot = start; slot < start + RANGE_SLOTS; slot += 2) {
      const end = ranges[slot + 1];
      for (let at = ranges[slot]; at < end; at++) odds[order[at]] *= ratio;
    }
  }
}
