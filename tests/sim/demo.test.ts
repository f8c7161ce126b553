import { expect, test } from "vitest";
import { parseNhlGame } from "#lib/feeds/nhl/game.ts";
import { parseNhlSchedule } from "#lib/feeds/nhl/schedule.ts";
import { playedGame } from "#lib/hockey/fixture.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { assembleSchedule } from "#lib/hockey/schedule.ts";
import { shippedFormat } from "#lib/hockey/standings/shipped-formats.ts";
import { standingsOf } from "#lib/hockey/standings/table.ts";
import { simulateSeasons } from "#lib/sim/league.ts";
import { DEMO } from "#lib/sim/options.ts";

const seasons = [...simulateSeasons(DEMO)];

function scheduleOf({ season, games, schedule }) {
  const played = Array.from(games, ({ playByPlay }) => playedGame(parseNhlGame(playByPlay), LEAGUES.demo));
  return assembleSchedule(
    season,
    shippedFormat("demo", season),
    played,
    schedule ? parseNhlSchedule(schedule) : [],
  );
}

test("the demo league's playoffs follow its stated format", () => {
  const schedule = scheduleOf(seasons[0]);
  const rows = standingsOf(schedule, LEAGUES.demo);
  const openers = schedule.games.filter(({ type, id }) => type === "playoffs" && id % 10 === 1);
  expect(openers).toHaveLength(7);
  for (const { home, away } of openers.slice(0, 4))
    expect(rows.find(({ team }) => team === home).playoffPlace).toMatchObject({ seed: 1, opponent: away });
  expect(new Set(rows.map(({ gp }) => gp))).toEqual(new Set([schedule.format.gamesPerTeam]));
});

test("the demo league stops two thirds through its fourth season, with the rest scheduled", () => {
  expect(seasons.map(({ schedule }) => schedule?.games.length)).toEqual([
    undefined,
    undefined,
    undefined,
    DEMO.games,
  ]);
  const { games, faults } = scheduleOf(seasons[3]);
  const played = games.filter(({ result }) => result);
  expect([games.length, faults]).toEqual([DEMO.games, []]);
  expect(played.length / games.length).toBeCloseTo(2 / 3, 1);
  expect(games[played.length].date > played.at(-1).date).toBe(true);
  const listed = parseNhlSchedule(seasons[3].schedule).slice(0, played.length);
  expect(played).toMatchObject(listed);
});
