import { sum } from "d3-array";
import { eq } from "drizzle-orm";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { drawable, drawShareCard } from "#app/_shared/share-image.tsx";
import ComparePage from "#app/[league]/compare/page.tsx";
import GamePage from "#app/[league]/games/[id]/page.tsx";
import { GET as gameImage } from "#app/[league]/games/[id]/share.png/route.tsx";
import GamesPage from "#app/[league]/games/page.tsx";
import PlayerPage from "#app/[league]/players/[id]/page.tsx";
import { GET as playerImage } from "#app/[league]/players/[id]/share.png/route.tsx";
import TeamPage from "#app/[league]/teams/[abbrev]/page.tsx";
import { queryTotals } from "#lib/db/boards/splits.ts";
import { players } from "#lib/db/directory/schema.ts";
import { queryGameDetail } from "#lib/db/games/game-detail.ts";
import { queryGoalieMaps, querySkaterMaps, queryTeamMaps } from "#lib/db/shots/chance-maps.ts";
import { snapshots } from "#lib/db/snapshots/schema.ts";
import { STRENGTHS } from "#lib/hockey/strength.ts";
import { isContested, valueSteps } from "#lib/totals/game-shots.ts";
import { render } from "#tests/support/pages.ts";
import { publishSmallLeague } from "#tests/support/small-league.ts";

const HOSTILE = "<script>alert(1)</script> Иван 🏒";

let site;
let game;

beforeAll(async () => {
  site = await publishSmallLeague();
  vi.stubEnv("DATABASE_URL", site.url);
  await site.db.update(players).set({ name: HOSTILE, lastName: HOSTILE }).where(eq(players.id, site.traded));
  // Publishing has cached the names in this process, and only a new revision turns them over.
  await site.db.update(snapshots).set({ revision: 2 });
  game = site.games.find(
    ({ season, shiftSource, events }) =>
      season === 2021 &&
      shiftSource !== "none" &&
      events.some(({ type, playerId }) => type === "shot" && playerId === site.traded),
  );
}, 120_000);

afterAll(() => site.drop());

const image = (route, id) =>
  route(new Request("http://localhost/share.png"), {
    params: Promise.resolve({ league: "demo", id: String(id) }),
  });

describe.each(["5v5", "pp", "pk"])("heat maps at %s show the leaderboard's rates", (strength) => {
  const filters = { season: 2021, type: "regular", strength };
  const ratesOf = async (view, subject, more) =>
    (await queryTotals(view, subject, { ...filters, rate: "per60", columns: ["all"], ...more })).rows[0]
      .values;

  test("for a team", () =>
    site.read(async (view) => {
      const maps = await queryTeamMaps(view, "NEW", filters);
      const { xgf, xga } = await ratesOf(view, "teams", { team: "NEW" });
      expect([maps.for.per60, maps.against.per60]).toEqual([expect.closeTo(xgf, 3), expect.closeTo(xga, 3)]);
      const { rows } = await queryTotals(view, "teams", { ...filters, columns: ["toi", "xga"] });
      const average = (60 * sum(rows, ({ values }) => values.xga)) / sum(rows, ({ values }) => values.toi);
      expect(maps.against.leaguePer60).toBeCloseTo(average, 3);
    }));

  test("for a traded skater, on and off the ice, without the games that lack shifts", () =>
    site.read(async (view) => {
      const maps = await querySkaterMaps(view, site.traded, filters);
      const rates = await ratesOf(view, "skaters", { playerIds: [site.traded] });
      expect(maps.for.on.per60).toBeCloseTo(rates.xgf, 3);
      expect(maps.against.on.per60 - maps.against.off.per60).toBeCloseTo(rates.xga_per60_rel, 3);
    }));

  test("for a goalie", () =>
    site.read(async (view) => {
      const { playerId, side } = game.roster.find(({ playerId }) =>
        game.events.some(({ goalieId }) => goalieId === playerId),
      );
      const maps = await queryGoalieMaps(view, playerId, [game[side].id], filters);
      expect(maps.on.per60).toBeCloseTo((await ratesOf(view, "goalies", { playerIds: [playerId] })).xga, 3);
    }));
});

test("a game's shots add up to its card, and each shot's parts to its value", () =>
  site.read(async (view) => {
    for (const [variant, step] of [
      ["unadjusted", 2],
      ["shooter_adj", 3],
      ["fully_adj", 4],
    ]) {
      const { shots, summary } = await queryGameDetail(view, game.id, variant);
      expect(
        sum(
          shots.filter((shot) => shot.side === "home" && isContested(shot)),
          ({ xg }) => xg,
        ),
      ).toBeCloseTo(summary.home.xg, 9);
      for (const shot of shots.filter(({ kind }) => kind === "modelled"))
        expect(valueSteps(shot)[step].chance).toBeCloseTo(shot.xg, 4);
    }
  }));

test("a team is named as it was that season, under either abbreviation", async () => {
  const { before, after } = site.moved;
  const heading = async (abbrev, query) =>
    /<h1[^>]*>(.*?)</.exec(await render(TeamPage, { abbrev }, query))[1];
  expect(await heading("new")).toBe(`Newtown ${after.name}`);
  expect(await heading("NEW", { season: "2020-21" })).toBe(`${before.place} ${before.name}`);
  expect(await heading(before.abbrev)).toBe(`${before.place} ${before.name}`);
});

test("games without shifts say so", async () => {
  const playoff = site.games.find(({ type }) => type === "playoffs");
  const id = String(playoff.roster.find(({ position }) => position === "D").playerId);
  expect(await render(PlayerPage, { id }, { season: String(playoff.season), type: "playoffs" })).toContain(
    "These games have no shifts.",
  );
  expect(await render(GamePage, { id: String(playoff.id) })).toContain("This game has no shifts");
});

test("a day without games gives the nearest that had some", async () => {
  for (const date of ["1950-01-01", "2021-08-15", "2999-12-31"]) {
    const html = await render(GamesPage, {}, { date });
    expect(html).toContain("No games are loaded for");
    expect(html).toMatch(/href="\/demo\/games\/\d+"/);
  }
});

test("no strength, kind of game or nonsense breaks a page, or prints a number that is not one", async () => {
  const goalie = game.roster.find(({ position }) => position === "G").playerId;
  const nonsense = {
    season: "1e9",
    type: "x",
    strength: "'",
    variant: "__proto__",
    preset: "constructor",
    date: "2021-02-30",
    team: "%",
    rate: "0",
  };
  for (const query of [
    ...STRENGTHS.map((strength) => ({ strength, type: "all", rate: "per60" })),
    nonsense,
  ]) {
    for (const [Page, params, more] of [
      [PlayerPage, { id: String(site.traded) }],
      [PlayerPage, { id: String(goalie) }],
      [TeamPage, { abbrev: "NEW" }],
      [GamePage, { id: String(game.id) }],
      [GamesPage],
      [ComparePage, {}, { teams: "NEW,NEW,%,NEW.2020-21" }],
      [ComparePage, {}, { players: `${site.traded},${goalie},1,x,${site.formulaNamed}` }],
    ]) {
      expect(await render(Page, params, { ...query, ...more })).not.toMatch(
        /NaN|undefined|Infinity|\bnull\b/,
      );
    }
  }
}, 60_000);

test("Compare gives each its own season, and says what it could not honour", async () => {
  const text = async (query) => (await render(ComparePage, {}, query)).replace(/<[^>]*>/g, "");
  const { before, after } = site.moved;
  expect(await text({ teams: "NEW.2020-21,new.2021-22" })).toMatch(
    new RegExp(`${before.place} ${before.name}.*Newtown ${after.name}`),
  );
  expect(await text({ players: `${site.traded}.2011-12` })).toContain(
    "has no games here in 2011-12, so this page shows",
  );
  expect(await text({ players: `${site.traded}.soon` })).toContain("is not one such as 2023-24");
  expect(await text({ players: Array(6).fill(site.traded).join() })).toContain(
    "has no other season to compare",
  );
  expect(await text({ teams: "NEW,XYZ" })).toContain("names a team that is not in the games loaded");
});

test("a name with markup in it stays text on every page", async () => {
  for (const html of [
    await render(PlayerPage, { id: String(site.traded) }),
    await render(GamePage, { id: String(game.id) }),
    await render(TeamPage, {
      abbrev: game[game.roster.find(({ playerId }) => playerId === site.traded).side].abbrev,
    }),
    await render(ComparePage, {}, { players: `${site.traded},${site.formulaNamed}` }),
  ]) {
    expect(html).toContain("&lt;script&gt;alert(1)");
    expect(html).not.toContain("<script>alert");
  }
});

test("share images draw any name without asking the web for a font, and an unknown id is a 404", async () => {
  const outside = [];
  const { fetch } = globalThis;
  vi.stubGlobal("fetch", (address) =>
    String(address).startsWith("http") ? Promise.reject(outside.push(String(address))) : fetch(address),
  );
  const everyLetter = String.fromCodePoint(...Array.from({ length: 0x2300 }, (_, code) => code));
  const lede = [...new Set(drawable(everyLetter))].join(" ");
  for (const reply of [
    await image(playerImage, site.traded),
    await image(gameImage, game.id),
    await drawShareCard({ eyebrow: "", title: lede, lede }, "=1+1"),
  ]) {
    expect(Buffer.from(await reply.arrayBuffer()).toString("latin1", 1, 4)).toBe("PNG");
  }
  vi.unstubAllGlobals();
  expect(outside).toEqual([]);
  expect(drawable("<b>=1+1 Žák Ștefan 李")).toBe("<b>=1+1 Žák Stefan ?");
  expect([(await image(playerImage, 1)).status, (await image(gameImage, "x")).status]).toEqual([404, 404]);
}, 60_000);
