import fc from "fast-check";
import { beforeAll, expect, it } from "vitest";
import { simulatedGames } from "#tests/support/simulated.ts";
import { checkClockShift, checkOutcomeFlip, checkTruncation } from "./look-ahead.ts";
import { storeOf, walkGames } from "./support.ts";

let whole;
let pastBootstrap;
const rescore = async (games) => (await walkGames(games)).games;

beforeAll(async () => {
  whole = await walkGames(simulatedGames({ firstSeason: 2019, seasons: 3, games: 24, seed: 11 }).games);
  pastBootstrap = fc.integer({
    min: whole.games.findIndex((game) => !game.bootstrap),
    max: whole.games.length - 1,
  });
});

it("is tested with trees, rink maps and ageing all at work", () => {
  const { base, offseason } = whole.segments.at(-1).artifact;
  for (const { forest } of [base.seasonTrees, base.recentTrees])
    expect(Math.max(...forest.gain)).toBeGreaterThan(0);
  expect(offseason.ageing.shooter.some(({ drift }) => drift !== 0)).toBe(true);
  // Feeds give whole feet, so a fraction is the rink map's work.
  expect(whole.games.some(({ shots }) => shots.x.some((x) => Math.abs(x % 1) > 0))).toBe(true);
});

it("truncation: removing later games changes no earlier value", async () => {
  const property = fc.asyncProperty(pastBootstrap, (index) => checkTruncation(whole.games, rescore, index));
  await fc.assert(property, { seed: 1, numRuns: 4, endOnFailure: true });
});

it("outcome flip: a save turned into a goal keeps its four values", async () => {
  // The game that opens a season is scored by a fit, a centring and a drift made that same morning.
  const opener = whole.games.findIndex(({ game }) => game.season === 2021);
  const property = fc.asyncProperty(pastBootstrap, fc.nat(), (index, pick) =>
    checkOutcomeFlip(whole.games, rescore, index, pick),
  );
  await fc.assert(property, { seed: 2, numRuns: 6, endOnFailure: true, examples: [[opener, 20]] });
});

it("clock shift: a shot moved within 0 to 4 s of the last event keeps its features and values", async () => {
  const withStoredFits = async (games) => (await walkGames(games, { fitted: storeOf(whole.segments) })).games;
  const property = fc.asyncProperty(
    pastBootstrap,
    fc.nat(),
    fc.integer({ min: 1, max: 4 }),
    (index, pick, step) => checkClockShift(whole.games, withStoredFits, index, pick, step),
  );
  await fc.assert(property, { seed: 3, numRuns: 15, endOnFailure: true });
});
