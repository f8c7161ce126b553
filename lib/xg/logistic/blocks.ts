import type { Block } from "./block.ts";
import { edges, farBands, geometry, lanes, surface } from "./location-blocks.ts";
import { rebound } from "./rebound-block.ts";
import { buildUp, earlierEvent, priorEvent, quickPlay, rush } from "./sequence-blocks.ts";
import { hands, shotType, typeGeometry } from "./shot-type-blocks.ts";
import { gameState, strength, strengthGeometry } from "./situation-blocks.ts";

/** The blocks that read nothing but a shot's place. */
export const LOCATION_BLOCKS = { geometry, surface, farBands, lanes, edges };

export const BLOCKS = {
  ...LOCATION_BLOCKS,
  strength,
  strengthGeometry,
  shotType,
  typeGeometry,
  hands,
  priorEvent,
  quickPlay,
  rebound,
  rush,
  buildUp,
  earlierEvent,
  gameState,
} satisfies Record<string, Block>;

export type BlockName = keyof typeof BLOCKS;
export const BLOCK_NAMES = Object.keys(BLOCKS) as BlockName[];
export const LOCATION_BLOCK_NAMES = Object.keys(LOCATION_BLOCKS) as BlockName[];
