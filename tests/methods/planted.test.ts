import { beforeAll, describe, expect, test } from "vitest";
import { filterDay } from "#lib/ekf/filter.ts";
import { ORIGINAL_SETTINGS } from "#lib/ekf/original-settings.ts";
import { startFilter } from "#lib/ekf/state.ts";
import { variantValues } from "#lib/ekf/variants.ts";
import { correlation } from "#lib/stats/correlation.ts";
import { clearSign } from "#lib/stats/estimate.ts";
import { seededRandom } from "#lib/stats/random.ts";
import { sigmoid } from "#lib/stats/sigmoid.ts";
import { gapOf } from "#lib/validation/calibration/judge.ts";
import { ablationStudy } from "#lib/validation/methods/ablation.ts";
import { constantsStudy, forwardSlope } from "#lib/validation/methods/constants-study.ts";
import { filterStudy } from "#lib/validation/methods/filter-study.ts";
import { fitStudy, surfaceField } from "#lib/validation/methods/fit-study.ts";
import { rinkStudy } from "#lib/validation/methods/rink-study.ts";
import { reboundsByGap } from "#lib/validation/methods/rival-study.ts";
import { shotStudy } from "#lib/validation/methods/shot-study.ts";
import { stageShots } from "#lib/validation/methods/staged-shots.ts";
import { surfaceValue } from "#lib/validation/methods/surface-grid.ts";
import { Needs } from "#lib/validation/study.ts";
import { talentPoints } from "#lib/walk/shot-values.ts";
import { MERGED_GAP } from "#lib/xg/merged-clock.ts";
import { gridModel } from "#lib/xg/rivals/grid.ts";
import { CELLS, cellOf } from "#lib/xg/rivals/grid-multipliers.ts";
import { concatShots } from "#lib/xg/shot-columns.ts";
import { NO_EFFECTS } from "#tests/support/simulated.ts";
import { simulatedGames } from "../support/simulated.ts";
import { inputsOf, reportOf, scoredByTruth } from "../validation/support.ts";
import { smallRelease, walkGames } from "../walk/support.ts";

const SLOW = 120_000;

/** A release with only these blocks, which fits in a moment. */
function releaseOf(penalties) {
  const release = smallRelease();
  release.model.logistic.penalties = penalties;
  release.schedule = { ...release.schedule, segmentGames: 80, windowGames: 400, historyGames: 400 };
  return release;
}

/** The same shots, with goals drawn afresh at these chances. */
function redrawn(scored, chanceOf) {
  const random = seededRandom(7);
  return scored.map((one) => {
    const shots = concatShots([one.shots]);
    for (let row = 0; row < shots.length; row++) shots.goal[row] = Number(random() < chanceOf(shots, row));
    return { ...one, shots };
  });
}

let plain: ReturnType<typeof simulatedGames>;
beforeAll(() => {
  plain = simulatedGames({ ...NO_EFFECTS, seasons: 2, teams: 8, games: 160 });
}, SLOW);

describe("the next-season slope", () => {
  /** The filter over true chances, so that only talent is left to learn. */
  async function shooterChecks(simulated) {
    const { filter } = smallRelease();
    Object.assign(filter.shooter, { priorVariance: 0.25, priorMean: 0 });
    const state = startFilter(filter, 2020);
    const scored = scoredByTruth(simulated).map((one) => {
      const games = [{ shots: one.shots, baseLogit: one.values.baseLogit }];
      const [terms] = filterDay(state, filter, {
        date: one.game.date,
        games,
        trackingStart: null,
        talent: true,
      });
      return {
        ...one,
        values: { ...terms, xg: variantValues(terms) },
        talent: talentPoints(state, one.shots),
      };
    });
    const born = new Map(
      simulated.games.flatMap(({ roster }) => roster.map((spot) => [spot.playerId, spot.birthDate])),
    );
    return (
      await reportOf(filterStudy, inputsOf(scored, { birthDates: async () => born as Map<number, string> }))
    ).shooter;
  }

  test("is near 1 when talent is as wide as the prior says", { timeout: SLOW }, async () => {
    const { slopes, groups, ages } = await shooterChecks(
      simulatedGames({ ...NO_EFFECTS, shooterTalent: 0.5, seasons: 2, teams: 8, games: 160 }),
    );
    expect(slopes.map(({ season }) => season)).toEqual([null, 2021]);
    expect(slopes[0].slope.low).toBeGreaterThan(0.4);
    expect(slopes[0].slope.high).toBeGreaterThan(1);
    expect(groups.at(-1).realised.low).toBeGreaterThan(groups[0].realised.high);
    expect(ages.filter(({ shots }) => shots > 0).length).toBeGreaterThan(2);
  });

  test("is near 0 when there is no talent", { timeout: SLOW }, async () => {
    const [{ slope }] = (await shooterChecks(plain)).slopes;
    expect(clearSign(slope)).toBe(0);
    expect(slope.high).toBeLessThan(1);
  });
});

describe("the forward slope", () => {
  test("is the share of a term that the goals bear out", () => {
    // Terms of ±0.2 at even chances give 55% and 45%. Goals at 52.5% and 47.5% bear out half of that.
    const term = Float64Array.from({ length: 400 }, (_, row) => (row < 200 ? 0.2 : -0.2));
    const goals = term.map((value, row) => Number(row % 200 < (value > 0 ? 105 : 95)));
    expect(forwardSlope(term, term.map(sigmoid), goals).value).toBeCloseTo(0.5, 2);
  });

  test("with no talent, is near 0 under a wide prior, which costs log loss", { timeout: SLOW }, async () => {
    const release = smallRelease();
    release.filter = { ...ORIGINAL_SETTINGS, shooter: { ...ORIGINAL_SETTINGS.shooter, priorVariance: 0.5 } };
    const inputs = inputsOf(scoredByTruth(plain), { release, birthDates: async () => new Map() });
    const { results } = await reportOf(constantsStudy, inputs);
    const [wide, original] = results.filter(({ season }) => season === 2021);
    expect([wide.constants, original.constants]).toEqual(["release", "original"]);
    expect(wide.gain).toBeLessThan(Math.min(0, original.gain));
    expect(wide.slopes.shooter.high).toBeLessThan(0.5);
  });
});

describe("the ablation", () => {
  const release = releaseOf({ geometry: 2, shotType: 7, gameState: 10 });

  test("misses the block that holds a planted effect, and not one that holds none", {
    timeout: SLOW,
  }, async () => {
    const scored = redrawn(scoredByTruth(plain), (shots, row) =>
      sigmoid(-1.5 - shots.distance[row] / 20 + shots.isHome[row]),
    );
    const { ablations, training, heldOut } = await reportOf(ablationStudy, inputsOf(scored, { release }));
    const signs = ablations
      .filter(({ kind }) => kind === "block")
      .map(({ id, logLoss }) => [id, clearSign(logLoss) > 0]);
    expect(Object.fromEntries(signs)).toEqual({ geometry: true, shotType: false, gameState: true });
    expect(training.lastDate < heldOut.firstDate).toBe(true);
    expect(heldOut.shots / (training.shots + heldOut.shots)).toBeCloseTo(1 / 3, 1);
  });

  test("says what it needs of a few games, or of none past the bootstrap", async () => {
    const few = scoredByTruth({ ...plain, games: plain.games.slice(0, 4) });
    for (const scored of [few, few.map((one) => ({ ...one, bootstrap: true }))]) {
      for (const study of [ablationStudy, rinkStudy])
        expect(await study.run(inputsOf(scored))).toBeInstanceOf(Needs);
    }
  });
});

test("shot types differ only where a difference is planted", async () => {
  const scored = redrawn(scoredByTruth(plain), (shots, row) => (shots.shotType[row] === 2 ? 0.2 : 0.1));
  const flat = redrawn(scored, () => 0.1);
  const slaps = async (games) => {
    const { types } = await reportOf(shotStudy, inputsOf(games));
    return clearSign(gapOf(types.find(({ type }) => type === "slap")));
  };
  expect([await slaps(scored), await slaps(flat)]).toEqual([1, 0]);
});

test("the grid's rebounds are split by their recorded gap", () => {
  const isRebound = (shots, row) => CELLS[cellOf(shots, row)].rebound;
  const chanceOf = (shots, row) => (isRebound(shots, row) && shots.exactGap[row] <= 2 ? 0.3 : 0.1);
  const shots = concatShots(redrawn(scoredByTruth(plain), chanceOf).map((one) => one.shots));
  const context = { previous: null, recentFrom: 0, seasonStart: true, season: 2022 };
  const grid = gridModel.fit(shots, new Float64Array(shots.length), context);
  const flat = { ...grid, boxes: grid.boxes.map(() => 0.1), rinks: {} };
  const { early, late } = reboundsByGap(shots, flat);
  expect([early.low < 3, 3 < early.high, late.low < 1, 1 < late.high]).toEqual([true, true, true, true]);
});

describe("on a walked league", () => {
  const release = releaseOf({ geometry: 2, surface: 12, rebound: 20, strength: 4 });
  async function walked({ games }) {
    const { games: scored, segments } = await walkGames(games, { release });
    return inputsOf(scored, { release, fit: async (index) => segments[index].artifact });
  }
  let unbiased: Awaited<ReturnType<typeof walked>>;
  beforeAll(async () => {
    unbiased = await walked(plain);
  }, SLOW);

  test("planted scorers are found, and the map brings the arenas together", { timeout: SLOW }, async () => {
    const simulated = simulatedGames({ ...NO_EFFECTS, arenaBias: 0.15, seasons: 2, teams: 8, games: 120 });
    const season = (await reportOf(rinkStudy, await walked(simulated))).seasons[1];
    const idOf = new Map(simulated.games.map(({ home }) => [home.abbrev, home.id]));
    const [earlier, planted] = [2020, 2021].map((year) =>
      season.arenas.map(
        ({ arena }) => simulated.truth.seasons.get(year).teams.get(idOf.get(arena)).arenaBias,
      ),
    );
    expect(
      correlation(
        planted,
        season.arenas.map(({ before }) => before.value),
      ),
    ).toBeGreaterThan(0.9);
    expect(season.distance.before.observed).toBeGreaterThan(3 * season.distance.before.luck);
    expect(season.distance.after.observed).toBeLessThan(season.distance.before.observed / 2);
    expect(season.homeSlope.low).toBeGreaterThan(0.5);
    expect(Math.abs(season.persistence.value - correlation(earlier, planted))).toBeLessThan(0.2);
  });

  test("honest scorers are no further apart than luck", async () => {
    for (const { distance, homeSlope } of (await reportOf(rinkStudy, unbiased)).seasons) {
      expect(distance.before.observed).toBeLessThan(1.6 * distance.before.luck);
      expect(homeSlope.low).toBeLessThan(0.5);
    }
  });

  test("the danger surface is the latest fit's, on the scale of the league's own shots", async () => {
    const report = await reportOf(fitStudy, unbiased);
    const surface = report[surfaceField("open", report.summary.shotTypes[0])];
    const shots = await unbiased.shots(2021);
    const rows = [...shots.x.keys()].filter(
      (row) =>
        unbiased.games[shots.game[row]].date >= report.summary.firstDate &&
        shots.ownSkaters[row] + shots.opposingSkaters[row] === 10 &&
        shots.attemptGap[row] !== MERGED_GAP &&
        shots.x[row] > 25,
    );
    const drawn = rows.map((row) =>
      surfaceValue(surface, { x: Math.min(99, Math.round(shots.x[row])), y: Math.round(shots.y[row]) }),
    );
    const published = rows.map((row) => shots.xg.unadjusted[row]);
    const total = (values) => values.reduce((sum, value) => sum + value, 0);
    expect(correlation(drawn, published)).toBeGreaterThan(0.99);
    expect(total(drawn) / total(published)).toBeCloseTo(1, 1);
    expect(report.offseasons.map(({ season }) => season)).toEqual([2021]);
  });

  test("staged shots do not see one another", () => {
    const staging = { game: plain.games[0], play: "rebound", shotType: "wrist", hand: "L" } as const;
    const shots = stageShots(staging, [
      { x: 80, y: 0 },
      { x: 79, y: 10 },
    ]);
    expect([...shots.priorDistance].map(Math.round)).toEqual([35, 35]);
    expect([...shots.attemptsInPlay, ...shots.priorGap, ...shots.faceoffGap]).toEqual([
      1,
      1,
      MERGED_GAP,
      MERGED_GAP,
      30,
      30,
    ]);
    expect(shots.priorTurn[1]).toBeCloseTo(Math.PI / 4, 5);
  });
});
