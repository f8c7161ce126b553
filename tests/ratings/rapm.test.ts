import { mean, sum } from "d3-array";
import { describe, expect, test } from "vitest";
import { rateSkaters } from "#lib/ratings/skater-ratings.ts";
import { correlation } from "#lib/stats/correlation.ts";
import { seededRandom } from "#lib/stats/random.ts";
import { studyRatings } from "#lib/validation/rating-tests.ts";
import { NO_EFFECTS } from "#tests/support/simulated.ts";
import { rateSeasons, valuedGames } from "./support.ts";

function league(options) {
  const { valued, truth } = valuedGames({ teams: 12, ...options });
  const seasons = rateSeasons(valued).map((season) => ({ ...season, ...rateSkaters([season]) }));
  const stored = seasons.flatMap(({ season, ratings }) =>
    ratings.map((rating) => ({ ...rating, season, span: 1 })),
  );
  return { seasons, stored, truth };
}

const { seasons, stored, truth } = league({ seasons: 3, games: 400, teamStrength: 0 });

/** Ratings are against the average skater on the ice, so the truth is put on that footing too. */
function withTruth(ratings, season) {
  const { players } = truth.seasons.get(season);
  const centre = (end) =>
    sum(ratings, ({ playerId, seconds }) => seconds * players.get(playerId)[end]) /
    sum(ratings, ({ seconds }) => seconds);
  const [offence, defence] = [centre("offence"), centre("defence")];
  return ratings.map((rating) => {
    const player = players.get(rating.playerId);
    return { ...rating, true: { offence: player.offence - offence, defence: player.defence - defence } };
  });
}

const regulars = seasons
  .flatMap(({ ratings, season }) => withTruth(ratings, season))
  .filter(({ seconds }) => seconds > 200 * 60);
const recovery = (rows, read, end) =>
  correlation(
    rows.map(read),
    rows.map((row) => row.true[end]),
  );

describe.each([
  ["offence", (row) => row.xgf / row.seconds],
  ["defence", (row) => -row.xga / row.seconds],
])("RAPM %s", (end, rawRate) => {
  test("recovers the planted impacts better than the raw on-ice rate", () => {
    const usual = mean(regulars, rawRate);
    const miss = (read) => Math.sqrt(mean(regulars, (row) => (read(row) - row.true[end]) ** 2));
    expect(miss((row) => row[end])).toBeLessThan(0.7 * miss((row) => 3600 * (rawRate(row) - usual)));
    expect(recovery(regulars, (row) => row[end], end)).toBeGreaterThan(recovery(regulars, rawRate, end));
  });

  test.each([
    [0.68, 1, 0.06],
    [0.95, 1.96, 0.03],
  ])("covers the truth about %d of the time within %d standard errors", (claimed, reach, slack) => {
    const covered = mean(regulars, (row) =>
      Number(Math.abs(row[end] - row.true[end]) < reach * row[`${end}Error`]),
    );
    expect(Math.abs(covered - claimed)).toBeLessThan(slack);
  });
});

test("the controls find home ice, score effects and zone starts", () => {
  const { controls } = seasons[0].rapm.even;
  expect(controls.home).toBeGreaterThan(0);
  expect(controls.down2).toBeGreaterThan(controls.up2);
  expect(controls.offensive).toBeGreaterThan(controls.defensive + 0.5);
});

test("three seasons are surer than one, and add up the other ratings", () => {
  const three = new Map(rateSkaters(seasons).ratings.map((rating) => [rating.playerId, rating]));
  const latest = withTruth(seasons[2].ratings, 2022).map((one) => ({
    ...one,
    long: three.get(one.playerId),
  }));
  expect(recovery(latest, (row) => row.long.offence, "offence")).toBeGreaterThan(
    recovery(latest, (row) => row.offence, "offence"),
  );
  expect(mean(latest, (row) => row.long.offenceError / row.offenceError)).toBeLessThan(0.95);
  for (const { playerId, long } of latest) {
    const years = stored.filter((year) => year.playerId === playerId);
    expect(long.xgax).toBeCloseTo(
      sum(years, (year) => year.xgax),
      9,
    );
  }
});

describe("the next-season study", () => {
  const rapmAgainstXg = (study, group) =>
    study.tests
      .find((one) => one.outcome === "xg" && one.group === group)
      .results.find((one) => one.predictor === "rapm");

  test("finds planted impacts, also in skaters who changed teams", () => {
    const study = studyRatings(stored, new Set(), seededRandom(1));
    expect(study.seasons).toEqual([2020, 2021]);
    expect(rapmAgainstXg(study, "all").correlation.low).toBeGreaterThan(0.2);
    expect(rapmAgainstXg(study, "moved").correlation.low).toBeGreaterThan(0);
  });

  test("reports the plain correlation of the skaters it counts", () => {
    const regular = stored.filter(({ seconds }) => seconds >= 300 * 60);
    const pairs = regular.flatMap((now) =>
      regular
        .filter((next) => next.playerId === now.playerId && next.season === now.season + 1)
        .map((next) => [now, next]),
    );
    const expected = correlation(
      pairs.map(([now]) => now.offence + now.defence),
      pairs.map(([, next]) => (next.xgf - next.xga) / next.seconds),
    );
    const study = studyRatings(stored, new Set(), seededRandom(1));
    expect(rapmAgainstXg(study, "all").correlation.value).toBeCloseTo(expected, 9);
  });

  test("finds nothing where nothing was planted", () => {
    const study = studyRatings(
      league({ ...NO_EFFECTS, seasons: 2, games: 180 }).stored,
      new Set(),
      seededRandom(1),
    );
    const { low, high } = rapmAgainstXg(study, "all").correlation;
    expect([low < 0, high > 0]).toEqual([true, true]);
  });

  test("leaves out bootstrap seasons, and pairs across a missing season", () => {
    expect(studyRatings(stored, new Set([2020]), seededRandom(1))).toMatchObject({
      seasons: [2021],
      provisional: [2020],
    });
    const holed = studyRatings(
      stored.filter(({ season }) => season !== 2021),
      new Set(),
      seededRandom(1),
    );
    expect(holed.tests.flatMap(({ results }) => results)).toEqual([]);
  });
});
