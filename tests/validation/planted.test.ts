// Each study on two simulated leagues, scored by the real chain: one with effects planted, one with none.
import { beforeAll, expect, test } from "vitest";
import { correlation } from "#lib/stats/correlation.ts";
import { clearSign } from "#lib/stats/estimate.ts";
import { calibrationStudy } from "#lib/validation/calibration/study.ts";
import { judgeClock, leakFinding, leakStudy } from "#lib/validation/leak-audit.ts";
import { modelStudy } from "#lib/validation/model-table.ts";
import { predictionStudy } from "#lib/validation/prediction/study.ts";
import { Needs } from "#lib/validation/study.ts";
import { talentStudy } from "#lib/validation/talent-forecast.ts";
import { NO_EFFECTS, simulatedGames } from "#tests/support/simulated.ts";
import { league, smallRelease, walkGames } from "../walk/support.ts";
import { inputsOf, reportOf, withRivals } from "./support.ts";

const schedule = {
  bootstrapGames: 112,
  segmentGames: 112,
  windowGames: 120,
  historyGames: 120,
};
const release = { ...smallRelease(), schedule };

/** With no rink map, so that the arenas' bias is left for the desk to find. */
const unmapped = { ...league, rinkMapThrough: null };
/** Rivals are refitted only at a season's start, to save time. */
const rivalRelease = { ...release, schedule: { ...schedule, segmentGames: 1000 } };

async function leagueWith(effects, rivals) {
  const { games, truth } = simulatedGames({
    ...NO_EFFECTS,
    firstSeason: 2020,
    seasons: 2,
    teams: 14,
    games: 336,
    ...effects,
  });
  const scored = (await walkGames(games, { release, league: unmapped })).games;
  return {
    truth,
    scored,
    inputs: await withRivals(inputsOf(scored, { release: rivalRelease }), scored, rivals),
  };
}

let planted;
let plain;
beforeAll(async () => {
  const effects = {
    shooterTalent: 0.45,
    goalieTalent: 0.3,
    teamStrength: 0.5,
    arenaBias: 0.25,
    clockLeak: 1,
  };
  planted = await leagueWith(effects, ["counting-trivial", "trees", "trees-exact-clock"]);
  plain = await leagueWith({}, ["trees", "trees-exact-clock"]);
});

const onBoth = (study) => Promise.all([planted, plain].map(({ inputs }) => reportOf(study, inputs)));

test("the calibration desk finds the arenas whose scorers stretch distances", async () => {
  const [biased, fair] = (await onBoth(calibrationStudy)).map((report) =>
    report["desk null all fully_adj"].slices.filter(({ dimension }) => dimension === "arena"),
  );
  const biasAt = (abbrev) => {
    const { id } = planted.scored.find(({ game }) => game.home.abbrev === abbrev).game.home;
    return planted.truth.seasons.get(2021).teams.get(id).arenaBias;
  };
  expect(biased.filter(({ standing }) => standing === "off").length).toBeGreaterThan(0);
  expect(
    correlation(
      biased.map(({ key }) => biasAt(key)),
      biased.map(({ gap }) => gap.value),
    ),
  ).toBeGreaterThan(0.5);
  expect(fair.filter(({ standing }) => standing === "off")).toEqual([]);
});

test("the model table credits talent only where there is some, and sees a poor rival", async () => {
  const [skilled, equal] = (await onBoth(modelStudy)).map((report) =>
    Object.fromEntries(
      report["table null all"].models.map(({ id, difference }) => [id, clearSign(difference.logLoss)]),
    ),
  );
  expect(skilled).toMatchObject({ shooter_adj: -1, goalie_adj: -1, fully_adj: -1, "counting-trivial": 1 });
  expect(equal.fully_adj).not.toBe(-1);
});

test("xG foretells goals only where teams differ", async () => {
  const [unequal, equal] = await onBoth(predictionStudy);
  for (const side of ["offence", "defence", "share"]) {
    const signs = ({ halves }) => halves[side].pooled.map(({ r }) => clearSign(r));
    expect(signs(unequal), side).toContain(1);
    expect(signs(equal)[0], side).toBe(0);
  }
  const curve = ({ curves }, level) =>
    curves[level].find(
      ({ test, predictor, games }) => test === "forward" && predictor === "fully_adj" && games === 20,
    ).r;
  expect(curve(unequal, "teams")).toBeGreaterThan(0.5);
  expect(curve(unequal, "onIce")).toBeGreaterThan(0.3);
  expect(Math.abs(curve(equal, "onIce"))).toBeLessThan(0.2);
  expect(unequal.fullSeasons).toMatchObject({ games: 24, teams: { length: 14 } });
  const { slope } = equal.gameFits.find(
    ({ season, predictor }) => season === null && predictor === "unadjusted",
  );
  expect(clearSign(slope)).toBe(1);
});

test("without shifts, skaters are rated per game and there is no on-ice curve", async () => {
  const scored = planted.scored
    .slice(0, 240)
    .map((one) => ({ ...one, game: { ...one.game, shiftSource: "none", shifts: [] } }));
  const { timed, curves } = await reportOf(predictionStudy, inputsOf(scored));
  expect([timed, curves.onIce]).toEqual([false, []]);
  expect(
    curves.shooters.find(({ test, predictor }) => test === "forward" && predictor === "unadjusted").r,
  ).toBeGreaterThan(0.2);
});

test("talent foretells finishing only where it exists, though it looks steady either way", async () => {
  const [skilled, equal] = await onBoth(talentStudy);
  const shooters = ({ stability }) => stability.find(({ role }) => role === "shooter");
  const overTalent = ({ forecasts }, wanted) =>
    clearSign(
      forecasts.find(({ role }) => role === "shooter").results.find(({ read }) => read === wanted).overTalent,
    );
  expect([skilled, equal].map((report) => clearSign(shooters(report).talentToGoals))).toEqual([1, 0]);
  expect(clearSign(shooters(equal).talent)).toBe(1);
  expect(overTalent(skilled, "none")).toBe(1);
  expect(overTalent(equal, "none")).not.toBe(1);
  expect(overTalent(equal, "surplus")).toBe(1);
});

test("seasons with a hole between them make no pair", async () => {
  const later = ({ game, ...rest }) => ({
    ...rest,
    game: { ...game, season: game.season === 2021 ? 2022 : 2020 },
  });
  expect(await talentStudy.run(inputsOf(planted.scored.map(later)))).toBeInstanceOf(Needs);
});

test("the leak audit finds a clock that stamps saves early, and clears an honest one", async () => {
  const [leaky, honest] = await onBoth(leakStudy);
  expect(leaky.seasons.map(({ standing }) => standing)).toEqual(["leaks", "leaks"]);
  expect(honest.seasons.map(({ standing }) => standing)).toEqual(["no_sign", "no_sign"]);
  expect([leaky, honest].map((report) => leakFinding(report).tone)).toEqual(["warn", "good"]);
  const [leaked, real] = [leaky, honest].map(({ seasons }) => seasons[1].gain.auc);
  expect(leaked.value).toBeGreaterThan(real.value);
  expect(clearSign(real)).toBe(0);
});

test("the clock's test has the ratio worked by hand", () => {
  const gaps = [
    [4.5, 20],
    [20, 80],
    [50, 50],
    [30, 30],
    [19.5, 20],
    [99, 1],
  ].map(([goals, xg], gap) => ({ gap, shots: 500, goals, xg }));
  const { quickness, standing } = judgeClock(gaps, 5);
  expect([quickness.value, standing]).toEqual([0.25, "leaks"]);
  expect(quickness.high).toBeCloseTo(0.25 * Math.exp(1.96 * Math.sqrt(0.05)), 12);
});
