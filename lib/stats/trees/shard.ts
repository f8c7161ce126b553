import { buildHistogram, packDerivatives } from "./histogram.ts";
import { histogramOf, RANGE_SLOTS, TASK, TASK_KIND, type Workspace } from "./workspace.ts";

const DRAW_RANGE = 2 ** 24;
const CHUNK = 2048;
// Arrays of a fixed size and place compile to tighter loops than the workspace's.
const leftRows = new Int32Array(CHUNK);
const rightRows = new Int32Array(CHUNK);
const binGoesLeft = new Uint8Array(256);

/** Does the workspace's current task for one shard of the rows. Any thread may call it. */
export function runShard(space: Workspace, shard: number): void {
  const kind = space.task[TASK.kind];
  if (kind === TASK_KIND.startTree) startTree(space, shard);
  else if (kind === TASK_KIND.split) split(space, shard);
  else applyLeaves(space, shard);
}

function rangesAt(space: Workspace, shard: number, leaf: number): number {
  return (shard * space.maxLeaves + leaf) * RANGE_SLOTS;
}

/** Starts a tree: draws its rows, and puts them all in leaf 0. */
function startTree(space: Workspace, shard: number): void {
  const from = Math.floor((shard * space.rows) / space.shards);
  const to = Math.floor(((shard + 1) * space.rows) / space.shards);
  const middle = drawRows(space, from, to);
  space.ranges.set([from, middle, middle, to], rangesAt(space, shard, 0));
  packDerivatives(space, from, middle);
  buildHistogram(space, histogramOf(space, shard, 0), from, middle);
}

/** A row's draw hashes its number, so it does not depend on which shard holds it. */
function drawRows(space: Workspace, from: number, to: number): number {
  const { order, spare, labels, negativeFraction } = space;
  const seed = space.task[TASK.seed];
  const limits = Int32Array.of(negativeFraction * DRAW_RANGE, DRAW_RANGE);
  let drawn = from;
  for (let row = from; row < to; row++) {
    let hash = Math.imul(row ^ seed, 0x9e3779b1);
    hash = Math.imul(hash ^ (hash >>> 15), 0x735a2d97);
    order[drawn] = spare[from + row - drawn] = row;
    drawn += ((hash >>> 8) - limits[labels[row]]) >>> 31;
  }
  order.set(spare.subarray(from, from + to - drawn), drawn);
  return drawn;
}

/** The left child keeps the leaf's number. Only the smaller child is summed; the other is the remainder. */
function split(space: Workspace, shard: number): void {
  const { ranges, task } = space;
  const left = rangesAt(space, shard, task[TASK.leaf]);
  const right = rangesAt(space, shard, task[TASK.newLeaf]);
  const column = space.byColumn.subarray(task[TASK.feature] * space.rows);
  binGoesLeft.set(space.binGoesLeft);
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

/** A stable partition of `order[from..to)`. Returns where the rows that go right begin. */
function partRows({ order, spare }: Workspace, column: Uint8Array, from: number, to: number): number {
  let left = from;
  let right = from;
  for (let first = from; first < to; first += CHUNK) {
    const count = Math.min(CHUNK, to - first);
    const lefts = partChunk(order, column, first, count);
    order.set(leftRows.subarray(0, lefts), left);
    spare.set(rightRows.subarray(0, count - lefts), right);
    left += lefts;
    right += count - lefts;
  }
  order.set(spare.subarray(from, right), left);
  return left;
}

/** With no branch: each row is written to both sides, and only one side advances. */
function partChunk(order: Int32Array, column: Uint8Array, first: number, count: number): number {
  let lefts = 0;
  for (let at = 0; at < count; at++) {
    const row = order[(first + at) | 0];
    leftRows[lefts & (CHUNK - 1)] = rightRows[(at - lefts) & (CHUNK - 1)] = row;
    lefts = (lefts + binGoesLeft[column[row]]) | 0;
  }
  return lefts;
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
