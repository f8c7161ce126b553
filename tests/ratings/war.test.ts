import { group, groups, mean, sum } from "d3-array";
import { describe, expect, test } from "vitest";
import { ratingFormula } from "#lib/boards/catalogue.ts";
import { positionGroup } from "#lib/hockey/game.ts";
import { rateSkaters } from "#lib/ratings/skater-ratings.ts";
import { AWARD_IDS, raceFor } from "#lib/ratings/war/awards.ts";
import { addGame, emptyBox, hoursIn } from "#lib/ratings/war/box-score.ts";
import { posteriorOf } from "#lib/ratings/war/counted-skills.ts";
import { goalsPerWin } from "#lib/ratings/war/exchange-rates.ts";
import { addWar, WAR_PARTS } from "#lib/ratings/war/player-war.ts";
import { priorOf } from "#lib/ratings/war/prior.ts";
import { replacementPlayers } from "#lib/ratings/war/replacement.ts";
import { seasonWar } from "#lib/ratings/war/season-war.ts";
import { correlation } from "#lib/stats/correlation.ts";
import { sigmoid } from "#lib/stats/sigmoid.ts";
import { rateSeason, rateSeasons, valuedGames } from "./support.ts";

const { valued, truth } = valuedGames({ teams: 12, seasons: 2, games: 400, teamStrength: 0 });

function value(sample, careers) {
  const rated = rateSkaters([sample], careers);
  const war = seasonWar(sample.books, rated);
  const players = groups(war.rows, ({ playerId }) => playerId).map(([, rows]) => addWar(rows));
  return { ...war, players, ratings: rated.ratings, rates: rated.evidence.leagueRates };
}

const samples = rateSeasons(valued);
const first = value(samples[0]);
const second = value(samples[1], first.careers);

/** The goals that each player's planted abilities were worth, on the shots and in the ice time that he had. */
function plantedGoals({ players, rates }) {
  const [{ season }] = players;
  const planted = truth.seasons.get(season).players;
  const goals = new Map(
    players.map(({ playerId, evenSeconds, powerPlaySeconds, penaltyKillSeconds }) => {
      const { offence, defence } = planted.get(playerId);
      const special =
        ((offence * powerPlaySeconds + defence * penaltyKillSeconds) * rates.powerPlay) / rates.offence;
      return [playerId, ((offence + defence) * evenSeconds + special) / 3600];
    }),
  );
  for (const { game } of valued.filter(({ game }) => game.season === season)) {
    for (const { id, playerId, goalieId } of game.events.filter((event) => event.goalieId !== null)) {
      const { unadjusted } = truth.chances.get(game.id).get(id);
      const added = (logOdds) => sigmoid(Math.log(unadjusted / (1 - unadjusted)) + logOdds) - unadjusted;
      goals.set(playerId, goals.get(playerId) + added(planted.get(playerId).shooting));
      goals.set(goalieId, goals.get(goalieId) - added(-planted.get(goalieId).saving));
    }
  }
  return goals;
}

/** Estimate and truth, in wins above the position's average. Penalties are left out: no value is planted for them. */
function withTruth(season) {
  const goals = plantedGoals(season);
  const ratings = new Map(season.ratings.map((rating) => [rating.playerId, rating]));
  return groups(season.players, ({ position }) => positionGroup(position)).flatMap(([role, peers]) => {
    const centred = (read) => {
      const rate = sum(peers, read) / sum(peers, ({ seconds }) => seconds);
      return peers.map((player) => read(player) - rate * player.seconds);
    };
    const estimates = centred(({ war, penalties }) => war - penalties);
    const planted = centred(({ playerId }) => goals.get(playerId) / season.summary.goalsPerWin);
    return peers.map((player, at) => ({
      ...player,
      role,
      estimate: estimates[at],
      planted: planted[at],
      rating: ratings.get(player.playerId),
    }));
  });
}

describe("on the simulated league", () => {
  const regulars = [first, second].flatMap(withTruth).filter(({ games }) => games >= 15);
  const skaters = regulars.filter(({ role }) => role !== "G");
  const recovery = (players, read) =>
    correlation(
      players.map(read),
      players.map(({ planted }) => planted),
    );

  test.each([
    ["RAPM", ({ rating }) => ratingFormula("rapm").value(rating)],
    ["RAPM times ice time", ({ rating }) => ratingFormula("rapm").value(rating) * rating.seconds],
    ...["net_rating", "xgax", "wpax"].map((id) => [id, ({ rating }) => ratingFormula(id).value(rating)]),
  ])("WAR recovers skaters' planted value better than %s", (_, other) => {
    expect(recovery(skaters, ({ war }) => war)).toBeGreaterThan(recovery(skaters, other));
  });

  test("WAR misses goalies' planted value by less than goals saved above expected does", () => {
    const goalies = withTruth(second).filter(({ role, games }) => role === "G" && games >= 15);
    const saved = ({ playerId }) =>
      sum(
        samples[1].books.lines.filter((line) => line.playerId === playerId).flatMap(({ folds }) => folds),
        ({ overall }) => (overall.xg - overall.goals) / second.summary.goalsPerWin,
      );
    const usual = mean(goalies, saved);
    const miss = (read) => mean(goalies, (goalie) => (read(goalie) - goalie.planted) ** 2);
    expect(miss(({ estimate }) => estimate)).toBeLessThan(miss((goalie) => saved(goalie) - usual));
  });

  test.each([
    [0.68, 1, 0.08],
    [0.95, 1.96, 0.04],
  ])(
    "the planted value is covered about %d of the time within %d standard errors",
    (claimed, reach, slack) => {
      const covered = mean(regulars, ({ estimate, planted, error }) =>
        Number(Math.abs(estimate - planted) < reach * error),
      );
      expect(Math.abs(covered - claimed)).toBeLessThan(slack);
    },
  );

  test("last season's estimates bring this season's closer to the truth", () => {
    const miss = (season) => mean(withTruth(season), ({ estimate, planted }) => (estimate - planted) ** 2);
    expect(miss(second)).toBeLessThan(miss(value(samples[1])));
  });

  test("the parts add up, and each position has only its own", () => {
    for (const row of second.rows) {
      expect(sum(WAR_PARTS, (part) => row[part])).toBeCloseTo(row.war, 12);
      expect(row.position === "G" ? row.war - row.goaltending : row.goaltending).toBeCloseTo(0, 12);
    }
  });

  test("the replacements together are worth nothing, and are never above average on special teams", () => {
    const spells = second.rows.map((row) => ({
      ...row,
      role: positionGroup(row.position),
      usage: row.seconds,
    }));
    const ids = replacementPlayers(spells);
    const pool = second.rows.filter(({ playerId }) => ids.has(playerId));
    const special = ["powerPlay", "penaltyKill"];
    for (const part of WAR_PARTS.filter((part) => !special.includes(part)))
      expect(sum(pool, (row) => row[part])).toBeCloseTo(0, 9);
    for (const level of Object.values(second.summary.replacement))
      for (const part of special) expect(level[part]).toBeLessThanOrEqual(0);
    expect(sum(second.rows, ({ war }) => war)).toBeGreaterThan(0);
  });

  test("without shifts, the box score alone still finds the better skaters, with wider margins", () => {
    const bare = valued
      .filter(({ game }) => game.season === samples[0].season)
      .map((one) => ({ ...one, game: { ...one.game, shifts: [], shiftSource: "none" } }));
    const untimed = value({ season: samples[0].season, ...rateSeason(bare) });
    const byId = new Map(untimed.players.map((player) => [player.playerId, player]));
    const same = skaters.filter(({ season }) => season === samples[0].season);
    expect([first.summary.hasShifts, untimed.summary.hasShifts]).toEqual([true, false]);
    expect(recovery(same, ({ playerId }) => byId.get(playerId).war)).toBeGreaterThan(0.3);
    expect(mean(same, ({ playerId, error }) => byId.get(playerId).error / error)).toBeGreaterThan(1);
  });

  test("one game is enough for every figure to be a number", () => {
    const { rows } = value({ season: samples[0].season, ...rateSeason(valued.slice(0, 1)) });
    expect(rows.length).toBeGreaterThan(36);
    for (const { position: _, ...figures } of rows)
      expect(Object.values(figures).every(Number.isFinite)).toBe(true);
  });

  test("each race holds only the eligible, in order, and their chances add up to 1", () => {
    const rookies = new Set(second.players.slice(0, 20).map(({ playerId }) => playerId));
    const races = Object.fromEntries(AWARD_IDS.map((id) => [id, raceFor(id, second.players, rookies)]));
    const byRole = group(second.players, ({ position }) => positionGroup(position));
    expect(AWARD_IDS.map((id) => races[id].length)).toEqual([
      second.players.length,
      ...["D", "F", "G"].map((role) => byRole.get(role).length),
      20,
    ]);
    for (const race of Object.values(races)) {
      expect(race[0].value).toBe(Math.max(...race.map(({ value }) => value)));
      expect(sum(race, ({ chance }) => chance)).toBeCloseTo(1, 3);
    }
    const [{ player, value }] = races.defensive_forward;
    expect(value).toBe(player.defence + player.penaltyKill);
    expect(raceFor("rookie", second.players, null)).toEqual([]);
  });
});

test("coincidental minors and misconducts cost nothing, and a major is two and a half minors", () => {
  const { game } = valued[0];
  const [host, guest] = ["home", "away"].map(
    (side) => game.roster.find((spot) => spot.side === side && spot.position !== "G").playerId,
  );
  const call = (second, side, penaltyMinutes) => ({
    ...game.events[1],
    ...{ type: "penalty", second, side, penaltyMinutes },
    ...(side === "home" ? { playerId: host, opponentId: guest } : { playerId: guest, opponentId: host }),
  });
  const events = [
    call(10, "home", 2),
    call(10, "away", 2),
    call(500, "home", 5),
    call(500, "home", 10),
    call(900, "away", 4),
  ];
  const boxes = new Map(game.roster.map(({ playerId }) => [playerId, emptyBox()]));
  addGame({ ...valued[0], game: { ...game, events } }, [], (id) => boxes.get(id));
  expect(boxes.get(host).overall).toMatchObject({ minorsTaken: 2.5, minorsDrawn: 2 });
  expect(boxes.get(guest).overall).toMatchObject({ minorsTaken: 2, minorsDrawn: 2.5 });
});

test("games without shifts count at a skater's share of the others, or else at the position's", () => {
  const box = emptyBox();
  box.even.untimedSeconds = 7200;
  expect(hoursIn(box, "even", "D")).toBeCloseTo(2 / 3, 12);
  Object.assign(box.even, { seconds: 1800, teamSeconds: 3600 });
  expect(hoursIn(box, "even", "D")).toBe(1.5);
});

test("a prior is the box score's answer, pulled toward a record that is long and fresh", () => {
  const prior = (career) => priorOf("offence", { box: { xg: 0.2 }, carry: 0.8 }, { xg: 0.5 }, career, 2021);
  const career = { season: 2020, games: 90, skills: { offence: 0.3 } };
  expect(prior(undefined)).toBeCloseTo(0.1, 12);
  expect(prior(career)).toBeCloseTo(0.1 + 0.8 * 0.75 * 0.2, 12);
  expect(prior({ ...career, season: 2019 })).toBeCloseTo(0.1 + 0.8 * 0.75 * 0.75 * 0.2, 12);
});

test("a count as precise as its prior moves the estimate halfway", () => {
  const { estimate, standardError } = posteriorOf("taking", { count: 55, expected: 27.5, prior: 0.2 }, 0.2);
  expect(estimate).toBeCloseTo(0.6, 12);
  expect(standardError).toBeCloseTo(0.2 / Math.SQRT2, 12);
});

test("goals per win goes from its usual value to the slope that the teams show", () => {
  const team = (margin) => ({
    games: 80,
    wins: 40 + margin / 4,
    goalsFor: 240 + margin / 2,
    goalsAgainst: 240 - margin / 2,
  });
  expect(goalsPerWin([team(0), team(0)])).toBeCloseTo(5.52, 9);
  expect(goalsPerWin(Array.from({ length: 2000 }, (_, at) => team(at % 2 ? 80 : -80)))).toBeCloseTo(4, 2);
});

test("a traded regular is no replacement on the team that he joined late", () => {
  const goalie = (playerId, teamId, usage) => ({ playerId, teamId, usage, role: "G" });
  const spells = [goalie(1, 1, 50), goalie(1, 2, 1), goalie(2, 1, 20), goalie(3, 1, 9)];
  spells.push(goalie(4, 2, 40), goalie(5, 2, 30), goalie(6, 2, 8));
  expect(replacementPlayers(spells)).toEqual(new Set([3, 6]));
});

test("one season's errors add in full, and two seasons' in part", () => {
  const row = { ...second.rows[0], error: 1 };
  expect(addWar([row, { ...row, teamId: -1 }])).toMatchObject({ error: 2, teamIds: [row.teamId, -1] });
  expect(addWar([row, { ...row, season: row.season + 1 }]).error).toBeCloseTo(Math.sqrt(3), 12);
});
