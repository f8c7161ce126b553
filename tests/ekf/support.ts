import { filterDay } from "#lib/ekf/filter.ts";
import { ORIGINAL_SETTINGS } from "#lib/ekf/original-settings.ts";
import { SHOT_KINDS } from "#lib/xg/shots.ts";

/** Not a release's, so that tuning cannot move the values worked by hand. */
export const SETTINGS = ORIGINAL_SETTINGS;

function gameOf(rows, birthDates) {
  const column = (read) => Int32Array.from(rows, read);
  return {
    shots: {
      length: rows.length,
      kind: column((row) => SHOT_KINDS.indexOf(row.kind ?? "modelled")),
      goal: column((row) => row.goal ?? 0),
      shooterId: column((row) => row.shooter ?? 1),
      shooterIsDefence: column((row) => row.defence ?? 0),
      ownSkaters: column(() => 5),
      opposingSkaters: column((row) => (row.powerPlay ? 4 : 5)),
      goalieId: column((row) => row.goalie ?? 31),
    },
    baseLogit: Float64Array.from(rows, (row) => row.base ?? 0),
    birthDates,
  };
}

/** Runs one day through the filter. Each game is a list of `{ base, goal, shooter, goalie, kind, defence, powerPlay }`. */
export function play(state, games, { birthDates, settings = SETTINGS, ...day } = {}) {
  return filterDay(state, settings, {
    date: `${state.season}-11-01`,
    trackingStart: null,
    talent: true,
    games: games.map((rows) => gameOf(rows, birthDates)),
    ...day,
  });
}
