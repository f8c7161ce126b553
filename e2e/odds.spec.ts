import { api } from "./support/api.ts";
import { choose, headline, names, openSection, visit } from "./support/pages.ts";
import { expect, test } from "./support/test.ts";

test("the playoff odds are the API's, and go back to any day", async ({ page, request }) => {
  await visit(page, "/demo");
  await openSection(page, "Standings", "Playoff odds");
  await expect(page.getByRole("rowheader")).toHaveCount(12);
  await expect(headline(page)).toContainText("title favourites");

  await page.getByLabel("As it stood on").fill("2022-12-01");
  await expect(page.getByLabel("Season", { exact: true })).toHaveValue("2022-23");
  const data = await api(request, "odds?from=2022-12-01&to=2022-12-01");
  const percent = Math.round(100 * Math.max(...data.map(({ title }) => title)));
  await expect(headline(page)).toContainText(`at ${percent}%`);

  await page.getByRole("button", { name: "Latest" }).click();
  await expect(headline(page)).toContainText("won the title");
  await page.goBack();
  await expect(headline(page)).toContainText(`at ${percent}%`);

  await names(page).first().click();
  await expect(page.getByRole("heading", { name: "The season's odds" })).toBeVisible();
});

test("the bracket is projected in mid-season, and has every score once it is over", async ({ page }) => {
  await visit(page, "/demo/playoffs");
  await expect(page.getByText("Projected: the odds if they meet")).toHaveCount(7);
  await choose(page, "Season", "2021-22");
  await expect(page.getByText(/won the series 4–\d\s+They began at/)).toHaveCount(7);
});

test("who will cool off goes back to the middle of a finished season, and shows what followed", async ({
  page,
}) => {
  await visit(page, "/demo/cool-off");
  await expect(headline(page)).toContainText("have the furthest to fall");
  await expect(page.getByRole("columnheader", { name: "What followed" })).toHaveCount(0);
  await choose(page, "Season", "2021-22");
  await expect(page.getByRole("button", { name: "Halfway" })).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByRole("columnheader", { name: "What followed" })).toHaveCount(2);
  await expect(headline(page)).toContainText("had the furthest to fall");
  await expect(page.getByText("the forecast missed by")).toHaveCount(2);
});

test("a day among the first games loaded owns up to them, and its forecasts are not scored", async ({
  page,
}) => {
  for (const path of ["", "/rankings", "/odds", "/cool-off"]) {
    await visit(page, `/demo${path}?to=2020-11-15`);
    await expect(page.getByText("are the first loaded")).toBeVisible();
  }
  await expect(page.getByText("the forecast missed by")).toHaveCount(0);
});
