import { formatNumber } from "#lib/format/format.ts";
import { runCli } from "#tests/support/cli.ts";
import { csvRows } from "#tests/support/csv.ts";
import { api } from "./support/api.ts";
import {
  choose,
  downloadedCsv,
  expectAccessible,
  expectNoSidewaysScroll,
  headline,
  names,
  openSection,
  PHONE,
  pickName,
  settled,
  sweeping,
  visit,
} from "./support/pages.ts";
import { expect, needsRealData, test } from "./support/test.ts";

const tile = (page, label) =>
  page
    .locator("main header dl > div")
    .filter({ has: page.getByText(label, { exact: true }) })
    .locator("dd")
    .first();

async function follow(page, link, address) {
  await link.click();
  await page.waitForURL(address);
  await settled(page);
}

test("one number is the same on the leaderboard, the player page, their CSVs, the API and the export", async ({
  page,
  request,
}) => {
  await visit(page, "/demo/skaters?season=2022-23&strength=5v5&sort=ixg");
  const shown = await page.locator("td[data-sorted]").first().textContent();
  const [leader] = await downloadedCsv(page, page, "link");
  expect(formatNumber(Number(leader.ixg), "decimal2")).toBe(shown);

  await follow(page, names(page).first(), /players/);
  await expect(tile(page, "Individual expected goals")).toHaveText(shown);
  const seasons = await downloadedCsv(page, page.locator("#seasons"));
  expect(seasons.find(({ season, games }) => season === "2022-23" && !games).ixg).toBe(leader.ixg);

  const [row] = await api(request, `players/${leader.player_id}?season=2022-23&strength=5v5`);
  expect(row.ixg).toBe(Number(leader.ixg));

  test.skip(!process.env.PUBLISHED_DATABASE_URL, "the export needs the site's database");
  const env = { DATABASE_URL: process.env.PUBLISHED_DATABASE_URL, SLOTLINE_HOME: process.env.PUBLISHED_HOME };
  const { stdout } = await runCli(
    "export skaters --league demo --season 2022-23 --strength 5v5".split(" "),
    env,
  );
  expect(Number(csvRows(stdout).find(({ player_id }) => player_id === leader.player_id).ixg)).toBe(row.ixg);
});

test("a fan finds out by clicking how two players' finishing compares", async ({ page, request }) => {
  const [first, second] = await api(request, "skaters?sort=gax&limit=2");
  await visit(page, "/demo/skaters?sort=gax");
  await follow(page, names(page).nth(1), /players/);
  await follow(page, page.getByRole("link", { name: "Compare with" }), /compare/);
  await pickName(page, "Add a player", first.name);

  const answer = page.getByRole("figure", { name: `${first.name} scored` });
  const row = page.getByRole("row", { name: /^Goals above expected/ }).getByRole("cell");
  await expect(answer).toBeVisible();
  await expect(
    page.getByRole("figure", { name: /probably the better finisher|too close to call/ }),
  ).toBeVisible();
  await visit(page, page.url());
  await expect(answer).toBeVisible();
  await expect(page).toHaveTitle(new RegExp(`^${second.name} v ${first.name}`));
  await expect(row).toHaveText([second, first].map(({ gax }) => formatNumber(gax, "signed2")));
});

test("a name that looks like a formula is text in a download", async ({ page, request }) => {
  const [{ name, player_id }] = await api(request, "skaters?limit=1");
  await page.route(/compare/, async (route) => {
    const response = await route.fetch();
    // The policy holds the hashes of the page's scripts, which the new name changes.
    const { "content-security-policy": _, ...headers } = response.headers();
    await route.fulfill({ response, headers, body: (await response.text()).replaceAll(name, "=1+1") });
  });
  await visit(page, `/demo/compare?players=${player_id}`);
  await expect(page.getByRole("button", { name: "Remove =1+1" })).toBeVisible();
  expect(Object.keys((await downloadedCsv(page, page.locator("#table")))[0])).toContain("'=1+1");
  expect((await downloadedCsv(page, page.locator("[data-figure=gax]")))[0].name).toBe("'=1+1");
});

test("a team's page leads to its goalie, and a goalie's to a game", async ({ page }) => {
  await visit(page, "/demo/teams");
  await follow(page, names(page).first(), /teams\/\w+/);
  await choose(page, "Season", "2021-22");
  await expect(page.getByRole("img", { name: /compared with the league, by place/ })).toHaveCount(2);
  await follow(
    page,
    page
      .getByRole("table", { name: /goalies/ })
      .getByRole("link")
      .first(),
    /players\/\d+\?season=2021-22/,
  );
  const saved = await downloadedCsv(page, page.getByRole("figure", { name: /goals more than expected/ }));
  const last = saved.findLast(({ series }) => series === "GSAx")["Goals saved above expected"];
  await expect(tile(page, "Goals saved above expected")).toHaveText(formatNumber(Number(last), "signed2"));
  await follow(page, page.locator("#log").getByRole("link").first(), /games\/\d+/);
  await expect(page.getByText(/^Shots were valued by model .+ \(fit \d+\)/)).toBeVisible();
});

test("an unknown id is a 404, and a nonsense filter is ignored", async ({ request }) => {
  for (const path of [
    "players/1",
    "players/99999999999",
    "players/x",
    "players/1/share.png",
    "teams/ZZZ",
    "teams/%00",
    "games/1",
    "games/-1",
    "games/1/share.png",
  ])
    expect((await request.get(`/demo/${path}`)).status(), path).toBe(404);
  for (const path of ["games?date=0000-00-00&team=%00&season=x", "compare?players=,x,1,99999999999&type=%27"])
    expect((await request.get(`/demo/${path}`)).status(), path).toBe(200);
});

test("the PWHL has its own leaderboard, players, games and calibration", async ({ page }) => {
  needsRealData();
  await visit(page, "/nhl");
  await follow(page, page.getByRole("link", { name: "PWHL", exact: true }), /\/pwhl$/);
  await openSection(page, "Players");
  const leader = await names(page).first().textContent();
  await follow(page, names(page).first(), /pwhl\/players/);
  await expect(headline(page)).toHaveText(leader);
  await expect(page.locator("[data-figure=percentiles]").getByRole("listitem").first()).toContainText(
    "Goals",
  );
  await expect(page.locator("#chances")).toContainText("These games have no shifts.");

  await follow(page, page.locator("#log").getByRole("link").first(), /pwhl\/games/);
  await expect(page.getByText(/On these shots .+ would win/).first()).toBeVisible();
  await expect(page.getByText("This game has no shifts, so there is no shift chart.")).toBeVisible();
  await openSection(page, "The model", "Calibration");
  await expect(page.getByRole("figure").first()).toContainText("PWHL play-by-play");
});

const ROUTES = {
  "a skater": async (request) => `players/${(await api(request, "skaters?limit=1"))[0].player_id}`,
  "a goalie": async (request) => `players/${(await api(request, "goalies?limit=1"))[0].player_id}`,
  "a team": async (request) => `teams/${(await api(request, "teams?limit=1"))[0].team}`,
  "a game": async (request) => `games/${(await api(request, "games?type=regular&limit=1"))[0].game_id}`,
  "a day's games": () => "games",
  "an empty comparison": () => "compare",
  "six players": async (request) =>
    `compare?players=${(await api(request, "skaters?limit=6")).map(({ player_id }) => player_id)}`,
};

for (const [name, pathOf] of Object.entries(ROUTES)) {
  test(
    `the page of ${name} is accessible in both themes, and fits a phone`,
    sweeping(name),
    async ({ page, request }) => {
      await visit(page, `/demo/${await pathOf(request)}`);
      await expectAccessible(page);
      await page.emulateMedia({ colorScheme: "dark" });
      await page.setViewportSize(PHONE);
      await expectAccessible(page);
      await expectNoSidewaysScroll(page);
    },
  );
}
