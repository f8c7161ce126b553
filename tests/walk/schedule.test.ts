import { describe, expect, it } from "vitest";
import { fitterOf } from "#lib/walk/fitter.ts";
import { History } from "#lib/walk/history.ts";
import { walkShots } from "#lib/walk/walk-shots.ts";
import { allocateShots } from "#lib/xg/shot-columns.ts";
import { SHOT_KINDS } from "#lib/xg/shots.ts";
import { league, smallRelease } from "./support.ts";

const schedule = { bootstrapGames: 5, segmentGames: 5, windowGames: 12, historyGames: 20 };

/** Two games a day, numbered from 1. Each has an empty-net shot and then a modelled goal. */
function daysOf(dayCounts) {
  let gameId = 0;
  const game = () => {
    const shots = allocateShots(2);
    shots.gameId.fill(++gameId);
    shots.kind[0] = SHOT_KINDS.indexOf("empty_net");
    shots.goal[1] = 1;
    shots.shooterId.fill(7);
    return { shots };
  };
  return Object.entries(dayCounts).flatMap(([season, count]) =>
    Array.from({ length: count }, (_, day) => ({
      date: `${season}-11-${10 + day}`,
      season: Number(season),
      games: [game(), game()],
    })),
  );
}

/** A model whose artifact is a record of what it was fitted on. */
const recorder = {
  fit: (shots, offsets, { previous, recentFrom, seasonStart }) => ({
    games: [shots.gameId[0], shots.gameId[recentFrom], shots.gameId.at(-1)],
    offsets: [...offsets],
    seasonStart,
    after: previous?.games,
  }),
  score: (_, shots) => new Float64Array(shots.length).fill(-2),
};

async function run(dayCounts, options = {}) {
  const days = [];
  const release = { ...smallRelease(), schedule };
  const walk = {
    league,
    release,
    fitter: fitterOf("test", recorder),
    talent: true,
    days: daysOf(dayCounts),
    ...options,
  };
  for await (const day of walkShots(walk)) days.push(day);
  return { days, segments: [...new Set(days.map((day) => day.segment))] };
}

describe("the schedule", () => {
  it("refits each season and on the morning after a segment fills, on earlier games only", async () => {
    const { segments } = await run({ 2022: 11, 2023: 7 });
    // Games: the first trained on, the first of the recent window, the last.
    expect(
      segments.map(({ firstDate, era, artifact }) => [
        firstDate,
        era,
        artifact.seasonStart,
        ...artifact.games,
      ]),
    ).toEqual([
      ["2022-11-10", "scorer", true, 1, 1, 6],
      ["2022-11-13", "scorer", false, 1, 1, 6],
      ["2022-11-16", "scorer", false, 1, 1, 12],
      ["2022-11-19", "scorer", false, 7, 7, 18],
      ["2023-11-10", "chip", true, 3, 11, 22],
      ["2023-11-13", "chip", false, 17, 17, 28],
      ["2023-11-16", "chip", false, 23, 23, 34],
    ]);
    expect(segments[4].artifact.after).toEqual(segments[3].artifact.games);
  });

  it("fits on the offsets that the shots were scored under, and the bootstrap on none", async () => {
    const { days, segments } = await run({ 2022: 4 });
    expect(segments[0].artifact.offsets).toEqual([0, 0, 0, 0, 0, 0]);
    const scoredUnder = days.slice(0, 3).flatMap((day) => day.games.map((game) => game.offsets[1]));
    expect(segments[1].artifact.offsets).toEqual(scoredUnder);
    expect(scoredUnder.at(-1)).toBeGreaterThan(0.1);
  });

  it("offsets by the environment alone when talent is off", async () => {
    const [game] = (await run({ 2022: 4 }, { talent: false })).days.at(-1).games;
    expect(game.offsets).toEqual(game.terms.environment);
    expect(game.offsets[1]).toBeGreaterThan(0);
  });

  it("takes a stored fit in place of a new one", async () => {
    const { segments } = await run({ 2022: 4 }, { fitted: async (fitKey) => ({ fitKey }) });
    expect(segments.map(({ artifact }) => artifact.fitKey)).toEqual(segments.map(({ fitKey }) => fitKey));
  });

  it("yields nothing for no games", async () => {
    expect((await run({})).days).toEqual([]);
  });

  it("stops at a blank value before it can spread", async () => {
    const fitter = fitterOf("test", {
      ...recorder,
      score: (_, shots) => Float64Array.from(shots.gameId, (id) => (id === 4 ? Number.NaN : 0)),
    });
    await expect(run({ 2022: 4 }, { fitter })).rejects.toThrow(/no value to a shot of game 4/);
  });
});

describe("the bootstrap", () => {
  it("cannot be resumed from until it is full", async () => {
    expect((await run({ 2022: 2 })).days.map((day) => day.resumable)).toEqual([false, false]);
    expect((await run({ 2022: 4 })).days.map((day) => day.resumable)).toEqual([false, false, true, true]);
  });

  it("runs on into the next season when the first is too short to fit on", async () => {
    const { segments } = await run({ 2021: 1, 2022: 3 });
    expect(
      segments.map(({ origin, firstDate, artifact }) => [origin, firstDate, artifact.seasonStart]),
    ).toEqual([
      ["bootstrap", "2021-11-10", true],
      ["refit", "2022-11-12", true],
    ]);
  });
});

describe("a starter", () => {
  const starter = {
    trainedThrough: "2021-11-09",
    environment: 0.07,
    artifact: { games: "starter" },
  };

  it("scores from the first shot, and stays until there are enough games to fit on", async () => {
    const { days, segments } = await run({ 2021: 1, 2022: 3 }, { starter });
    expect(days.map((day) => day.segment.origin)).toEqual(["starter", "starter", "starter", "refit"]);
    expect(days[0].resumable).toBe(true);
    expect(days[0].games[0].terms.environment[1]).toBe(0.07);
    expect(segments[1].artifact.after).toBe("starter");
  });

  it("never scores a game from its training dates", async () => {
    const { segments } = await run({ 2021: 4 }, { starter: { ...starter, trainedThrough: "2021-11-10" } });
    expect(segments.map((segment) => segment.origin)).toEqual(["bootstrap", "refit"]);
  });
});

it("joins earlier games to those scored since resuming, however deep each fit reaches", async () => {
  const games = Array.from({ length: 12 }, (_, id) => ({ shots: id, offsets: null }));
  const history = new History(8, async (count) => games.slice(0, 9).slice(-count));
  history.add(games.slice(9, 10));
  expect(await history.latest(3)).toEqual(games.slice(7, 10));
  history.add(games.slice(10));
  expect(await history.latest(8)).toEqual(games.slice(4));
});
