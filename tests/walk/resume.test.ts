import fc from "fast-check";
import { beforeAll, expect, it, vi } from "vitest";
import { simulatedGames } from "#tests/support/simulated.ts";
import { throughJson } from "#tests/support/values.ts";
import { byDay, smallRelease, storeOf, valuesOf, walkGames } from "./support.ts";

// Rink maps end, and a new era begins, within these seasons; one of them is missing.
const games = simulatedGames({ firstSeason: 2020, seasons: 4, games: 24, seed: 5 }).games.filter(
  (game) => game.season !== 2022,
);
const days = byDay(games);
let whole;

beforeAll(async () => {
  whole = await walkGames(games);
});

/** Walks the days in runs that end at `cuts`, keeping between runs only what a database would. */
async function inRuns(cuts) {
  const stored = { games: [], segments: [], state: null };
  const earlierGames = vi.fn(async (count) => stored.games.slice(-count));
  let resumeAt = 0;
  for (const cut of [...cuts, days.length]) {
    const run = await walkGames(days.slice(resumeAt, cut).flat(), {
      from: stored.state,
      earlierGames,
      fitted: storeOf(stored.segments),
    });
    if (!run.state) continue;
    stored.games.push(...run.games);
    stored.segments.push(...run.segments);
    stored.state = throughJson(run.state);
    resumeAt = cut;
  }
  return { ...stored, earlierGames };
}

function expectSameAsRebuild(runs) {
  expect(valuesOf(runs.games)).toEqual(valuesOf(whole.games));
  expect(JSON.stringify(runs.segments)).toBe(JSON.stringify(whole.segments));
  expect(runs.state).toEqual(throughJson(whole.state));
}

it("gives a rebuild's values night by night, reading earlier games only to refit", async () => {
  const firstSettled = whole.days.findIndex((day) => day.saveState);
  const nights = await inRuns(days.map((_, index) => index).slice(firstSettled));
  expectSameAsRebuild(nights);
  expect(nights.earlierGames).toHaveBeenCalledTimes(whole.segments.length - 1);
});

it("gives a rebuild's values wherever it is stopped and resumed", async () => {
  const cuts = fc.uniqueArray(fc.integer({ min: 1, max: days.length - 1 }), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(cuts, async (at) =>
    expectSameAsRebuild(await inRuns(at.sort((a, b) => a - b))),
  );
  await fc.assert(property, { seed: 4, numRuns: 3, endOnFailure: true });
});

it("leaves the state that it resumed from untouched", async () => {
  const fitted = storeOf(whole.segments);
  const first = await walkGames(days.slice(0, -3).flat(), { fitted });
  const saved = structuredClone(first.state);
  await walkGames(days.slice(-3).flat(), {
    from: first.state,
    fitted,
    earlierGames: async (count) => first.games.slice(-count),
  });
  expect(first.state).toEqual(saved);
});

it("keys a fit on the release and on every earlier shot, and on nothing later", async () => {
  const keys = ({ segments }) => segments.map((segment) => segment.fitKey);
  const anyFit = async () => whole.segments[0].artifact;
  const before = keys(await walkGames(games, { fitted: anyFit }));

  const renamed = await walkGames(games, {
    fitted: anyFit,
    release: { ...smallRelease(), name: "xg-other" },
  });
  expect(keys(renamed).filter((key) => before.includes(key))).toEqual([]);

  const at = whole.games.findIndex((game) => game.segment === 1);
  const corrected = games.with(at, { ...games[at], events: games[at].events.slice(0, 100) });
  const after = keys(await walkGames(corrected, { fitted: anyFit }));
  expect(after.map((key, index) => key === before[index])).toEqual(before.map((_, index) => index <= 1));
});

it("says what is missing when it cannot resume", async () => {
  const opener = days.findIndex(([game]) => game.season === 2021);
  const fitted = storeOf(whole.segments);
  const { state: from } = await walkGames(days.slice(0, opener).flat(), { fitted });
  await expect(walkGames(days[opener], { from })).rejects.toThrow(/is not stored/);
  await expect(walkGames(days[opener], { from, fitted, earlierGames: async () => [] })).rejects.toThrow(
    /needs 24 earlier games/,
  );
  await expect(walkGames(days[opener - 1], { from, fitted })).rejects.toThrow(/came after/);
});
