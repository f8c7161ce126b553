import { features } from "./features.ts";
import { gameLogs } from "./game-logs.ts";
import type { GameTable } from "./game-table.ts";
import { events, stints } from "./plays.ts";
import { shots } from "./shots.ts";

/** `slotline export`, the API and the data page all come from this list. */
export const GAME_TABLES: readonly GameTable[] = [shots, events, stints, ...gameLogs, features];
