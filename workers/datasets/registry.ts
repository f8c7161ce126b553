import { inDependencyOrder } from "./dataset.ts";
import { frontPage, leagueRates, talentSeasons } from "./digests.ts";
import { forecasts } from "./forecasts.ts";
import { odds } from "./odds.ts";
import { projections } from "./projections.ts";
import { ratings } from "./ratings.ts";
import { rivals } from "./rivals.ts";
import { studies } from "./studies.ts";

/** Each is computed for every league, after those that it reads. */
export const DATASETS = inDependencyOrder([
  talentSeasons,
  leagueRates,
  frontPage,
  forecasts,
  odds,
  ratings,
  projections,
  rivals(),
  studies(),
]);
