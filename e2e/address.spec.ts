import { formatDate } from "#lib/format/format.ts";
import { isQuickRun } from "#tests/support/quick-run.ts";
import { beforeAnyReply, expectSameAsFreshLoad } from "./support/address.ts";
import { api } from "./support/api.ts";
import { choose, field, names, pickName, settled, visit } from "./support/pages.ts";
import { expect, needsRealData, test } from "./support/test.ts";

const caption = (page) => page.locator("[aria-live] h2 + p");
const notice = (page) => page.getByRole("status").getByRole("note");
const chips = (page) => page.locator("#shooters").getByRole("button", { name: /^Remove/ });
const inFullRunOnly = () => test.skip(isQuickRun, "left to the full run");

async function openFilters(page, path) {
  await visit(page, path);
  await page.getByText("More filters").click();
}

test("slow typing is one step back, and the box follows the table", async ({ page }) => {
  await openFilters(page, "/demo/skaters");
  const minutes = field(page, "Minimum minutes");
  await minutes.selectText();
  for (const typed of ["5", "50", "500"]) {
    await page.keyboard.type(typed.at(-1));
    await expect(caption(page)).toContainText(`at least ${typed} minutes`);
  }
  await page.goBack();
  await expect(page).toHaveURL("/demo/skaters");
  await expect(minutes).toHaveValue("0");
  await expect(caption(page)).not.toContainText("at least");
});

test("To alone keeps to its season, and Back empties the box", async ({ page }) => {
  await openFilters(page, "/demo/skaters");
  await field(page, "To").fill("2023-11-15");
  await expect(caption(page)).toHaveText(/^2023-24 regular season, to Nov 15, 2023/);
  await expect(page.getByRole("link", { name: "Download CSV" })).toHaveAttribute(
    "href",
    /season=2023-24&to=/,
  );
  await page.goBack();
  await expect(field(page, "To")).toHaveValue("");
});

test("two choices made before the page answers both hold, and Back follows the address", async ({ page }) => {
  await visit(page, "/demo/calibration");
  const verdict = page.getByRole("region", { name: "Verdict", exact: true });
  const before = await verdict.textContent();
  await beforeAnyReply(page, async () => {
    await field(page, "Strength").selectOption("pp");
    await field(page, "Season").selectOption("2022-23");
    await expect(field(page, "Strength")).toHaveValue("pp");
  });
  await expect(page).toHaveURL(/\?strength=pp&season=2022-23$/);
  await expect(verdict).not.toHaveText(before);
  await page.goBack();
  await expect(page).toHaveURL("/demo/calibration");
  await expect(verdict).toHaveText(before);
  await expect(field(page, "Strength")).toHaveValue("all");
});

test("sorting a table does not cancel a choice that is on its way", async ({ page }) => {
  inFullRunOnly();
  await visit(page, "/demo/talent");
  await beforeAnyReply(page, async () => {
    await field(page, "Season").selectOption("2022-23");
    await page.getByRole("button", { name: "Shots", exact: true }).first().click();
  });
  await expect(page).toHaveURL(/season=2022-23&shooter-sort=-shots/);
  await expectSameAsFreshLoad(page);
});

test.describe("on the talent page", () => {
  test("chips removed quickly stay removed, to the last, and the date stands", async ({ page }) => {
    await visit(page, "/demo/talent?season=2022-23");
    const labels = await chips(page).allTextContents();
    const remove = (count) =>
      beforeAnyReply(page, async () => {
        for (let i = 0; i < count; i++) await chips(page).first().click();
      });
    const lastEstimate = page.locator("#shooters figure p:has(> span)").last();
    const estimate = await lastEstimate.textContent();
    await remove(2);
    await expect(chips(page)).toHaveText(labels.slice(2));
    await expect(lastEstimate).toHaveText(estimate);
    await remove(4);
    await expect(page).toHaveURL(/shooters=$/);
    await expect(chips(page)).toHaveCount(0);
  });

  test("players added in turn all stay, through a change of season", async ({ page }) => {
    inFullRunOnly();
    await visit(page, "/demo/talent");
    const shown = (await chips(page).allTextContents()).join();
    const listed = await page.getByRole("table").first().getByRole("link").allTextContents();
    const added = listed.filter((name) => !shown.includes(name)).slice(0, 2);
    await beforeAnyReply(page, async () => {
      for (const name of added) await pickName(page, "Add a skater", name);
    });
    await expect(chips(page)).toContainText(added);
    const labels = await chips(page).allTextContents();
    await choose(page, "Season", "2022-23");
    await expect(chips(page)).toHaveText(labels);
  });
});

test("a date and a team both apply to the games", async ({ page, request }) => {
  const games = await api(request, "games?season=2022-23&type=regular&limit=60");
  const { date, home, game_id } = games.at(-1);
  await visit(page, "/demo/games");
  await field(page, "Date").fill(date);
  await expect(field(page, "Season")).toHaveValue("2022-23");
  await field(page, "Team").selectOption(home);
  await expect(page.getByText(`${home}'s game on ${formatDate(date)}`)).toBeVisible();
  await expect(field(page, "Date")).toHaveValue(date);
  const cards = page.locator("main li > a[href*='/games/']");
  await expect(cards.first()).toHaveAttribute("href", `/demo/games/${game_id}`);
  await expect(cards).toHaveCount(
    (await api(request, `games?season=2022-23&team=${home}&to=${date}`)).length,
  );
});

test("every page with a season says when the one asked for is not loaded", async ({ request }) => {
  const [{ player_id, team }] = await api(request, "skaters?limit=1");
  const paths = [
    "calibration",
    "skaters",
    "talent",
    "games",
    "lines",
    "together",
    "ratings",
    "awards",
    "compare",
    "validation/models",
  ];
  for (const path of [...paths, `players/${player_id}`, `teams/${team}`].slice(
    0,
    isQuickRun ? 2 : undefined,
  )) {
    const html = await (await request.get(`/demo/${path}?season=2011-12`)).text();
    expect(html, path).toContain("There are no games here for 2011-12, so this page shows");
  }
});

test("negative minutes and a seventh player each get a notice", async ({ page, request }) => {
  inFullRunOnly();
  await openFilters(page, "/demo/skaters");
  await expect(notice(page)).toHaveCount(0);
  await field(page, "Minimum minutes").fill("-5");
  await expect(notice(page)).toHaveText(/-5” was ignored. It must be a number of minutes, 0 or more/);

  const players = await api(request, "skaters?limit=7");
  await visit(page, `/demo/compare?players=${players.slice(0, 6).map(({ player_id }) => player_id)}`);
  await pickName(page, "Add a player", players[6].name);
  await expect(notice(page)).toContainText(`Only 6 players fit, which leaves out ${players[6].name}`);
  await expect(page.getByRole("button", { name: `Remove ${players[5].name}` })).toBeVisible();
});

test("a set of columns, a slice or a model that does not exist gets a notice", async ({ request }) => {
  inFullRunOnly();
  const [{ player_id }] = await api(request, "skaters?limit=1");
  for (const path of [
    "ratings?preset",
    `players/${player_id}?preset`,
    "calibration?slice",
    "methods/counting?model",
  ]) {
    const html = await (await request.get(`/demo/${path}=nothing`)).text();
    expect(html, path).toContain(`“${path.split("?")[1]}=nothing” was ignored`);
  }
});

test("Through stretches the latest season back, and then holds the range's end", async ({ page }) => {
  await openFilters(page, "/demo/teams");
  await page.getByLabel("Through").selectOption({ label: "Back to 2021-22" });
  await expect(caption(page)).toHaveText(/^2021-22 to 2023-24 regular season/);
  await page.getByLabel("Through").selectOption({ label: "2022-23" });
  await expect(caption(page)).toHaveText(/^2021-22 to 2022-23 regular season/);
});

test("a range of seasons names the one that it lacks", async ({ page, request }) => {
  needsRealData();
  inFullRunOnly();
  await visit(page, "/nhl/teams?season=2020-21&through=2022-23");
  await expect(caption(page)).toContainText("2020-21 to 2022-23 regular season (without 2021-22)");
  for (const path of ["compare?players=8478402", "skaters?season=all"]) {
    expect(await (await request.get(`/nhl/${path}`)).text(), path).toContain(
      "2018-19 to 2023-24 regular season (without 2021-22)",
    );
  }
});

test("a past season's talent table leads to that season, with talent as it stood then", async ({ page }) => {
  inFullRunOnly();
  await visit(page, "/demo/talent?season=2022-23");
  const row = page.getByRole("table").first().locator("tbody tr").first();
  await row.getByRole("link").click();
  await page.waitForURL(/players\/\d+\?season=2022-23$/);
  await settled(page);
  const figure = page.locator("#talent figcaption").last();
  await expect(figure).toContainText(/As it stood on \w+ \d+, 2023\./);
});

test("every link to a player or team from a past season keeps to it", async ({ page, request }) => {
  inFullRunOnly();
  const [{ game_id }] = await api(request, "games?season=2022-23&type=regular&limit=1");
  for (const path of [
    `games/${game_id}`,
    "ratings/shifts?season=2022-23",
    "skaters?season=2021-22&through=2022-23",
  ]) {
    await visit(page, `/demo/${path}`);
    const links = await page
      .locator("main :is(a[href*='/players/'], a[href*='/teams/'])")
      .evaluateAll((all) => all.map((link) => link.getAttribute("href")));
    expect(links.length).toBeGreaterThan(10);
    expect(
      links.filter((href) => !href.includes("=2022-23")),
      path,
    ).toEqual([]);
  }
  await names(page).first().click();
  await page.waitForURL(/players/);
  await expect(field(page, "Season")).toHaveValue("2022-23");
});
