const BYTE_VALUES = 256;
export const BUNDLES_PER_WORD = 4;

export interface Member {
  feature: number;
  bins: number;
  placeValue: number;
}

/** Features with few bins that share a byte, as the digits of one number, so that one addition serves them all. */
export interface Bundle {
  /** How many values the byte takes. */
  size: number;
  members: Member[];
}

/** Packs features by first fit, largest first. `byColumn` holds their bins, one column after another. */
export function bundleFeatures(byColumn: Uint8Array, rows: number, features: number): Bundle[] {
  const widths = Array.from({ length: features }, (_, feature) => ({
    feature,
    bins: highest(byColumn.subarray(feature * rows, (feature + 1) * rows)) + 1,
  }));
  const bundles: Bundle[] = [];
  for (const { feature, bins } of widths.sort((a, b) => b.bins - a.bins)) {
    let bundle = bundles.find(({ size }) => size * bins <= BYTE_VALUES);
    if (!bundle) {
      bundle = { size: 1, members: [] };
      bundles.push(bundle);
    }
    bundle.members.push({ feature, bins, placeValue: bundle.size });
    bundle.size *= bins;
  }
  return bundles;
}

export function wordsPerRow(bundles: { length: number }): number {
  return Math.ceil(bundles.length / BUNDLES_PER_WORD);
}

/** Fills `byRow` with each row's bundles, side by side. */
export function writeBundles(
  bundles: readonly Bundle[],
  byColumn: Uint8Array,
  byRow: Int32Array,
  rows: number,
) {
  const block = 1024;
  const width = wordsPerRow(bundles);
  for (let first = 0; first < rows; first += block) {
    const end = Math.min(first + block, rows);
    for (let byte = 0; byte < bundles.length; byte++) {
      const word = Math.floor(byte / BUNDLES_PER_WORD);
      const shift = 8 * (byte % BUNDLES_PER_WORD);
      for (const { feature, placeValue } of bundles[byte].members) {
        const column = feature * rows;
        for (let row = first; row < end; row++)
          byRow[row * width + word] += (byColumn[column + row] * placeValue) << shift;
      }
    }
  }
}

function highest(bins: Uint8Array): number {
  let most = 0;
  for (let row = 0; row < bins.length; row++) if (bins[row] > most) most = bins[row];
  return most;
}
