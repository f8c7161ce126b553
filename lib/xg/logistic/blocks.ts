import type { Block } from "./block.ts";
import { farBands, geometry, surface } from "./location-blocks.ts";
import { priorEvent } from "./sequence-blocks.ts";
import { gameState, hands, shotType, strength, strengthGeometry } from "./situation-blocks.ts";

/** The blocks that read nothing but a shot's place. */
export const LOCATION_BLOCKS = { geometry, surface, farBands };

export const BLOCKS = {
  ...LOCATION_BLOCKS,
  strength,
  strengthGeometry,
  shotType,
  priorEvent,
  hands,
  gameState,
} satisfies Record<string, Block>;

export type BlockName = keyof typeof BLOCKS;
export const BLOCK_NAMES = Object.keys(BLOCKS) as BlockName[];
