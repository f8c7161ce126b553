import { features } from "./features.ts";
import { forecasts } from "./forecasts.ts";
import { gameLogs } from "./game-logs.ts";
import type { GameTable } from "./game-table.ts";
import { odds } from "./odds.ts";
import { events, stints } from "./plays.ts";
import { projections } from "./projections.ts";
import type { SeasonTable } from "./season-table.ts";
import { shots } from "./shots.ts";
import { standings } from "./standings.ts";

/** `slotline export`, the API and the data page all come from these lists. */
export const GAME_TABLES: readonly GameTable[] = [shots, events, stints, ...gameLogs, features];
export const SEASON_TABLES: readonly SeasonTable[] = [standings, forecasts, odds, projections];
