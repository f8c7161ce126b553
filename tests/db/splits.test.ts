import { group, sum } from "d3-array";
import fc from "fast-check";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import PlayerPage from "#app/[league]/players/[id]/page.tsx";
import SkatersPage from "#app/[league]/skaters/page.tsx";
import TeamPage from "#app/[league]/teams/[abbrev]/page.tsx";
import { DEFAULT_FILTERS } from "#lib/boards/filters.ts";
import { queryByGame, queryCareer, queryTotals } from "#lib/db/boards/splits.ts";
import { queryRookies } from "#lib/db/totals/rookies.ts";
import { resolveScope } from "#lib/db/totals/scope.ts";
import { querySums } from "#lib/db/totals/sums.ts";
import { seasonAge } from "#lib/hockey/age.ts";
import { PERIODS, SCORE_STATES } from "#lib/hockey/game-state.ts";
import { STRENGTHS } from "#lib/hockey/strength.ts";
import { SUBJECTS } from "#lib/totals/subject.ts";
import { isOfWholeGame, STORED_SUMS } from "#lib/totals/sums.ts";
import { VARIANTS } from "#lib/xg/variants.ts";
import { apiAt } from "#tests/support/api.ts";
import { runCli } from "#tests/support/cli.ts";
import { csvRows } from "#tests/support/csv.ts";
import { runRatings } from "#tests/support/datasets.ts";
import { textOf } from "#tests/support/pages.ts";
import { publishSmallLeague } from "#tests/support/small-league.ts";

let site;
let abbrevs;
beforeAll(async () => {
  site = await publishSmallLeague();
  await runRatings(site.context);
  abbrevs = [...new Set(regular(2021).flatMap(({ home, away }) => [home.abbrev, away.abbrev]))];
  vi.stubEnv("DATABASE_URL", site.url);
});
afterAll(() => site.drop());

const regular = (season) => site.games.filter((game) => game.season === season && game.type === "regular");
const totals = (subject, filters) => site.read((view) => queryTotals(view, subject, filters));
const { get, csv } = apiAt("/demo", { cast: true });

test("under any other filters, each split's parts add up to the whole, in every sum for everyone", async () => {
  const WEIGHTED = {
    skaters: ["ixg", "xgf", "xga", "off_xgf", "off_xga", "off_cf", "off_seconds"],
    goalies: ["xga", "gsax_on_goal"],
    teams: ["xgf", "xga"],
  };
  const PARTS = {
    period: PERIODS.map((period) => ({ period })),
    score: ["tied", "leading", "trailing"].map((score) => ({ score })),
    opponent: abbrevs.map((opponent) => ({ opponent })),
    venue: ["home", "away"].map((venue) => ({ venue })),
    maxAge: [{ maxAge: 24 }, { minAge: 25, maxAge: 28 }, { minAge: 29 }],
  };
  const maybe = (values) => fc.option(fc.constantFrom(...values), { nil: undefined, freq: 2 });
  const others = fc.record({
    season: fc.constantFrom(2020, 2021, "all"),
    type: fc.constantFrom("regular", "all"),
    to: maybe(site.games.slice(30).map(({ date }) => date)),
    strength: fc.constantFrom("all", ...STRENGTHS),
    variant: maybe(VARIANTS),
    flurry: fc.boolean(),
    scoreVenue: fc.boolean(),
    period: maybe(PERIODS),
    score: maybe(SCORE_STATES),
    opponent: maybe(abbrevs),
    last: maybe([1, 5]),
  });
  let compared = 0;

  async function addsUp(subject, split, chosen) {
    fc.pre(subject !== "teams" || split !== "maxAge");
    const isWithinGames = split === "period" || split === "score";
    // A game is played in all its periods; and someone's last games against each opponent are not their last games.
    const whole = {
      ...DEFAULT_FILTERS,
      ...chosen,
      [split]: undefined,
      last: isWithinGames ? chosen.last : undefined,
    };
    const sums = [...STORED_SUMS[subject].counts, ...WEIGHTED[subject]].filter(
      (name) => !isWithinGames || (name !== "games" && !isOfWholeGame(name)),
    );
    const [all, ...parts] = await site.read((view) =>
      Promise.all(
        [{}, ...PARTS[split]].map(async (part) => {
          const scope = await resolveScope(view, { ...whole, ...part });
          return querySums(view, { subject, scope, grain: "total", sums, options: whole });
        }),
      ),
    );
    const [wanted, found] = [all, parts.flat()].map((rows) => group(rows, ({ id }) => id));
    expect([...found.keys()].sort()).toEqual([...wanted.keys()].sort());
    const gapIn = (id, name) =>
      sum(wanted.get(id), (row) => row[name]) - sum(found.get(id), (row) => row[name]);
    expect(
      [...wanted.keys()].flatMap((id) => sums.filter((name) => !(Math.abs(gapIn(id, name)) < 1e-6))),
    ).toEqual([]);
    compared += wanted.size;
  }
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...SUBJECTS), fc.constantFrom(...Object.keys(PARTS)), others, addsUp),
    {
      seed: 15,
      numRuns: 60,
    },
  );
  expect(compared).toBeGreaterThan(1000);
});

test("a team's shots under any opponent, period and score are those of the play-by-play, on boards and in downloads", async () => {
  const HOLDS = {
    tied: (lead) => lead === 0,
    leading: (lead) => lead > 0,
    trailing: (lead) => lead < 0,
    within1: (lead) => Math.abs(lead) <= 1,
  };
  const played = regular(2021).flatMap((game) => {
    const goals = { home: 0, away: 0 };
    return game.events.flatMap(({ type, side, period }) => {
      if (!["shot", "miss", "goal"].includes(type)) return [];
      const other = side === "home" ? "away" : "home";
      const shot = {
        team: game[side].abbrev,
        opponent: game[other].abbrev,
        period,
        lead: goals[side] - goals[other],
      };
      goals[side] += Number(type === "goal");
      return shot;
    });
  });
  for (const [index, score] of SCORE_STATES.entries()) {
    const [opponent, period] = [abbrevs[index], 2 + (index % 2)];
    const wanted = played.filter(
      (shot) => shot.opponent === opponent && shot.period === period && HOLDS[score](shot.lead),
    );
    const query = `season=2021-22&type=regular&opponent=${opponent}&period=${period}&score=${score}`;
    expect(wanted.length).toBeGreaterThan(0);
    for (const { team, ff } of await csv(`/teams?${query}&columns=ff`))
      expect(ff).toBe(wanted.filter((shot) => shot.team === team).length);
    expect(sum(await csv(`/skaters?${query}&columns=iff`), ({ iff }) => iff)).toBe(wanted.length);
    expect(sum(await csv(`/team-games?${query}`), ({ ff }) => ff)).toBe(wanted.length);
    expect(await csv(`/shots?${query}`)).toHaveLength(wanted.length);
  }
});

test.each([
  ["skaters", "skater", "shots"],
  ["goalies", "goalie", "sa"],
  ["teams", "team", "sf"],
])(
  "the last games of %s are the end of each one's own log, through trades and changes of name",
  async (subject, noun, column) => {
    const filters = { season: "all", type: "all", venue: "home", columns: [column] };
    const last = 10;
    const log = await site.read((view) => queryByGame(view, subject, filters));
    const logs = group(log.rows, ({ key }) => key.split(" ")[0]);
    const { rows } = await totals(subject, { ...filters, last });
    expect(rows).toHaveLength(logs.size);
    for (const { key, games, values } of rows) {
      const own = logs.get(key).slice(-last);
      expect([games, values[column]]).toEqual([own.length, sum(own, (row) => row.values[column])]);
    }
    const lines = await csv(`/${noun}-games?season=all&type=all&venue=home&last=${last}`);
    expect(sum(lines, (line) => line[column])).toBe(sum(rows, ({ values }) => values[column]));
  },
);

test("age and being a rookie choose each player's seasons", async () => {
  const gamesOf = (counts) =>
    site.games
      .filter(({ type }) => type === "regular")
      .flatMap(({ season, roster }) => roster.filter((spot) => spot.position !== "G" && counts(spot, season)))
      .length;
  const rookies = await site.read((view) => queryRookies(view, 2021));
  // The second form is summed from sheets, and the first from the season tables.
  for (const how of [{}, { last: 100 }]) {
    const aged = await totals("skaters", { season: "all", minAge: 24, maxAge: 24, ...how });
    expect(sum(aged.rows, ({ games }) => games)).toBe(
      gamesOf(({ birthDate }, season) => seasonAge(birthDate, season) === 24),
    );
    const newcomers = await totals("skaters", { season: "all", rookies: true, ...how });
    expect(sum(newcomers.rows, ({ games }) => games)).toBe(
      gamesOf(({ playerId }, season) => season === 2021 && rookies.has(playerId)),
    );
    expect(newcomers.notes).toEqual(["Nobody counts as a rookie in 2020-21, because 2019-20 is not loaded."]);
    expect(Math.min(aged.rows.length, newcomers.rows.length)).toBeGreaterThan(0);
  }
});

test("what a split cannot give is blank, with the reason", async () => {
  const teams = await totals("teams", { period: "3", columns: ["gp", "wins", "points_pct", "gf"] });
  expect(teams.rows[0].values).toEqual({ gp: 12, wins: null, points_pct: null, gf: expect.any(Number) });
  expect(teams.blanks).toEqual([
    { columns: ["wins", "points_pct"], reason: expect.stringContaining("period or score") },
  ]);
  const isRated = async (filters) => {
    const { rows, blanks } = await totals("skaters", { ...filters, columns: ["net_rating", "war"] });
    const rated = rows.some(({ values }) => values.net_rating !== null || values.war !== null);
    expect(blanks).toHaveLength(rated ? 0 : 1);
    return rated;
  };
  for (const filters of [
    { last: 5 },
    { opponent: abbrevs[0] },
    { score: "tied" },
    { season: "all", maxAge: 25 },
  ])
    expect(await isRated(filters)).toBe(false);
  expect(await isRated({ maxAge: 25 })).toBe(true);
});

test.each([
  ["/skaters?opponent=XXX", "opponent must be one of"],
  ["/skaters?period=4", "period must be one of 1, 2, 3, ot"],
  ["/skaters?last=0", "last must be a whole number from 1 to 200"],
  ["/skaters?minAge=30&maxAge=20", "maxAge must not be below"],
  ["/skaters?season=2020-21&rookies=true", "2019-20 is not loaded"],
  ["/teams?rookies=true", "rookies applies only to players"],
  ["/team-games?maxAge=25", "maxAge applies only to players"],
  ["/events?period=3", "period does not apply here"],
])("the API refuses %s", async (address, message) => {
  const reply = await get(address);
  expect([reply.status, await reply.text()]).toEqual([400, expect.stringContaining(message)]);
});

test("the export takes every split, and agrees with the API", async () => {
  const options = `--opponent ${abbrevs[0]} --last 2 --period 2 --score within1 --min-age 18 --max-age 25 --rookies`;
  const { stdout } = await runCli(`export skaters --league demo ${options}`.split(" "), site.env);
  const query = `opponent=${abbrevs[0]}&last=2&period=2&score=within1&minAge=18&maxAge=25&rookies=true`;
  const brief = (rows) => rows.map(({ player_id, toi, xgf }) => [player_id, toi, xgf]).sort();
  const wanted = brief(await csv(`/skaters?${query}&columns=toi,xgf&minToi=0`));
  expect(wanted.length).toBeGreaterThan(0);
  expect(brief(csvRows(stdout, { cast: true }))).toEqual(wanted);
});

test("WAR over several seasons is the sum of each one's", async () => {
  const warIn = async (season) =>
    sum((await totals("skaters", { season, columns: ["war"] })).rows, ({ values }) => values.war);
  expect(await warIn("all")).toBeCloseTo((await warIn(2020)) + (await warIn(2021)), 3);
  expect(await warIn(2020)).not.toBe(0);
});

test("a traded player has a row for each team, which add up to the season's", async () => {
  const filters = { playerIds: [site.traded], type: "regular", columns: ["shots"] };
  const { rows, byTeam } = await site.read((view) => queryCareer(view, "skaters", filters));
  const season = rows.find((row) => row.season === 2021);
  expect(byTeam.map(({ teams }) => teams)).toEqual(season.teams.map((team) => [team]));
  expect([byTeam.length, sum(byTeam, ({ values }) => values.shots)]).toEqual([2, season.values.shots]);
});

test("pages name every split, and stand up under all of them and under nonsense", async () => {
  const { home, away, roster } = regular(2021)[0];
  const goalie = roster.find(({ position }) => position === "G").playerId;
  const pages = [
    [SkatersPage, {}],
    [PlayerPage, { id: String(site.traded) }],
    [PlayerPage, { id: String(goalie) }],
    [TeamPage, { abbrev: home.abbrev }],
  ];
  for (const [Page, params] of pages) {
    const text = await textOf(
      Page,
      params,
      `period=3&score=trailing&last=4&opponent=${away.abbrev}&venue=home`,
    );
    expect(text).toMatch(/third period, when trailing, home games, against [\w ]+, last 4 games/);
    const nonsense = await textOf(Page, params, "period=9&opponent=XXX&last=-1");
    for (const asked of ["period=9", "opponent=XXX", "last=-1"])
      expect(nonsense).toContain(`“${asked}” was ignored`);
    for (const query of [
      "period=ot&score=leading",
      "to=1999-01-01",
      "from=2030-01-01&last=3",
      "minAge=60",
      `opponent=${home.abbrev}`,
      "season=2020-21&rookies=true",
    ])
      expect
        .soft(
          (text + (await textOf(Page, params, query))).match(/.{0,60}(NaN|undefined|Infinity).{0,60}/g),
          query,
        )
        .toBeNull();
  }
});
