import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { readFilters } from "#lib/boards/filters.ts";
import { queryBoard } from "#lib/db/boards/board.ts";
import { queryByGame, queryBySeason, queryGameRows, queryTotals } from "#lib/db/boards/splits.ts";
import { SUBJECTS } from "#lib/totals/subject.ts";
import { VARIANTS } from "#lib/xg/variants.ts";
import { publishSmallLeague } from "#tests/support/small-league.ts";

let site;
beforeAll(async () => {
  site = await publishSmallLeague();
});
afterAll(() => site.drop());

async function board(subject, query = "", only = undefined) {
  const filters = readFilters(subject, new URLSearchParams(`limit=1000&${query}`));
  const whole = await site.read((view) => queryBoard(view, subject, filters));
  return { ...whole, rows: whole.rows.filter(({ id }) => only?.includes(id) ?? true) };
}
const sum = (rows, id) => rows.reduce((all, { values }) => all + values[id], 0);
const goalsIn = (games) => games.flatMap(({ events }) => events).filter(({ type }) => type === "goal").length;
const regular = (season) => site.games.filter((game) => game.season === season && game.type === "regular");

test("a board opens on the latest regular season, best first, and says what it rests on", async () => {
  const { filters, rows, coverage, columns, seasons } = await board("skaters");
  expect(filters).toMatchObject({ season: 2021, through: 2021, sort: "points", order: "desc", minToi: 0 });
  expect([columns.length, seasons]).toEqual([10, [2021, 2020]]);
  expect(sum(rows, "goals")).toBe(goalsIn(regular(2021)));
  expect(rows[0].values.points).toBe(Math.max(...rows.map(({ values }) => values.points)));
  const missing = regular(2021).filter(({ shiftSource }) => shiftSource === "none").length;
  expect(coverage).toMatchObject({ games: 24, missing, firstDate: regular(2021)[0].date });
});

test("any range of dates holds the goals of its games", async () => {
  const date = fc.constantFrom(...site.games.map((game) => game.date));
  const holds = async (from, to, type) => {
    const { rows } = await board("teams", `from=${from}&to=${to}&type=${type}`);
    const [first, last] = [from, to].sort();
    const games = site.games.filter(
      (game) => game.date >= first && game.date <= last && [game.type, "all"].includes(type),
    );
    expect([sum(rows, "gf"), sum(rows, "gp")]).toEqual([goalsIn(games), 2 * games.length]);
  };
  await fc.assert(fc.asyncProperty(date, date, fc.constantFrom("all", "regular"), holds), {
    seed: 2,
    numRuns: 20,
  });
});

describe.each(SUBJECTS)("%s", (subject) => {
  test.each(VARIANTS)("season tables and game tables agree on every metric, in %s", async (variant) => {
    const adjustments = ["", "flurry=1", "scoreVenue=1", "flurry=1&scoreVenue=1"][VARIANTS.indexOf(variant)];
    const query = `season=2021&columns=all&strength=5v5&sort=name&variant=${variant}&${adjustments}`;
    const fromSeasons = await board(subject, query);
    // Leaving out the playoffs' days makes the season an edge, without losing a regular game.
    const fromGames = await board(subject, `${query}&to=${regular(2021).at(-1).date}`);
    expect(fromGames.rows).toEqual(fromSeasons.rows);
    expect(
      Object.values(fromSeasons.rows[0].values).filter((value) => value !== null).length,
    ).toBeGreaterThan(20);
  });

  test("home and away add up to the whole", async () => {
    const [home, away, both] = await Promise.all(
      ["home", "away", ""].map((venue) => board(subject, `columns=xga&venue=${venue}`)),
    );
    expect(sum(home.rows, "xga") + sum(away.rows, "xga")).toBeCloseTo(sum(both.rows, "xga"), 3);
    expect(home.coverage.games).toBe(24);
  });
});

test("the variant and the adjustments each change xG, and GSAx with it", async () => {
  const queries = [...VARIANTS.map((variant) => `variant=${variant}`), "flurry=true", "scoreVenue=true"];
  const boards = await Promise.all(queries.map((query) => board("teams", query)));
  expect(new Set(boards.map(({ rows }) => sum(rows, "xgf"))).size).toBe(6);
  expect(new Set(boards.map(({ rows }) => sum(rows, "gsax").toFixed(4))).size).toBe(6);
});

test("a traded player is one row, or one for each team", async () => {
  const [whole] = (await board("skaters", "", [site.traded])).rows;
  const parts = (await board("skaters", "split=true", [site.traded])).rows;
  expect(whole.teams).toHaveLength(2);
  expect(parts.flatMap(({ teams }) => teams).sort()).toEqual(whole.teams.toSorted());
  expect(sum(parts, "shots")).toBe(whole.values.shots);
  const [withLatest] = (await board("skaters", `team=${whole.teams[1]}`, [site.traded])).rows;
  expect(withLatest.values).toEqual(parts.find(({ teams }) => teams[0] === whole.teams[1]).values);
});

test("a team is named as it was, and joined to its franchise over a range", async () => {
  const { abbrev } = site.moved.before;
  expect((await board("teams", "season=2020&team=NEW")).rows.map(({ teams }) => teams)).toEqual([[abbrev]]);
  const { rows, teams } = await board("teams", "season=all");
  expect([rows.length, teams.length]).toEqual([4, 4]);
  expect(rows.find(({ id }) => id === 99)).toMatchObject({ teams: [abbrev, "NEW"], values: { gp: 24 } });
});

test("off-ice figures are the team's less the skater's, in the games with shifts", async () => {
  const columns = ["xgf", "xga"];
  const [own, teams] = await site.read((view) =>
    Promise.all([
      queryByGame(view, "skaters", { playerIds: [site.traded], columns }),
      queryByGame(view, "teams", { columns }),
    ]),
  );
  const timed = own.rows.filter(({ missingGames }) => missingGames === 0);
  const team = timed.map((row) =>
    teams.rows.find(({ gameId, isHome }) => gameId === row.gameId && isHome === row.isHome),
  );
  const [offFor, offAgainst] = columns.map((id) => sum(team, id) - sum(timed, id));
  const [row] = (await board("skaters", "columns=off_xgf_pct&minToi=0", [site.traded])).rows;
  expect(timed.length).toBeLessThan(own.rows.length);
  expect(row.values.off_xgf_pct).toBeCloseTo(offFor / (offFor + offAgainst), 5);
});

test("a per-60 rate leaves out the games without shifts", async () => {
  const log = await site.read((view) => queryByGame(view, "skaters", { playerIds: [site.traded] }));
  const timed = log.rows.filter(({ values }) => values.toi !== null);
  const { rows, columns } = await board("skaters", "rate=per60", [site.traded]);
  expect(rows[0].values.ixg).toBeCloseTo((60 * sum(timed, "ixg")) / sum(timed, "toi"), 4);
  expect(rows[0].missingGames).toBe(log.rows.length - timed.length);
  expect(columns.map(({ label }) => label)).toContain("ixG/60");
});

test("a board with no shifts behind it shows individual totals", async () => {
  const { rows, columns, filters, hasShifts } = await board(
    "skaters",
    "type=playoffs&rate=per60&minToi=500&preset=on_ice&sort=cf",
  );
  expect([hasShifts, filters.rate, filters.sort]).toEqual([false, "totals", "points"]);
  expect(columns.some(({ needsShifts }) => needsShifts)).toBe(false);
  expect(rows[0].values.points).toBeGreaterThan(0);
  expect((await board("goalies", "type=playoffs&rate=per60")).rows[0].values.sa).toBeGreaterThan(10);
});

test("position, minimum ice time and paging narrow the rows", async () => {
  const [all, forwards, defence] = await Promise.all(
    ["", "position=F", "position=D"].map((query) => board("skaters", query)),
  );
  expect(forwards.total + defence.total).toBe(all.total);
  expect(new Set(defence.rows.map(({ position }) => position))).toEqual(new Set(["D"]));
  expect((await board("skaters", "minToi=150")).total).toBe(
    all.rows.filter(({ values }) => values.toi >= 150).length,
  );
  expect((await board("skaters", "sort=xgf_pct")).filters.minToi).toBeGreaterThan(0);
  expect((await board("skaters", "limit=7&page=2")).rows).toEqual(all.rows.slice(7, 14));
  expect((await board("skaters", "limit=7&page=999")).rows.at(-1)).toEqual(all.rows.at(-1));
});

test("filters that name nothing fall back, and dates without games give an empty board", async () => {
  const nonsense = "season=1950&team=%00'&sort=constructor&preset=x&columns=x,y";
  expect(await board("skaters", nonsense)).toEqual(await board("skaters"));
  expect(await board("skaters", "from=2050-01-01&preset=relative")).toMatchObject({
    rows: [],
    coverage: { games: 0 },
  });
});

test("a player's seasons, game log and box score agree with the board", async () => {
  const [onBoard] = (await board("skaters", "", [site.traded])).rows;
  await site.read(async (view) => {
    const filters = { playerIds: [site.traded] };
    const seasons = await queryBySeason(view, "skaters", filters);
    expect(seasons.rows.at(-1)).toMatchObject({ season: 2021, values: onBoard.values });
    expect((await queryTotals(view, "skaters", filters)).rows[0].values).toEqual(onBoard.values);
    const { rows } = await queryByGame(view, "skaters", filters);
    expect(sum(rows, "ixg")).toBeCloseTo(onBoard.values.ixg, 4);
    const timed = rows.find(({ missingGames }) => missingGames === 0);
    const box = await queryGameRows(view, "skaters", timed);
    expect(box.rows).toHaveLength(36);
    expect(box.rows).toContainEqual(timed);
  });
});
