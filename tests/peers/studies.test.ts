import { sum } from "d3-array";
import { describe, expect, test } from "vitest";
import { compareCorrelations } from "#lib/stats/compare-correlations.ts";
import { seededRandom } from "#lib/stats/random.ts";
import { agreementOf } from "#lib/validation/peers/agreement.ts";
import { sampleOf } from "#lib/validation/peers/contests.ts";
import { joinShots } from "#lib/validation/peers/join-shots.ts";
import { ourTotals } from "#lib/validation/peers/our-totals.ts";
import { powerPlayFinding, stateEvidence } from "#lib/validation/peers/power-play.ts";
import { peerShotStudy } from "#lib/validation/peers/shot-study.ts";
import { peerTotalsStudy } from "#lib/validation/peers/totals-study.ts";
import {
  agreementFinding,
  contestFinding,
  contestsFinding,
  factsDisagree,
  statesTitle,
} from "#lib/validation/peers/words.ts";
import { Needs } from "#lib/validation/study.ts";
import { simulatedGames } from "#tests/support/simulated.ts";
import { inputsOf, reportOf, scoredByTruth } from "../validation/support.ts";

describe("against values worked out by hand", () => {
  test("repeated shots join in order, and one that is missing joins nothing", () => {
    const ours = { gameId: [1, 1, 1, 2], second: [5, 5, 9, 5], shooterId: [7, 7, 7, 7] };
    const theirs = { gameId: [2, 1, 1], second: [5, 5, 5], shooterId: [7, 7, 7] };
    expect([...joinShots(ours, theirs)]).toEqual([1, 2, -1, 0]);
  });

  // (1..5) against (2, 1, 4, 3, 5): the products of deviations sum to 8, and each side's squares to 10.
  const [FIRST, SECOND] = [
    [1, 2, 3, 4, 5],
    [2, 1, 4, 3, 5],
  ];

  test("correlations and their difference", () => {
    const clusters = FIRST.map((outcome, at) => [{ outcome, predictors: [SECOND[at], 2 * outcome] }]);
    const values = compareCorrelations(clusters, 0, seededRandom(1)).flatMap(({ correlation, edge }) => [
      correlation.value,
      edge.value,
    ]);
    expect(values).toEqual([0.8, 0, 1, 0.2].map((value) => expect.closeTo(value, 12)));
  });

  const table = { source: "Rink Notes", kind: "individual", season: 2023, strength: "5v5" };
  const pair = (id, ours, theirs, hours, position = "F") => {
    const sums = {
      goals: id,
      ixg_unadjusted: ours * hours,
      ixg_shooter_adj: 0,
      ixg_goalie_adj: 0,
      ixg_fully_adj: 0,
    };
    const minutes = { ours: 60 * hours, theirs: 60 * hours };
    return {
      name: `P${id}`,
      position,
      ours: { id, sums },
      theirs: { values: { ixg: theirs * hours, goals: id } },
      minutes,
    };
  };
  const pairs = [...FIRST.map((rate, at) => pair(at, rate, SECOND[at], 4 + at)), pair(5, 30, 0, 1)];

  test("rates leave out those short of minutes, and totals do not", () => {
    const agreement = agreementOf(table, pairs);
    expect(agreement).toMatchObject({ compared: 6, qualified: 5, minutes: 200 });
    expect(agreement.measures[0]).toMatchObject({ measure: "ixg", ours: 130, theirs: 98 });
    // Fisher: tanh(atanh(0.8) − 1.96 / √2).
    expect(agreement.measures[0].rates).toMatchObject({
      value: expect.closeTo(0.8, 12),
      low: expect.closeTo(-0.2797, 4),
    });
    expect(agreementFinding(agreement)).toMatchObject({
      tone: "warn",
      text: expect.stringMatching(/5 skaters with 200 .* 0\.800\. .* 32\.7% above/),
    });
    expect(factsDisagree(agreement)).toBe(false);
    const wrong = pairs.map((one) => ({
      ...one,
      theirs: { values: { ...one.theirs.values, goals: 5 - one.ours.id } },
    }));
    expect(factsDisagree(agreementOf(table, wrong))).toBe(true);
  });

  test("a forecast is centred within position, and needs the minutes in both seasons", () => {
    const some = [pair(1, 1, 2, 4), pair(2, 3, 8, 4), pair(3, 9, 9, 4, "D"), pair(4, 9, 9, 4)];
    const next = (minutes, goals) => ({ minutes, timedSums: { goals }, teamIds: [7] });
    const later = new Map([
      [1, next(600, 10)],
      [2, next(300, 10)],
      [3, next(600, 1)],
      [4, next(199, 50)],
    ]);
    const { rows } = sampleOf("next_goals", table, some, later);
    expect(rows.map(({ outcome, predictors }) => [outcome, ...predictors.slice(0, 2)])).toEqual([
      [-0.5, -3, -1],
      [0.5, 3, 1],
      [0, 0, 0],
    ]);
  });

  test("the record over season totals counts every contest", () => {
    const record = (...edges) =>
      contestsFinding(edges.map((edge) => ({ results: [{}, { edge: { low: edge - 1, high: edge + 1 } }] })));
    expect(record(2, 2, -2, 0)).toMatchObject({
      label: "Wins and losses on season totals",
      text: expect.stringMatching(/^In 4 tests .* we lead in 2 and trail in 1; 1 is too close to call\.$/),
    });
    expect([record(2, 0), record(-2), record(0)].map(({ tone }) => tone)).toEqual(["good", "bad", "neutral"]);
  });

  test("mean values of goals and other shots by distance", () => {
    const shots = {
      goal: [1, 0, 0, 0],
      distance: [41, 60, 50, 40],
      theirs: [0.5, 0.25, 0.125, 1],
      ours: [0.25, 0.25, 0.25, 1],
    };
    const { bands } = stateEvidence(shots, [0, 1, 2, 3], { models: [{}, { difference: {} }] });
    expect(bands.slice(1)).toMatchObject([
      { shots: 1, theirs: { goals: null, others: 1 } },
      { shots: 3, goals: 1, theirs: { goals: 0.5, others: 0.1875 }, ours: { goals: 0.25, others: 0.25 } },
    ]);
  });
});

describe("on a simulated league", () => {
  const scored = scoredByTruth(simulatedGames({ seasons: 2, teams: 12, games: 132, seed: 5 }));
  const last = scored.filter(({ game }) => game.season === 2021);
  const attempts = last.flatMap(({ game, shots, values }) =>
    Array.from(shots.eventIndex, (event, row) => ({
      ...{ gameId: game.id, second: game.events[event].second, shooterId: shots.shooterId[row] },
      ...{
        xg: values.xg.unadjusted[row],
        goal: shots.goal[row],
        edge: shots.ownSkaters[row] - shots.opposingSkaters[row],
      },
    })),
  );
  const keys = Object.fromEntries(
    ["gameId", "second", "shooterId"].map((key) => [key, attempts.map((shot) => shot[key])]),
  );
  const roster = scored.flatMap(({ game }) => game.roster);
  const base = inputsOf(scored, {
    attemptKeys: async () => keys,
    directory: async () => ({
      players: new Map(
        roster.map((spot) => [
          spot.playerId,
          { ...spot, id: spot.playerId, name: `${spot.firstName} ${spot.lastName}` },
        ]),
      ),
      teams: [
        ...new Map(
          scored.map(({ game }) => [`${game.season} ${game.home.id}`, { ...game.home, season: game.season }]),
        ).values(),
      ],
    }),
  });
  const given = (table) => ({
    ...base,
    peers: async (season) => (season === table.season ? [{ source: "Rink Notes", ...table }] : []),
  });
  const shotReport = (value) =>
    reportOf(peerShotStudy, given({ kind: "shots", season: 2021, ...keys, xg: attempts.map(value) }));

  test("with no file, both studies say what they need", async () => {
    for (const study of [peerShotStudy, peerTotalsStudy]) expect(await study.run(base)).toBeInstanceOf(Needs);
  });

  test("a copy of our values is level with us, and raises no suspicion", async () => {
    const report = await shotReport(({ xg }) => xg);
    expect(report.comparisons[0]).toMatchObject({
      found: attempts.length,
      compared: report.comparisons[0].ours,
    });
    expect(peerShotStudy.finding(report).label).toBe("Too close to call at 5v5");
    expect(powerPlayFinding(report.powerPlay[0]).tone).toBe("good");
  });

  test("noisy values lose to ours", async () => {
    const random = seededRandom(2);
    const report = await shotReport(({ xg }) => xg * random());
    expect(peerShotStudy.finding(report).label).toBe("We lead at 5v5");
    expect(report.powerPlay[0].suspect).toBe(false);
  });

  test("values that know the result on the power play are flagged, and the loss is stated", async () => {
    const report = await shotReport(({ xg, goal, edge }) =>
      goal && edge === 1 ? Math.min(0.9, 4 * xg) : xg,
    );
    expect(powerPlayFinding(report.powerPlay[0]).label).toBe("Unusual on the power play");
    expect(peerShotStudy.finding(report).text).toContain("Their values score better than ours at 5v4");
  });

  test("a loss is shown at any skater pair with enough goals, and every other shot is accounted for", async () => {
    const xg = attempts.map(({ xg, goal, edge }) => (goal && edge === 1 ? Math.min(0.9, 4 * xg) : xg));
    const shots = async (season) => {
      const real = await base.shots(season);
      const isFiveOnFour = (row) => real.ownSkaters[row] === 5 && real.opposingSkaters[row] === 4;
      return {
        ...real,
        opposingSkaters: real.opposingSkaters.map((count, row) => (isFiveOnFour(row) ? 3 : count)),
      };
    };
    const report = await reportOf(peerShotStudy, {
      ...given({ kind: "shots", season: 2021, ...keys, xg }),
      shots,
    });
    const [{ states, unscored, compared }] = report.comparisons;
    expect(states.map(({ state }) => state)).toEqual(["5v5", "5v3", "all"]);
    expect(sum([...states.slice(0, -1), ...unscored], (one) => one.shots)).toBe(compared);
    expect(statesTitle(states)).toBe("We lead at no strength and trail at 1; 1 is too close to call");
    expect(peerShotStudy.finding(report).text).toContain("better than ours at 5v3, and over all shots.");

    const later = (await shotReport((shot) => shot.xg)).comparisons;
    expect(peerShotStudy.finding({ comparisons: [...report.comparisons, ...later] }).text).toContain(
      "We trail the 2021-22 file from Rink Notes at 5v3, and over all shots.",
    );
  });

  test("values that are better everywhere win, and are not taken for that pattern", async () => {
    const report = await shotReport(({ xg, goal }) => (goal ? Math.min(0.9, 4 * xg) : xg));
    expect(peerShotStudy.finding(report).label).toBe("We trail at 5v5");
    expect(report.powerPlay[0].suspect).toBe(false);
  });

  test("a skaters' table is level when it copies us, behind when it is noise, and ahead when it has seen next season", async () => {
    const [first, second] = await Promise.all(
      [2020, 2021].map((season) => ourTotals(base, "individual", season, "all")),
    );
    const random = seededRandom(3);
    const outcome = async (ixg) => {
      const rows = [...first.values()].map((row) => ({
        id: row.id,
        name: "",
        team: "",
        position: "",
        games: row.games[0],
        minutes: row.minutes,
        values: { ixg: ixg(row) },
      }));
      const { contests, agreements } = await reportOf(
        peerTotalsStudy,
        given({ kind: "individual", season: 2020, strength: "all", rows }),
      );
      expect(contests).toMatchObject([{ id: "next_goals", seasons: [2020] }]);
      return [agreementFinding(agreements[0]).label, contestFinding(contests[0]).label];
    };
    expect(await outcome(({ sums }) => sums.ixg_unadjusted)).toEqual([
      "Close agreement",
      "Too close to call",
    ]);
    expect(await outcome(({ minutes }) => minutes * random())).toEqual(["Loose agreement", "We lead"]);
    expect(await outcome(({ id }) => second.get(id)?.sums.goals ?? 0)).toEqual([
      "Loose agreement",
      "We trail",
    ]);
  });

  test("a season that holds self-fitted games is not compared", async () => {
    const rows = [{ id: null, name: scored[0].game.home.abbrev, games: null, values: { xgf: 1 } }];
    const games = base.games.map((game, at) => ({ ...game, bootstrap: at === 0 }));
    const report = await reportOf(peerTotalsStudy, {
      ...given({ kind: "teams", season: 2020, strength: "all", rows }),
      games,
    });
    expect(report).toMatchObject({
      matches: [{ provisional: true, compared: 0 }],
      agreements: [],
      contests: [],
    });
  });
});
