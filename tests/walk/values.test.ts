import { beforeAll, expect, it } from "vitest";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { sigmoid } from "#lib/stats/sigmoid.ts";
import { releaseSchema, shippedRelease } from "#lib/walk/release.ts";
import { SHOT_KINDS } from "#lib/xg/shots.ts";
import { VARIANTS } from "#lib/xg/variants.ts";
import { simulatedGames } from "#tests/support/simulated.ts";
import { walkGames } from "./support.ts";

const { games } = simulatedGames({ games: 28, seed: 2 });
const saves = games[20].events.filter((event) => event.type === "shot");
Object.assign(saves[0], { x: null, y: null });
Object.assign(saves[1], { penaltyShot: true });
Object.assign(saves[2], { goalieId: null, homeGoalieIn: false, awayGoalieIn: false, x: null, y: null });
Object.assign(saves[3], { playerId: null });
games[21].events = [];

let walked;
let shots;

beforeAll(async () => {
  walked = await walkGames(games);
  shots = walked.games.flatMap(({ shots, values: { xg, ...columns } }) =>
    Array.from({ length: shots.length }, (_, row) => ({
      kind: SHOT_KINDS[shots.kind[row]],
      onGoal: shots.onGoal[row] === 1,
      xg: VARIANTS.map((variant) => xg[variant][row]),
      ...Object.fromEntries(Object.entries(columns).map(([name, column]) => [name, column[row]])),
    })),
  );
});

const ofKind = (kind) => shots.filter((shot) => shot.kind === kind);

it("gives every attempt four probabilities, whatever its feed left out", () => {
  expect(new Set(shots.map((shot) => shot.kind))).toEqual(new Set(SHOT_KINDS));
  expect(shots.filter((shot) => !shot.xg.every((value) => value > 0 && value < 1))).toEqual([]);
  expect(walked.games).toHaveLength(games.length);
});

it("gives a shot outside the model one value and no logit terms", () => {
  expect(ofKind("penalty_shot")[0].xg).toEqual([0.3, 0.3, 0.3, 0.3]);
  expect(ofKind("imputed")[0].xg).toEqual([0.03, 0.03, 0.03, 0.03]);
  for (const shot of ofKind("empty_net")) {
    expect(new Set(shot.xg).size).toBe(1);
    expect(shot).toMatchObject({
      baseLogit: 0,
      geometryLogit: 0,
      environment: 0,
      shooterTalent: 0,
      goalieTalent: 0,
    });
  }
});

it("yields the terms that each value is made of", () => {
  const fromTerms = (shot) =>
    sigmoid(shot.baseLogit + shot.environment + shot.shooterTalent - shot.goalieTalent);
  expect(ofKind("modelled").map((shot) => shot.xg[3])).toEqual(ofKind("modelled").map(fromTerms));
});

it("values a shot higher once it is known to be on goal, and a miss not at all", () => {
  expect(
    shots.filter((shot) => (shot.onGoal ? !(shot.xgOnGoal >= shot.xg[1]) : !Number.isNaN(shot.xgOnGoal))),
  ).toEqual([]);
});

it("leaves each player, after a game, where their next shot finds them", () => {
  const [{ playerId }] = walked.games[0].talent.filter((point) => point.role === "goalie");
  const [first, second] = walked.games.filter(({ talent }) =>
    talent.some((point) => point.playerId === playerId),
  );
  const point = first.talent.find((candidate) => candidate.playerId === playerId);
  expect(second.values.goalieTalent[second.shots.goalieId.indexOf(playerId)]).toBe(point.mean);
  expect(point.shots).toBe(
    first.shots.goalieId.filter((id, row) => id === playerId && first.shots.kind[row] === 0).length,
  );
});

it("flags the bootstrap's games, and no others", () => {
  const flagged = walked.games.filter((game) => game.bootstrap);
  expect(flagged).toEqual(walked.games.slice(0, walked.segments[0].trainingGames));
});

it.each(Object.values(LEAGUES))(
  "ships a release for $name that survives a file, and refuses a mistyped one",
  (league) => {
    const release = shippedRelease(league);
    expect(releaseSchema.parse(JSON.parse(JSON.stringify(release)))).toEqual(release);
    expect(
      releaseSchema.safeParse({ ...release, schedule: { ...release.schedule, segmentgames: 9 } }).success,
    ).toBe(false);
    expect(releaseSchema.safeParse({ ...release, format: 2 }).success).toBe(false);
  },
);
