import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ageingCurve } from "#lib/ekf/ageing.ts";
import { centre, monthOf } from "#lib/ekf/centring.ts";
import { crossOffseason } from "#lib/ekf/offseason.ts";
import { ROLES } from "#lib/ekf/settings.ts";
import { startFilter, talentOf } from "#lib/ekf/state.ts";
import { variantValues } from "#lib/ekf/variants.ts";
import { normal } from "#lib/sim/draws.ts";
import { seededRandom } from "#lib/stats/random.ts";
import { sigmoid } from "#lib/stats/sigmoid.ts";
import { play, SETTINGS } from "./support.ts";

/** A filter whose players, numbered from 1, are `[mean, chances, date of those chances]`. */
function filterWith(roles) {
  const state = startFilter(SETTINGS, 2020);
  for (const [role, players] of Object.entries(roles)) {
    players.forEach(([mean, chances, date = "2021-04-01"], index) => {
      Object.assign(talentOf(state, SETTINGS, role, index + 1), {
        mean,
        chances: { [monthOf(date)]: chances },
      });
    });
  }
  return state;
}

describe("centring", () => {
  it("weighs by chances, in the odds domain", () => {
    // Shooters: (1 x 5 + 3 x 1) / 4 = 2. Goalies let in (1 x 1/2 + 1 x 1) / 2 = 3/4.
    const state = filterWith({
      shooter: [
        [Math.log(5), 1],
        [0, 3],
      ],
      goalie: [
        [Math.log(2), 1],
        [0, 1],
      ],
    });
    const moved = centre(state, 365);
    expect(Math.exp(moved.shooter)).toBeCloseTo(2, 12);
    expect(Math.exp(moved.goalie)).toBeCloseTo(0.75, 12);
    expect(Math.exp(state.environment.mean)).toBeCloseTo(1.5, 12);
    expect(centre(state, 365)).toEqual({ shooter: expect.closeTo(0, 12), goalie: expect.closeTo(0, 12) });
  });

  it("counts only the year up to the last game, however long ago that was", () => {
    const state = filterWith({
      shooter: [
        [0.2, 5, "2021-04-30"],
        [0.2, 5, "2020-05-01"],
        [-1, 50, "2020-04-30"],
      ],
    });
    expect(crossOffseason(state, SETTINGS, 2023).centring).toEqual({
      shooter: expect.closeTo(0.2, 12),
      goalie: 0,
    });
  });

  it("changes no probability, for active or idle players", () => {
    const player = fc.tuple(
      fc.double({ min: -1, max: 1, noNaN: true }),
      fc.nat(50),
      fc.constantFrom("2019-01-01", "2020-11-01", "2021-04-01"),
    );
    const players = fc.array(player, { minLength: 1, maxLength: 6 });
    const property = fc.property(players, players, fc.nat(), fc.nat(), (shooter, goalie, first, second) => {
      const state = filterWith({ shooter, goalie });
      const shot = { base: -2, shooter: 1 + (first % shooter.length), goalie: 1 + (second % goalie.length) };
      const probability = () => variantValues(play(structuredClone(state), [[shot]])[0]).fully_adj[0];
      const before = probability();
      centre(state, 365);
      expect(probability()).toBeCloseTo(before, 14);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe("the offseason", () => {
  it.each([
    [2021, 1],
    [2022, 2],
  ])("into %i bumps every variance %i times and reopens the environment", (season, summers) => {
    const state = filterWith({ shooter: [[0, 1]], goalie: [[0, 1]] });
    state.environment.variance = 1e-4;
    crossOffseason(state, SETTINGS, season);
    expect(state.players.shooter[1].variance).toBeCloseTo(0.04 + summers * 1e-3, 12);
    expect(state.players.goalie[1].variance).toBeCloseTo(0.0025 + summers * 1e-4, 12);
    expect(state.environment.variance).toBe(0.002);
  });

  it.each([
    [2021, -0.05],
    [2030, 0],
  ])("into %i starts a new name at %d", (season, mean) => {
    const state = filterWith({ shooter: [[0, 1]] });
    crossOffseason(state, SETTINGS, season);
    expect(talentOf(state, SETTINGS, "shooter", 99).mean).toBe(mean);
  });
});

describe("ageing", () => {
  const YOUNG = 1;
  const OLD = 2;
  const UNDATED = 3;
  const birthDates = new Map([
    [YOUNG, "2000-01-01"],
    [OLD, "1986-01-01"],
  ]);
  const driftAt = (curve, age) => curve.find((point) => point.age === age).drift;

  /** Two seasons of even chances. In the second, more goals go in for and against YOUNG, and fewer for and against OLD. */
  function twoSeasons(shots, second) {
    const state = startFilter(SETTINGS, 2020);
    const season = (rates) =>
      rates.flatMap((rate, index) =>
        // Against unknown opponents, who cannot be credited with the change.
        ROLES.map((role) =>
          Array.from({ length: shots }, (_, shot) => ({
            ...{ shooter: 0, goalie: 0, [role]: index + 1 },
            goal: Number(shot % 10 < rate),
          })),
        ),
      );
    play(state, season([5, 5, 5]), { birthDates });
    const first = crossOffseason(state, SETTINGS, second);
    play(state, season([6, 4, 5]), { birthDates });
    const before = structuredClone(state);
    return { first, before, state, ...crossOffseason(state, SETTINGS, second + 1) };
  }

  it("has no curve until two seasons are over", () => {
    expect(twoSeasons(100, 2021).first.ageing.goalie.every(({ drift }) => drift === 0)).toBe(true);
  });

  it("follows the evidence, at half strength for shooters, shrunk by its weight", () => {
    // A change of 0.2 on 5,000 xG a season weighs 5,000, against the prior's 1 / 0.03².
    const { ageing } = twoSeasons(10_000, 2021);
    const expected = (0.2 * 5000) / (5000 + 1 / 0.03 ** 2);
    expect(driftAt(ageing.shooter, 21)).toBeCloseTo(expected / 2, 2);
    expect(driftAt(ageing.shooter, 35)).toBeCloseTo(-expected / 2, 2);
    expect(driftAt(ageing.goalie, 21)).toBeCloseTo(-expected, 2);
  });

  it("gives about none on thin data", () => {
    for (const { drift } of twoSeasons(20, 2021).ageing.goalie) expect(Math.abs(drift)).toBeLessThan(0.002);
  });

  it("shares a change across a missing season, and pairs no seasons further apart", () => {
    expect(driftAt(twoSeasons(10_000, 2022).ageing.goalie, 21)).toBeCloseTo(-0.095, 2);
    expect(driftAt(twoSeasons(10_000, 2023).ageing.goalie, 21)).toBe(0);
  });

  it("moves each player by the curve at their age, and nobody without a birth date", () => {
    const { before, state, ageing, centring } = twoSeasons(1000, 2021);
    const moved = (id) => state.players.shooter[id].mean + centring.shooter - before.players.shooter[id].mean;
    expect(moved(YOUNG)).toBeCloseTo(driftAt(ageing.shooter, 22), 12);
    expect(moved(OLD)).toBeCloseTo(driftAt(ageing.shooter, 36), 12);
    expect(moved(UNDATED)).toBeCloseTo(0, 12);
  });

  it("sees no decline in players who do not age, when the unlucky half drops out", () => {
    const random = seededRandom(3);
    const settings = { ...SETTINGS, shooter: { ...SETTINGS.shooter, priorMean: 0 } };
    const ids = Array.from({ length: 1600 }, (_, index) => index + 1);
    const talent = ids.map(() => 0.2 * normal(random));
    const birthDates = new Map(ids.map((id) => [id, id <= 800 ? "1986-01-01" : "2000-01-01"]));
    const season = (shooter) =>
      Array.from({ length: 60 }, () => ({
        ...{ shooter, goalie: 0, base: -2 },
        goal: Number(random() < sigmoid(-2 + talent[shooter - 1])),
      }));
    const state = startFilter(settings, 2020);
    play(state, ids.map(season), { birthDates, settings });
    // Only veterans are cut. Those who stay scored about 30% above their talent.
    const kept = ids.filter((id) => id > 800 || state.players.shooter[id].tally.goals > 7);
    crossOffseason(state, settings, 2021);
    play(state, kept.map(season), { birthDates, settings });
    crossOffseason(state, settings, 2022);
    const { change, weight } = state.ageing.shooter[35];
    expect(kept.length).toBeLessThan(1200);
    expect(Math.abs(change / weight)).toBeLessThan(0.04);
  });

  it("is smooth where the evidence is not", () => {
    const jagged = Object.fromEntries(
      Array.from({ length: 25 }, (_, index) => [
        18 + index,
        { weight: 1000, change: index % 2 ? 100 : -100 },
      ]),
    );
    for (const { drift } of ageingCurve(jagged, SETTINGS, "goalie"))
      expect(Math.abs(drift)).toBeLessThan(0.015);
  });
});
