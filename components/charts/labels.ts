import { clamp } from "#lib/stats/clamp.ts";

export const LABEL_SIZE = 12;
export const LABEL_HEIGHT = 15;

/** Close enough for Inter at the label size, and needs no layout pass. */
export function textWidth(text: string): number {
  let width = 0;
  for (const letter of text) {
    width += /[ijlrtf.,:;' ()]/.test(letter)
      ? 3.9
      : /[mwMW%]/.test(letter)
        ? 11
        : /[A-Z]/.test(letter)
          ? 8.3
          : 7.2;
  }
  return width;
}

/** Moves labels along one line as little as possible (least squares), keeping their order and `gap` apart. */
export function spreadLabels(wanted: readonly number[], gap: number, min: number, max: number): number[] {
  const order = wanted.map((_, i) => i).sort((a, b) => wanted[a] - wanted[b]);
  // With each label's share of the gaps taken off, this is isotonic regression: pool adjacent violators.
  const pools: { mean: number; size: number }[] = [];
  order.forEach((index, rank) => {
    let pool = { mean: wanted[index] - rank * gap, size: 1 };
    while (pools.length > 0 && pools[pools.length - 1].mean > pool.mean) {
      const [last] = pools.splice(-1);
      const size = last.size + pool.size;
      pool = { mean: (last.mean * last.size + pool.mean * pool.size) / size, size };
    }
    pools.push(pool);
  });
  const highest = max - (wanted.length - 1) * gap;
  const bases = pools.flatMap(({ mean, size }) => Array<number>(size).fill(clamp(mean, min, highest)));
  const placed = [...wanted];
  order.forEach((index, rank) => {
    placed[index] = bases[rank] + rank * gap;
  });
  return placed;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function overlaps(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export interface Marker {
  x: number;
  y: number;
  radius: number;
  label?: string;
}

/** A box beside each labelled marker, clear of all others; null where none fits. Earlier markers choose first. */
export function placeLabels(markers: readonly Marker[], bounds: Box): (Box | null)[] {
  // A little inside each circle's square, whose corners are free.
  const taken: Box[] = markers.map(({ x, y, radius }) => {
    const half = 0.8 * radius;
    return { left: x - half, right: x + half, top: y - half, bottom: y + half };
  });
  return markers.map(({ x, y, radius, label }) => {
    if (!label) return null;
    const box = REACHES.flatMap((reach) => boxesAround(x, y, radius + reach, textWidth(label))).find(
      (box) => isInside(box, bounds) && !taken.some((other) => overlaps(box, other)),
    );
    if (box) taken.push(box);
    return box ?? null;
  });
}

/** How far from its marker a label may stand. Beyond the first, it needs a line back. */
const REACHES = [2, 12, 22];

/** The places for a label `gap` from a point, best first. */
function boxesAround(x: number, y: number, gap: number, width: number): Box[] {
  const [height, slant] = [LABEL_SIZE - 1, 0.8 * gap];
  const corners = [
    [x + gap, y - height / 2],
    [x - gap - width, y - height / 2],
    [x - width / 2, y - gap - height],
    [x - width / 2, y + gap],
    ...[x + slant, x - slant - width].flatMap((left) => [
      [left, y - slant - height + 3],
      [left, y + slant - 3],
    ]),
  ];
  return corners.map(([left, top]) => ({ left, top, right: left + width, bottom: top + height }));
}

/** A path from a marker to its label, or nothing when they are side by side. */
export function leaderLine({ x, y, radius }: Marker, box: Box | null): string {
  if (!box) return "";
  const end = [clamp(x, box.left, box.right), clamp(y, box.top, box.bottom)];
  return Math.hypot(end[0] - x, end[1] - y) > radius + 2 * REACHES[0] ? `M${x},${y}L${end}` : "";
}

function isInside(box: Box, bounds: Box): boolean {
  return (
    box.left >= bounds.left &&
    box.right <= bounds.right &&
    box.top >= bounds.top &&
    box.bottom <= bounds.bottom
  );
}

/** Sets items in lines of `width`, like words; gives each one's offset and line. */
export function flow(widths: readonly number[], width: number): { x: number; line: number }[] {
  let [x, line] = [0, 0];
  return widths.map((itemWidth) => {
    if (x > 0 && x + itemWidth > width) [x, line] = [0, line + 1];
    x += itemWidth;
    return { x: x - itemWidth, line };
  });
}

export function wrapText(text: string, width: number, size = LABEL_SIZE): string[] {
  const words = text.split(/[ \n]+/);
  const lines: string[] = [];
  flow(
    words.map((word) => (textWidth(`${word} `) * size) / LABEL_SIZE),
    width,
  ).forEach(({ line }, i) => {
    lines[line] = lines[line] ? `${lines[line]} ${words[i]}` : words[i];
  });
  return lines;
}
