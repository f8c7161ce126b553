import { calibrationStudy } from "./calibration/study.ts";
import { dataStudy } from "./data-quality.ts";
import { forecastStudy } from "./forecasts/study.ts";
import { winStudy } from "./forecasts/win-study.ts";
import { leakStudy } from "./leak-audit.ts";
import { ablationStudy } from "./methods/ablation.ts";
import { constantsStudy } from "./methods/constants-study.ts";
import { countingStudy } from "./methods/counting-study.ts";
import { filterStudy } from "./methods/filter-study.ts";
import { fitStudy } from "./methods/fit-study.ts";
import { rinkStudy } from "./methods/rink-study.ts";
import { rivalStudy } from "./methods/rival-study.ts";
import { shotStudy } from "./methods/shot-study.ts";
import { modelStudy } from "./model-table.ts";
import { peerShotStudy } from "./peers/shot-study.ts";
import { peerTotalsStudy } from "./peers/totals-study.ts";
import { predictionStudy } from "./prediction/study.ts";
import { projectionStudy } from "./projections/study.ts";
import { ratingStudy } from "./rating-study.ts";
import { oddsStudy } from "./season-odds.ts";
import type { Study } from "./study.ts";
import { talentStudy } from "./talent-forecast.ts";
import { warStudy } from "./war-study.ts";

/** An entry here is computed for every league, in this order, and served by the API. */
export const STUDIES: readonly Study[] = [
  // Quick ones first.
  dataStudy,
  calibrationStudy,
  forecastStudy,
  winStudy,
  fitStudy,
  shotStudy,
  filterStudy,
  rivalStudy,
  countingStudy,
  oddsStudy,
  talentStudy,
  leakStudy,
  predictionStudy,
  modelStudy,
  warStudy,
  ratingStudy,
  projectionStudy,
  peerShotStudy,
  peerTotalsStudy,
  constantsStudy,
  rinkStudy,
  ablationStudy,
];
