import { LEAGUES } from "#lib/hockey/leagues.ts";
import { shippedRelease } from "#lib/walk/release.ts";
import { buildShots } from "#lib/xg/features.ts";
import { concatShots, isModelled, rowsWhere, selectShots } from "#lib/xg/shot-columns.ts";

/** The NHL's settings, with trees small and eager enough to split on a few games. */
export function testSettings() {
  const { model } = shippedRelease(LEAGUES.nhl);
  for (const trees of [model.seasonTrees, model.recentTrees]) {
    Object.assign(trees, { trees: 8, fullShots: 1, minLeafWeight: 2, l2: 5 });
  }
  return model;
}

export function modelledShots(games) {
  const shots = concatShots(games.map((game) => buildShots(game)));
  return selectShots(
    shots,
    rowsWhere(shots, (row) => isModelled(shots, row)),
  );
}

export const FIRST_FIT = { previous: null, recentFrom: 0, seasonStart: true, season: 2020 };

export const noOffsets = (shots) => new Float64Array(shots.length);
export const sum = (values) => values.reduce((total, value) => total + value, 0);
