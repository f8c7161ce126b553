import { deviation, mean } from "d3-array";
import { beforeAll, expect, it } from "vitest";
import { distanceToNet } from "#lib/hockey/rink.ts";
import { correlation } from "#lib/stats/correlation.ts";
import { fitterOf } from "#lib/walk/fitter.ts";
import { shippedRelease } from "#lib/walk/release.ts";
import { shotDays } from "#lib/walk/shot-days.ts";
import { walkShots } from "#lib/walk/walk-shots.ts";
import { logisticModel } from "#lib/xg/logistic/model.ts";
import { isModelled } from "#lib/xg/shot-columns.ts";
import { simulatedGames } from "#tests/support/simulated.ts";
import { byDay, league } from "./support.ts";

const { games, truth } = simulatedGames({
  firstSeason: 2020,
  seasons: 2,
  teams: 8,
  games: 280,
  arenaBias: 0.1,
  seed: 3,
});
const { players, teams } = truth.seasons.get(2021);
const shots = [];
let filter;

beforeAll(async () => {
  const release = shippedRelease(league);
  const days = shotDays(league, release.rinkMap, byDay(games));
  const fitter = fitterOf("test", logisticModel(release.model.logistic));
  for await (const day of walkShots({ league, release, fitter, days, talent: true })) {
    filter = day.state.filter;
    for (const { game, shots: columns } of day.games) {
      for (let row = 0; row < columns.length; row++) {
        if (isModelled(columns, row))
          shots.push({ game, event: game.events[columns.eventIndex[row]], mapped: columns.distance[row] });
      }
    }
  }
});

it("recovers shooters' true talent better than raw shooting percentage does", () => {
  const shooters = [...players.keys()]
    .map((id) => ({
      id,
      onGoal: shots.filter(({ event }) => event.playerId === id && event.type !== "miss"),
    }))
    .filter(({ onGoal }) => onGoal.length >= 50);
  const talent = shooters.map(({ id }) => players.get(id).shooting);
  const raw = shooters.map(({ onGoal }) => mean(onGoal, ({ event }) => Number(event.type === "goal")));
  const filtered = shooters.map(({ id }) => filter.players.shooter[id].mean);
  expect(correlation(filtered, talent)).toBeGreaterThan(correlation(raw, talent) + 0.05);
});

it("has bands that hold about as many true talents as they claim", () => {
  const known = [...players].filter(([id]) => id in filter.players.shooter);
  const errors = known.map(
    ([id, { shooting }]) =>
      (filter.players.shooter[id].mean - shooting) / Math.sqrt(filter.players.shooter[id].variance),
  );
  expect(deviation(errors)).toBeGreaterThan(0.8);
  expect(deviation(errors)).toBeLessThan(1.25);
});

it("recovers the bias planted in each arena, and takes most of it out", () => {
  const arenas = [...teams].map(([id, { arenaBias }]) => {
    const here = shots
      .filter(({ game }) => game.season === 2021 && game.home.id === id)
      .map(({ event, mapped }) => ({
        mapped,
        recorded: distanceToNet(event.side === "home" ? event.x : -event.x, event.y),
      }))
      .filter(({ recorded }) => recorded < 60);
    const correction = Math.log(mean(here, (shot) => shot.mapped) / mean(here, (shot) => shot.recorded));
    return { planted: Math.log1p(arenaBias), correction };
  });
  const planted = arenas.map((arena) => arena.planted);
  const left = arenas.map((arena) => arena.planted + arena.correction);
  expect(
    correlation(
      planted,
      arenas.map((arena) => arena.correction),
    ),
  ).toBeLessThan(-0.9);
  expect(deviation(left)).toBeLessThan(deviation(planted) / 2);
});
