/** Every cell of a table is rounded, and a power costs more than all the rest. */
const POWERS_OF_TEN = Array.from({ length: 16 }, (_, decimals) => 10 ** decimals);

/** To this many decimals. It never gives −0. */
export function roundTo(value: number, decimals: number): number {
  const scale = POWERS_OF_TEN[decimals];
  return Math.round(value * scale) / scale + 0;
}
