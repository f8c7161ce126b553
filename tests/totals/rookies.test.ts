import { expect, onTestFinished, test } from "vitest";
import { queryRookies } from "#lib/db/totals/rookies.ts";
import { seasonAge } from "#lib/hockey/age.ts";
import { ROOKIE_RULE, rookiesOf } from "#lib/hockey/rookies.ts";
import { publishSmallLeague } from "#tests/support/small-league.ts";

/** Whether someone with these games in the seasons up to 2023-24 is a rookie in it. Null marks a season not loaded. */
function isRookie(career, { birthDate = "2002-01-01", schedule = 82 } = {}) {
  const played = career.flatMap((games, at) => {
    const season = 2024 - career.length + at;
    const regular = { playerId: 2, season, games: schedule, birthDate: null };
    return games === null ? [] : [regular, ...(games ? [{ playerId: 1, season, games, birthDate }] : [])];
  });
  return rookiesOf(2023, played)?.has(1) ?? null;
}

test.each([
  ["a first season", [0, 0, 70], true],
  ["25 games last season", [0, 25, 70], true],
  ["26 games last season", [0, 26, 70], false],
  ["two call-ups of six games", [6, 6, 70], false],
  ["call-ups of five and 21 games", [5, 21, 70], true],
  ["a full season before a hole", [60, null, 3, 70], false],
  ["no games in the season itself", [0, 3, 0], false],
  ["the first season loaded", [70], null],
  ["the season after a hole", [0, null, 70], null],
])("%s", (_, career, expected) => {
  expect(isRookie(career)).toBe(expected);
});

test("a short schedule lowers the limit on games", () => {
  expect([10, 11].map((games) => isRookie([games, 24], { schedule: 24 }))).toEqual([true, false]);
});

test("turning 26 by 15 September is too old, and an unknown age is not", () => {
  const births = ["1997-09-15", "1997-09-16", null];
  expect(births.map((birthDate) => isRookie([0, 70], { birthDate }))).toEqual([false, true, true]);
  expect(ROOKIE_RULE).toContain("25 or younger on 15 September");
});

test("a season's age is that of 1 October", () => {
  expect(["2000-10-01", "2000-10-02"].map((born) => seasonAge(born, 2023))).toEqual([23, 22]);
});

test("a published league has rookies from its second season, none of them a regular of the first", async () => {
  const site = await publishSmallLeague();
  onTestFinished(site.drop);
  expect(await site.read((view) => queryRookies(view, 2020))).toBeNull();
  const rookies = await site.read((view) => queryRookies(view, 2021));
  const skatersIn = (season) =>
    site.games
      .filter((game) => game.season === season && game.type === "regular")
      .flatMap(({ roster }) => roster.filter(({ position }) => position !== "G"));
  const first = skatersIn(2020).map(({ playerId }) => playerId);
  const newcomers = skatersIn(2021).filter(
    ({ playerId, birthDate }) => !first.includes(playerId) && birthDate > "1995-09-15",
  );
  expect(newcomers.length).toBeGreaterThan(0);
  expect(newcomers.filter(({ playerId }) => !rookies.has(playerId))).toEqual([]);
  expect([...rookies].filter((id) => first.filter((each) => each === id).length > 6)).toEqual([]);
});
