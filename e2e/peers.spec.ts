import {
  choose,
  downloaded,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  visit,
} from "./support/pages.ts";
import { expect, needsRealData, test } from "./support/test.ts";

test("with no peer's file, the pages say what they need and how to load it", async ({ page }) => {
  await visit(page, "/demo/validation/peers");
  await expect(page.getByText("No shot file to compare")).toBeVisible();
  await expect(page.getByText(/npx slotline import .* --league demo .* --strength 5v5/)).toBeVisible();
  await expectAccessible(page);
  await visit(page, "/demo/validation/leaks");
  await expect(page.locator("#power-play").getByText("No shot file to compare")).toBeVisible();
});

test.describe("beside real peers", () => {
  needsRealData();

  test("an analyst reads 5v5 first, finds where we lose, and follows it to the evidence", async ({
    page,
  }) => {
    await visit(page, "/nhl/validation/peers");
    const shots = page.locator("#shots");
    await expect(
      shots.getByText(/^On [\d,]+ shots at 5v5 in 2023-24.*better than ours at 5v4/),
    ).toBeVisible();
    for (const state of ["5v3", "4v3", "6v4"])
      await expect(shots.getByRole("figure", { name: /^We lead at/ })).toContainText(state);
    const moneyPuck = shots.getByRole("row", { name: /MoneyPuck/ });
    await expect(moneyPuck).toContainText("0.754");
    await choose(page, "Strength", "5v4");
    await expect(moneyPuck).toContainText(/0\.8[78]\d\d/);
    await shots.getByRole("link", { name: "See the evidence" }).click();
    await expect(
      page.locator("#power-play").getByText(/an observation about one copy of one file/),
    ).toBeVisible({ timeout: 30_000 });
  });

  test("another table can be chosen, and its chart credits the source when saved", async ({ page }) => {
    await visit(page, "/nhl/validation/peers?skaters=nonsense");
    await expect(page.getByRole("status")).toContainText("“skaters=nonsense” was ignored");
    const skaters = page.locator("#skaters");
    await expect(
      skaters.getByText(
        /200 minutes or more, our rates correlate with those of Natural Stat Trick at 0\.9[5-9]/,
      ),
    ).toBeVisible();
    await choose(page, "Table of skaters", "MoneyPuck.com, skaters on the ice, 2022-23, 5 on 5");
    const { bytes } = await downloaded(page, skaters.getByRole("button", { name: "SVG" }));
    expect(bytes.toString()).toContain("Source: MoneyPuck.com");
    await expect(page.locator("#matching").getByText("Games played differ from ours").first()).toBeVisible();
  });

  test("it fits a phone and is accessible", async ({ page }) => {
    await page.setViewportSize(PHONE);
    await visit(page, "/nhl/validation/peers");
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
});
