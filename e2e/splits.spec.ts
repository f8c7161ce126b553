import { api } from "./support/api.ts";
import {
  changeView,
  choose,
  downloadedCsv,
  field,
  headline,
  names,
  settled,
  visit,
} from "./support/pages.ts";
import { expect, test } from "./support/test.ts";

const type = (page, label, value) =>
  changeView(page, async () => {
    await field(page, label).fill(value);
    await field(page, label).blur();
  });

test("a board's splits are named, downloaded, and carried to a player's page", async ({ page }) => {
  await visit(page, "/demo/skaters");
  await expect(field(page, "Period")).toBeHidden();
  await page.getByText("More filters").click();
  await choose(page, "Period", "Third period");
  await choose(page, "Score", "Trailing");
  await type(page, "Last N games", "10");
  const words = "third period, when trailing, last 10 games";
  await expect(page.locator("[aria-live]").getByText(words)).toBeVisible();
  await expect(page.getByText("More filters (3 in use)")).toBeVisible();

  const [leader] = await downloadedCsv(page, page, "link");
  await expect(page.locator("td[data-sorted]").first()).toHaveText(leader.points);
  await names(page).first().click();
  await expect(headline(page)).toHaveText(leader.name);
  await settled(page);
  await expect(page.locator("#log")).toContainText(words);
  await expect(page.locator("#log tbody tr")).toHaveCount(Number(leader.gp));

  await page.getByRole("link", { name: "Reset" }).click();
  await expect(page.locator("#log")).not.toContainText(words);
});

test("a team's record is blank within a period, and says why", async ({ page, request }) => {
  const [{ team }] = await api(request, "teams?limit=1");
  await visit(page, `/demo/teams/${team}?period=1`);
  await expect(page.getByText("Whole games only")).toBeVisible();
  await expect(page.getByText("cannot be split by period or score").first()).toBeVisible();
});

test("talent can be read as it stood on a past day", async ({ page }) => {
  await visit(page, "/demo/talent");
  await type(page, "To", "2022-11-20");
  await expect(field(page, "Season")).toHaveValue("2022-23");
  await expect(page.getByRole("heading", { name: /^The best of 2022-23, to .*2022$/ })).toBeVisible();
});
