/**
 * The environment under which some shots were taken. A model that counts goals has it baked into its rates,
 * and takes it out of its logits so that it is not counted twice.
 */
export function meanOffset(offsets: Float64Array): number {
  return offsets.reduce((sum, offset) => sum + offset, 0) / Math.max(1, offsets.length);
}
