import { describe, expect, it } from "vitest";
import { walkVariance } from "#lib/ekf/filter.ts";
import { crossOffseason } from "#lib/ekf/offseason.ts";
import { widen } from "#lib/ekf/posterior.ts";
import { startFilter } from "#lib/ekf/state.ts";
import { offsetsOf, variantValues } from "#lib/ekf/variants.ts";
import { play, SETTINGS } from "./support.ts";

const established = () => ({ ...startFilter(SETTINGS, 2020), founding: false });
const near = (mean, variance) => ({ mean: expect.closeTo(mean, 8), variance: expect.closeTo(variance, 9) });

describe("the update", () => {
  it("matches one goal worked by hand", () => {
    // p = sigmoid(0 + 0 − 0.05 + 0.05) = 0.5, so the residual is 0.5 and the information 0.25.
    const state = established();
    play(state, [[{ goal: 1 }]]);
    expect(state.players.shooter[1]).toMatchObject(near(-0.05 + 0.5 / 25.25, 1 / 25.25 + 1e-5));
    expect(state.players.goalie[31]).toMatchObject(near(-0.05 - 0.5 / 400.25, 1 / 400.25 + 3e-7));
    expect(state.environment).toMatchObject(near(0.5 / 500.25, 1 / 500.25));
  });

  it("matches a save after that goal, read before it is learned from", () => {
    const state = established();
    const [terms] = play(state, [[{ goal: 1 }, { base: -2 }]]);
    expect([...terms.shooterTalent]).toEqual([-0.05, expect.closeTo(-0.03019802, 8)]);
    expect([...terms.goalieTalent]).toEqual([-0.05, expect.closeTo(-0.05124922, 8)]);
    expect(variantValues(terms).fully_adj[1]).toBeCloseTo(0.121430941, 8);
    expect(state.players.shooter[1]).toMatchObject(near(-0.0349881361, 0.0394572471));
    expect(state.players.goalie[31]).toMatchObject(near(-0.0509458759, 0.0024983725));
    expect(state.environment).toMatchObject(near(0.0007565984, 0.0019985743));
  });

  it("gives every game of a day the morning's environment", () => {
    const state = startFilter(SETTINGS, 2020, 0.1);
    const today = play(state, [[{ goal: 1 }, { goal: 1 }], [{ shooter: 2, goalie: 32 }]]);
    expect(today.flatMap((terms) => [...terms.environment])).toEqual([0.1, 0.1, 0.1]);
    expect(play(state, [[{}]])[0].environment[0]).toBeGreaterThan(0.1);
  });

  it.each(["empty_net", "penalty_shot", "imputed"])("learns nothing from an %s goal", (kind) => {
    const state = established();
    play(state, [[{ kind, goal: 1 }]]);
    expect(state).toEqual(established());
  });

  it("keeps no talent for an unknown shooter", () => {
    const state = established();
    const [terms] = play(state, [[{ shooter: 0, goal: 1 }]]);
    expect(terms.shooterTalent[0]).toBe(0);
    expect(state.players.shooter).toEqual({});
    expect(state.players.goalie[31].mean).toBeLessThan(-0.05);
  });

  it("moves only the environment when talent is off", () => {
    const state = established();
    const [terms] = play(state, [[{ goal: 1 }, { goal: 1 }]], { talent: false });
    expect([...offsetsOf(terms)]).toEqual([0, 0]);
    expect(state.players).toEqual({ shooter: {}, goalie: {} });
    expect(state.environment).toMatchObject(near(1 / 500.5, 1 / 500.5));
  });

  it("starts a league's founders at its average", () => {
    const [terms] = play(startFilter(SETTINGS, 2020), [[{}]]);
    expect([terms.shooterTalent[0], terms.goalieTalent[0]]).toEqual([0, 0]);
  });
});

describe("usage", () => {
  const settings = { ...SETTINGS, usage: { powerPlayWeight: 0.1, typicalPowerPlay: 0.5, defence: 0.04 } };
  // Hopeless shots, so that their results teach next to nothing.
  const shots = (count, shot) => Array(count).fill({ base: -40, ...shot });

  it("moves a shooter after the game, by power-play attempts and position", () => {
    const state = startFilter(settings, 2020);
    const game = [...shots(4, { powerPlay: true }), ...shots(4, { shooter: 2, defence: 1 })];
    const [terms] = play(state, [game], { settings });
    expect(Math.max(...terms.shooterTalent.map(Math.abs))).toBeCloseTo(0, 12);
    // Five games at the typical 0.5 and this one: rates of 6.5 / 6 and 2.5 / 6.
    expect(state.players.shooter[1].mean).toBeCloseTo(0.1 * Math.log((6.5 / 6 + 0.1) / 0.6), 12);
    expect(state.players.shooter[2].mean).toBeCloseTo(0.1 * Math.log((2.5 / 6 + 0.1) / 0.6) + 0.04, 12);
    expect(state.players.goalie[31].mean).toBeCloseTo(0, 12);
  });

  it("is what a summer pulls an estimate back toward", () => {
    const state = startFilter(settings, 2020);
    play(state, [shots(4, { powerPlay: true })], { settings });
    const suggested = state.players.shooter[1].mean;
    state.players.shooter[1].mean += 0.2;
    const halving = { ...settings, shooter: { ...settings.shooter, summerCarry: 0.5 } };
    const { centring } = crossOffseason(state, halving, 2022);
    expect(state.players.shooter[1].mean + centring.shooter).toBeCloseTo(suggested + 0.05, 12);
  });
});

describe("the walk variance", () => {
  it.each([
    ["2023-10-09", 1e-5],
    ["2023-10-10", 1.01e-3],
    ["2023-11-09", 3.779e-4],
    ["2024-01-08", 5.979e-5],
  ])("is boosted from the start of tracking: %s", (date, expected) => {
    expect(walkVariance(SETTINGS, "shooter", { date, trackingStart: "2023-10-10" })).toBeCloseTo(expected, 7);
  });

  it("stops at the cap", () => {
    const posterior = { mean: 0, variance: 0.4995 };
    widen(posterior, 1e-3, 0.5);
    expect(posterior.variance).toBe(0.5);
  });
});

it("builds the four variants from the same terms", () => {
  // Odds of 1:10, doubled by the environment, tripled by the shooter and quartered by the goalie.
  const [baseLogit, environment, shooterTalent, goalieTalent] = [0.1, 2, 3, 4].map((odds) =>
    Float64Array.of(Math.log(odds)),
  );
  const xg = variantValues({ baseLogit, environment, shooterTalent, goalieTalent });
  expect(xg.unadjusted[0]).toBeCloseTo(0.2 / 1.2, 12);
  expect(xg.shooter_adj[0]).toBeCloseTo(0.6 / 1.6, 12);
  expect(xg.goalie_adj[0]).toBeCloseTo(0.05 / 1.05, 12);
  expect(xg.fully_adj[0]).toBeCloseTo(0.15 / 1.15, 12);
});
