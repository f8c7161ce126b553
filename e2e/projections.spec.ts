import { choose, headline, openSection, settled, visit } from "./support/pages.ts";
import { expect, test } from "./support/test.ts";

const firstRow = (page) => page.locator("tbody tr").first();

test("projections open on the rest of a season under way, and agree with the API", async ({
  page,
  request,
}) => {
  await visit(page, "/demo");
  await openSection(page, "Players", "Projections");
  const { data, season } = await (
    await request.get("/api/v1/demo/projections?horizon=rest&limit=500")
  ).json();
  const [best] = data.toSorted((a, b) => b.points - a.points);
  await expect(headline(page)).toContainText(
    `${best.name} is projected to lead skaters in the rest of ${season}`,
  );
  await expect(firstRow(page)).toContainText(best.name);
  await expect(page.getByRole("columnheader", { name: /So far|so far/ })).toBeVisible();

  await choose(page, "Games", "Whole season, as foreseen");
  await expect(headline(page)).toContainText(`was projected to lead skaters in ${season}`);
  await page.getByRole("button", { name: "Goalies" }).click();
  await expect(headline(page)).toContainText("wins above replacement");
  await settled(page);
  await page.goBack();
  await expect(headline(page)).toContainText("lead skaters");
});

test("a season that is not projected is refused in words", async ({ page }) => {
  await visit(page, "/demo/projections?season=1999-00");
  await expect(page.getByRole("status").filter({ hasText: "was ignored" })).toContainText("must be one of");
  await expect(firstRow(page)).toBeVisible();
});

test("the validation page tests both horizons against Marcel", async ({ page }) => {
  await visit(page, "/demo/validation/projections");
  await expect(page.getByText(/points a game missed by [\d.]+% (less|more) than Marcel/)).toBeVisible();
  await expect(page.getByRole("heading", { name: "Our worst misses" })).toBeVisible();
  await page.getByRole("button", { name: "Second half of a season" }).click();
  await expect(page.getByText("Everyone who played in the first half is counted.")).toBeVisible();
});
