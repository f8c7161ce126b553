import { calibrationStudy } from "./calibration/study.ts";
import { dataStudy } from "./data-quality.ts";
import { leakStudy } from "./leak-audit.ts";
import { modelStudy } from "./model-table.ts";
import { peerShotStudy } from "./peers/shot-study.ts";
import { peerTotalsStudy } from "./peers/totals-study.ts";
import { predictionStudy } from "./prediction/study.ts";
import { ratingStudy } from "./rating-study.ts";
import type { Study } from "./study.ts";
import { talentStudy } from "./talent-forecast.ts";

/** An entry here is computed for every league after publishing, in this order, and served by the API. */
export const STUDIES: readonly Study[] = [
  // Quick ones first.
  dataStudy,
  calibrationStudy,
  talentStudy,
  leakStudy,
  predictionStudy,
  modelStudy,
  ratingStudy,
  peerShotStudy,
  peerTotalsStudy,
];
