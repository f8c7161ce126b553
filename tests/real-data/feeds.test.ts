import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { median } from "d3-array";
import { expect, test } from "vitest";
import { FeedFile } from "#lib/feeds/feed-file.ts";
import { parseHockeyTechGame } from "#lib/feeds/hockeytech/game.ts";
import { parseHockeyTechRoster } from "#lib/feeds/hockeytech/roster.ts";
import { parseHockeyTechShifts } from "#lib/feeds/hockeytech/shifts.ts";
import { parseHockeyTechSummary } from "#lib/feeds/hockeytech/summary.ts";
import { parseNhlGame } from "#lib/feeds/nhl/game.ts";
import { withShifts } from "#lib/feeds/shift-chart.ts";
import { isUnblockedAttempt } from "#lib/hockey/game.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { attackSign, distanceToNet } from "#lib/hockey/rink.ts";
import { stintIndexOfEvents, stintsOf } from "#lib/hockey/stints.ts";
import { describeRealData, REAL_DATA } from "#tests/support/real-data.ts";

const json = (path) => (existsSync(join(REAL_DATA, path)) ? new FeedFile(join(REAL_DATA, path)).json : null);
const idsIn = (folder) =>
  readdirSync(join(REAL_DATA, folder)).flatMap((name) => /^(\d+)\.pbp/.exec(name)?.[1] ?? []);
const seasonFolder = (season) => `archive/nhl/${season}${season + 1}`;
const nhlFile = (id, part) => json(`${seasonFolder(Math.floor(id / 1e6))}/${id}.${part}.json.gz`);
const nhlGame = (id) => parseNhlGame(nhlFile(id, "pbp"), nhlFile(id, "shifts"));
const goalsOf = (game) => game.events.filter((event) => event.type === "goal");

function medianDistance(game) {
  const placed = game.events.filter((event) => isUnblockedAttempt(event) && event.x !== null);
  return median(placed, (event) => distanceToNet(event.x * attackSign(event.side), event.y));
}

function expectFinalScore(game) {
  const [home, away] = ["home", "away"].map(
    (side) => goalsOf(game).filter((goal) => goal.side === side).length,
  );
  const unexplained = [game.homeScore - home, game.awayScore - away].sort();
  expect(unexplained, `game ${game.id}`).toEqual([0, game.ending === "shootout" ? 1 : 0]);
}

describeRealData("NHL games", () => {
  // Games, attempts and goals; the last column is how the attempts went whose code and goalie disagree.
  test.each([
    [2018, [1271, 110231, 7577], [87, 7571, 485], 1271, { "empty miss": 1 }],
    [
      2019,
      [1082, 93140, 6448],
      [86, 7487, 474],
      954,
      { "empty goal": 13, "empty miss": 13, "goalie goal": 1, "goalie other": 35 },
    ],
    [2020, [868, 71311, 5031], [84, 7360, 460], 868, {}],
    [2022, [1312, 114088, 8248], [88, 7978, 553], 1312, { "goalie other": 2 }],
    [2023, [1312, 114839, 8086], [88, 7690, 504], 1312, {}],
  ])("the totals of %i match", (season, regular, playoffs, withShifts, disputed) => {
    const found = { regular: [0, 0, 0], playoffs: [0, 0, 0], withShifts: 0, disputed: {} };
    for (const id of idsIn(seasonFolder(season))) {
      const feed = nhlFile(id, "pbp");
      const game = parseNhlGame(feed, nhlFile(id, "shifts"));
      const attempts = game.events.filter(isUnblockedAttempt);
      found[game.type] = [1, attempts.length, goalsOf(game).length].map((n, at) => n + found[game.type][at]);
      found.withShifts += Number(game.shiftSource === "estimated");
      expectFinalScore(game);
      expect(medianDistance(game), `game ${id}`).toBeLessThan(55);

      const codes = new Map(feed.plays.map((play) => [play.eventId, play.situationCode]));
      for (const { id: eventId, side, goalieId, type } of attempts) {
        const code = codes.get(eventId);
        if ((code[side === "home" ? 0 : 3] === "1") === (goalieId !== null)) continue;
        const key = goalieId === null ? `empty ${type}` : `goalie ${type === "goal" ? type : "other"}`;
        found.disputed[key] = (found.disputed[key] ?? 0) + 1;
      }
    }
    expect(found).toEqual({ regular, playoffs, withShifts, disputed });
  });

  test.each([
    [2019020249, 30],
    [2019020256, 37],
    [2023020078, 36],
  ])("game %i, with its sides wrong, has a median shot of about %i ft", (id, feet) => {
    expect(Math.abs(medianDistance(nhlGame(id)) - feet)).toBeLessThan(1);
  });

  test("four overtimes are not a shootout", () => {
    const game = nhlGame(2022030311);
    expect([
      game.events.filter(isUnblockedAttempt).length,
      goalsOf(game).length,
      game.events.at(-1).period,
    ]).toEqual([194, 5, 7]);
  });

  test("shuffled codes are rebuilt to agree with who was on the ice", () => {
    const game = nhlGame(2019020040);
    const { stints } = stintsOf(game);
    const stintOf = stintIndexOfEvents(game, stints);
    const wrong = game.events.filter((event, at) => {
      const { homeSkaterIds, awaySkaterIds } = stints[stintOf[at]] ?? {};
      return (
        isUnblockedAttempt(event) &&
        (event.homeSkaters !== homeSkaterIds.length || event.awaySkaters !== awaySkaterIds.length)
      );
    });
    expect(game.repairs.shuffled_codes).toBe(1);
    expect(wrong).toEqual([]);
  });

  test.each([2024021089, 2025021135])("the real chart of %i gives the official time on ice", (id) => {
    const reply = (part) => json(`replies/nhl/${id}.${part}.json.gz`);
    const game = parseNhlGame(reply("pbp"), reply("shifts"));
    const { stints } = stintsOf(game);
    expect(game.repairs.unknown_event).toBeUndefined();
    const teams = Object.values(reply("boxscore").playerByGameStats);
    const skaters = teams.flatMap((team) => [...team.forwards, ...team.defense]);
    expect(skaters).toHaveLength(36);
    for (const { playerId, toi } of skaters) {
      const on = stints.filter((stint) =>
        [...stint.homeSkaterIds, ...stint.awaySkaterIds].includes(playerId),
      );
      const [minutes, seconds] = toi.split(":").map(Number);
      expect(
        Math.abs(on.reduce((sum, { start, end }) => sum + end - start, 0) - minutes * 60 - seconds),
      ).toBeLessThan(10);
    }
  });

  test.each([2019020645, 2023020850])("the real chart of %i has each shooter on the ice", (id) => {
    const game = parseNhlGame(nhlFile(id, "pbp"), json(`replies/nhl/${id}.shifts.json.gz`));
    const { stints } = stintsOf(game);
    const stintOf = stintIndexOfEvents(game, stints);
    const absent = game.events.filter(
      (event, at) =>
        isUnblockedAttempt(event) &&
        !stints[stintOf[at]]?.[`${event.side}SkaterIds`].includes(event.playerId),
    );
    expect(game.shiftSource).toBe("recorded");
    expect(absent.length).toBeLessThan(3);
  });
});

describeRealData("PWHL games", () => {
  function read(seasonId, id) {
    const rows = json(`archive/pwhl/${seasonId}/${id}.pbp.json.gz`);
    const game = parseHockeyTechGame(
      rows,
      parseHockeyTechSummary(LEAGUES.pwhl, json(`archive/pwhl/${seasonId}/${id}.summary.json.gz`)),
    );
    return { game, rowOf: (event) => rows[event.id - 1].details };
  }
  const season = (seasonId) => idsIn(`archive/pwhl/${seasonId}`).map((id) => read(seasonId, id));

  test.each([
    [1, 2023, "regular", 72, 341],
    [3, 2023, "playoffs", 13, 44],
    [5, 2024, "regular", 90, 441],
    [6, 2024, "playoffs", 12, 58],
    [8, 2025, "regular", 120, 550],
  ])("season id %i has its games, goals and final scores", (seasonId, year, type, count, goals) => {
    const games = season(seasonId).map(({ game }) => game);
    expect(games.filter((game) => game.season === year && game.type === type)).toHaveLength(count);
    expect(games.flatMap(goalsOf)).toHaveLength(goals);
    games.forEach(expectFinalScore);
  });

  test("rebuilt strength agrees with the flags on at least 99.5% of goals", () => {
    const agreed = [1, 3, 5, 6, 8].flatMap(season).flatMap(({ game, rowOf }) =>
      goalsOf(game).map((goal) => {
        const homeEdge = goal.homeSkaters + goal.homeGoalieIn - goal.awaySkaters - goal.awayGoalieIn;
        const { isPowerPlay, isShortHanded } = rowOf(goal).properties;
        return Math.sign(homeEdge * attackSign(goal.side)) === isPowerPlay - isShortHanded;
      }),
    );
    expect(agreed.filter(Boolean).length / agreed.length).toBeGreaterThan(0.995);
  });

  test("a real chart puts each goal's plus and minus players on the ice", () => {
    const { game: plain, rowOf } = read(1, 42);
    const game = withShifts(plain, parseHockeyTechShifts(json("replies/pwhl/42.shifts.json.gz"), plain));
    const { stints } = stintsOf(game);
    const stintOf = stintIndexOfEvents(game, stints);
    expect(goalsOf(game)).toHaveLength(4);
    for (const goal of goalsOf(game)) {
      const { homeSkaterIds, awaySkaterIds } = stints[stintOf[game.events.indexOf(goal)]];
      const listed = [...rowOf(goal).plus_players, ...rowOf(goal).minus_players].map(({ id }) => id);
      expect([...homeSkaterIds, ...awaySkaterIds].sort()).toEqual(listed.sort());
    }
  });

  test("a real roster gives hands", () => {
    expect(parseHockeyTechRoster(json("replies/pwhl/roster.json.gz")).bios).toContainEqual({
      playerId: 2,
      hand: "L",
      birthDate: "1998-12-30",
    });
  });
});
