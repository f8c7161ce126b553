export const CELL_FEET = 5;

/** The shots from one square of ice, placed by its centre. */
export interface ScoringCell {
  x: number;
  y: number;
  shots: number;
  /** Summed over its shots. */
  xg: number;
}
