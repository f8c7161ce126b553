import { expect, test } from "vitest";
import { isUnblockedAttempt } from "#lib/hockey/game.ts";
import { attackSign, distanceToNet } from "#lib/hockey/rink.ts";
import { simulateSeasons } from "#lib/sim/league.ts";
import { logit } from "#lib/stats/sigmoid.ts";
import { NO_EFFECTS, simulatedGames, unexpectedRepairs } from "#tests/support/simulated.ts";

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const shotsOf = (games) =>
  games.flatMap((game) =>
    game.events.flatMap((event, index) =>
      isUnblockedAttempt(event) ? [{ ...event, game, before: game.events[index - 1] }] : [],
    ),
  );

test("goals follow the true chances, which hold exactly the planted talents", () => {
  const { games, truth } = simulatedGames({ games: 150 });
  const { players } = truth.seasons.get(2020);
  const shots = shotsOf(games).map((shot) => ({ ...shot, ...truth.chances.get(shot.game.id).get(shot.id) }));
  const errors = shots
    .filter((shot) => shot.goalieId)
    .map(({ probability, unadjusted, playerId, goalieId }) =>
      Math.abs(
        logit(probability) -
          logit(unadjusted) -
          players.get(playerId).shooting +
          players.get(goalieId).saving,
      ),
    );
  expect(Math.max(...errors)).toBeLessThan(1e-9);
  expect(mean(shots.map((shot) => (shot.type === "goal") - shot.probability))).toBeCloseTo(0, 2);
});

test("with every size at zero, nothing differs", () => {
  const [{ truth }] = simulateSeasons(NO_EFFECTS);
  const effects = [
    truth.environment,
    ...[...truth.teams.values()].flatMap(Object.values),
    ...[...truth.players.values()].flatMap((player) => [
      player.shooting,
      player.saving,
      player.offence,
      player.defence,
    ]),
  ];
  expect(effects.filter((effect) => effect !== 0)).toEqual([]);
});

test("veterans decline only when ageing is on", () => {
  const decline = (ageing) => {
    const [first, second] = [...simulateSeasons({ ageing, seasons: 2, teams: 32 })].map(
      ({ truth }) => truth.players,
    );
    const veterans = [...first].filter(([id, player]) => player.age >= 31 && second.has(id));
    return mean(veterans.map(([id, player]) => player.shooting - second.get(id).shooting));
  };
  expect(decline(1)).toBeGreaterThan(0.02);
  expect(Math.abs(decline(0))).toBeLessThan(0.015);
});

test("an arena's scorer stretches distances by the planted share", () => {
  const options = { ...NO_EFFECTS, games: 12 };
  const biased = simulatedGames({ ...options, arenaBias: 0.08 });
  const distances = (games, teamId) =>
    shotsOf(games.filter((game) => game.home.id === teamId)).map(({ x, y, side }) =>
      distanceToNet(attackSign(side) * x, y),
    );
  const plain = simulatedGames(options);
  for (const [teamId, { arenaBias }] of biased.truth.seasons.get(2020).teams) {
    const stretch = mean(distances(biased.games, teamId)) / mean(distances(plain.games, teamId)) - 1;
    expect(Math.abs(stretch - arenaBias)).toBeLessThan(0.02);
  }
});

test("a planted clock leak makes the shortest gaps look harmless", () => {
  const lateOverEarly = (clockLeak) => {
    const { games } = simulatedGames({ ...NO_EFFECTS, games: 200, clockLeak });
    expect(games.flatMap(unexpectedRepairs)).toEqual([]);
    const rebounds = shotsOf(games).filter((shot) => shot.before.type === "shot");
    const goalRate = (gaps) =>
      mean(
        rebounds
          .filter((shot) => gaps.includes(shot.second - shot.before.second))
          .map((shot) => +(shot.type === "goal")),
      );
    return goalRate([4, 5]) / goalRate([1, 2]);
  };
  expect(lateOverEarly(0)).toBeLessThan(1.1);
  expect(lateOverEarly(2)).toBeGreaterThan(1.5);
});
