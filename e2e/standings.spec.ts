import { api } from "./support/api.ts";
import { choose, headline, names, openSection, visit } from "./support/pages.ts";
import { expect, needsRealData, test } from "./support/test.ts";

const section = (page, name) => page.locator("section").filter({ has: page.getByRole("heading", { name }) });

test("the standings open on the wild card, and go by league, season and day", async ({ page, request }) => {
  await visit(page, "/demo");
  await openSection(page, "Standings");
  await expect(page.getByRole("columnheader", { name: "Wild card" })).toHaveCount(2);
  await expect(page.getByRole("img", { name: "in a playoff place" })).toHaveCount(8);
  await expect(page.getByText("A win is worth 2 points")).toBeVisible();

  const expectTable = async (query) =>
    expect(names(page)).toHaveText((await api(request, `standings?${query}`)).map(({ name }) => name));
  await page.getByRole("button", { name: "League", exact: true }).click();
  await expectTable("");
  await choose(page, "Season", "2021-22");
  await expect(headline(page)).toContainText("finished first");
  await expectTable("season=2021-22");
  await page.getByLabel("As it stood on").fill("2022-12-01");
  await expect(page.getByLabel("Season")).toHaveValue("2022-23");
  await expectTable("to=2022-12-01");
});

test("the front page leads with the next games and the race, and shows any past day", async ({
  page,
  request,
}) => {
  await visit(page, "/demo");
  const card = section(page, "Next games").locator("li > a").first();
  const id = Number((await card.getAttribute("href")).split("/").at(-1));
  const forecast = (await api(request, "forecasts?limit=500")).find(({ game_id }) => game_id === id);
  expect(forecast.home_won).toBeNull();
  await expect(card.locator("p").last()).toContainText(`${Math.round(100 * forecast.home_win)}%`);
  await expect(section(page, "The playoff race").getByRole("rowheader")).toHaveCount(12);

  await expect(
    section(page, "Regular-season leaders").getByRole("heading", { level: 3 }).first(),
  ).toContainText("Most valuable");

  await page.getByLabel("This page as it stood on").fill("2022-08-15");
  await expect(headline(page)).toContainText("are the 2021-22 champions");
  await expect(section(page, "How it ended").getByRole("listitem")).toHaveCount(3);
});

test("the games go on into those still to play", async ({ page }) => {
  await visit(page, "/demo/games");
  await page.getByRole("link", { name: "Next day" }).click();
  await expect(page.locator("main li > a[href*='/games/']").first()).toContainText(/ET.*\d+%.*\d+%/);
  await visit(page, "/demo/games?team=ALD");
  await expect(section(page, "Still to play").getByRole("link")).toHaveCount(3);
});

test("the NHL's front page knows who won in 2019-20, which had no usual playoffs", async ({ page }) => {
  needsRealData();
  await visit(page, "/nhl?to=2020-10-15");
  await expect(headline(page)).toHaveText("Tampa Bay Lightning are the 2019-20 champions");
});
