import { filterDay } from "#lib/ekf/filter.ts";
import { SHOT_KINDS } from "#lib/xg/shots.ts";

/** The write-up's constants, so that tuning a release cannot move the values worked by hand. */
export const SETTINGS = {
  shooter: {
    priorMean: -0.05,
    priorVariance: 0.04,
    walkVariance: 1e-5,
    offseasonBump: 1e-3,
    trackingBoost: 1e-3,
    ageingStrength: 0.5,
  },
  goalie: {
    priorMean: -0.05,
    priorVariance: 0.0025,
    walkVariance: 3e-7,
    offseasonBump: 1e-4,
    trackingBoost: 3e-5,
    ageingStrength: 1,
  },
  maxVariance: 0.5,
  boostDays: 30,
  centringDays: 365,
  environment: { seasonVariance: 0.002, walkVariance: 0 },
  ageing: { bandwidthYears: 3, priorDeviation: 0.03 },
};

function gameOf(rows, birthDates) {
  const column = (read) => Int32Array.from(rows, read);
  return {
    shots: {
      length: rows.length,
      kind: column((row) => SHOT_KINDS.indexOf(row.kind ?? "modelled")),
      goal: column((row) => row.goal ?? 0),
      shooterId: column((row) => row.shooter ?? 1),
      goalieId: column((row) => row.goalie ?? 31),
    },
    baseLogit: Float64Array.from(rows, (row) => row.base ?? 0),
    birthDates,
  };
}

/** Runs one day through the filter. Each game is a list of `{ base, goal, shooter, goalie, kind }`. */
export function play(state, games, { birthDates, settings = SETTINGS, ...day } = {}) {
  return filterDay(state, settings, {
    date: `${state.season}-11-01`,
    trackingStart: null,
    talent: true,
    games: games.map((rows) => gameOf(rows, birthDates)),
    ...day,
  });
}
