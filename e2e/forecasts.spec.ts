import { choose, headline, openSection, settled, visit } from "./support/pages.ts";
import { expect, test } from "./support/test.ts";

test("the power rankings lead to the best team's strength through the season", async ({ page }) => {
  await visit(page, "/demo");
  await openSection(page, "Teams", "Power rankings");
  await choose(page, "Season", "2022-23");
  const best = page.getByRole("table").getByRole("link").first();
  const name = await best.textContent();
  await expect(headline(page)).toHaveText(`${name} were the team to beat`);
  await best.click();
  await page.waitForURL(/teams\//);
  await settled(page);
  await expect(
    page.getByRole("figure", { name: /would beat an average team \d+% of the time/ }),
  ).toBeVisible();
});

test("the rankings of a day before the season say so", async ({ page }) => {
  await visit(page, "/demo/rankings?season=2022-23&to=2001-01-01");
  await expect(page.getByText("It is before 2022-23 began")).toBeVisible();
});

test("the record sets the odds beside Elo, and says what the settings saw", async ({ page }) => {
  await visit(page, "/demo/validation/forecasts");
  await expect(page.getByRole("columnheader", { name: /Elo/ })).toBeVisible();
  await expect(
    page.locator("#seasons").getByText(/The settings were chosen on the Demo regular seasons of/),
  ).toBeVisible();
  await expect(page.getByText("No other odds to compare")).toBeVisible();
});
