import { boards } from "./_endpoints/boards.ts";
import { games, oneGame } from "./_endpoints/games.ts";
import { leagues, seasons } from "./_endpoints/leagues.ts";
import { metrics } from "./_endpoints/metrics.ts";
import { playerGames, playerSeasons, players } from "./_endpoints/players.ts";
import {
  lines,
  playerShiftGames,
  playerTeammates,
  ratings,
  together,
  winProbability,
} from "./_endpoints/ratings.ts";
import { studies, studyTable } from "./_endpoints/studies.ts";
import { seasonTables, wholeTables } from "./_endpoints/tables.ts";
import { environment, playerTalent, talent } from "./_endpoints/talent.ts";
import { teamGames, teamSeasons } from "./_endpoints/teams.ts";
import { awards, war } from "./_endpoints/war.ts";
import type { Endpoint } from "./endpoint.ts";

/** Routing, validation, paging, CSV and the OpenAPI file all come from this list. */
export const ENDPOINTS: readonly Endpoint[] = [
  leagues,
  seasons,
  metrics,
  ...boards,
  players,
  playerSeasons,
  playerGames,
  playerTalent,
  teamSeasons,
  teamGames,
  games,
  ...oneGame,
  ...wholeTables,
  ...seasonTables,
  talent,
  environment,
  war,
  awards,
  ratings,
  lines,
  together,
  playerTeammates,
  playerShiftGames,
  winProbability,
  studies,
  studyTable,
];
