import { LEAGUES } from "#lib/hockey/leagues.ts";
import { shippedRelease } from "#lib/walk/release.ts";
import { walk } from "#lib/walk/walk.ts";
import { throughJson } from "#tests/support/values.ts";

export const league = LEAGUES.demo;

const SMALL_SCHEDULE = {
  bootstrapGames: 15,
  segmentGames: 15,
  windowGames: 30,
  historyGames: 50,
};

/** A shipped release, cut down to fit quickly on a few games and still grow trees. */
export function smallRelease(of = league) {
  const release = shippedRelease(of);
  for (const settings of [release.model.seasonTrees, release.model.recentTrees]) {
    Object.assign(settings, { trees: 3, minLeafWeight: 1 });
  }
  return { ...release, schedule: SMALL_SCHEDULE };
}

export function byDay(games) {
  return [...new Set(games.map((game) => game.date))].map((date) =>
    games.filter((game) => game.date === date),
  );
}

/** Walks `games` and returns what a publishing job would keep. */
export async function walkGames(games, options = {}) {
  const result = { games: [], segments: [], days: [], state: null };
  const days = byDay(games);
  for await (const day of walk({ league, release: smallRelease(), from: null, days, ...options })) {
    result.games.push(...day.games);
    result.days.push(day);
    if (day.newSegment) result.segments.push(day.newSegment);
    if (result.days.length === days.length) result.state = day.saveState?.() ?? null;
  }
  return result;
}

/** A `fitted` that answers from these segments, as JSON. */
export function storeOf(segments) {
  return async (fitKey) => {
    const segment = segments.find((stored) => stored.fitKey === fitKey);
    return segment && throughJson(segment.artifact);
  };
}

/** Each game's values as text, exact to the bit and quick to compare. */
export function valuesOf(games) {
  return games.map(({ game, segment, bootstrap, offsets, talent, values: { xg, ...rest } }) => {
    const columns = [offsets, ...Object.values(xg), ...Object.values(rest)];
    return JSON.stringify([game.id, segment, bootstrap, talent, columns.map((column) => [...column])]);
  });
}
