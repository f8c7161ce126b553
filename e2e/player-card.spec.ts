import { formatNumber } from "#lib/format/format.ts";
import { api } from "./support/api.ts";
import { visit } from "./support/pages.ts";
import { expect, needsRealData, test } from "./support/test.ts";

const card = (page) => page.locator("[data-figure=card]");

test("a player's page opens on a card that agrees with the leaderboard, on a phone's first screen", async ({
  page,
  request,
}) => {
  const [best] = await api(request, "skaters?season=2022-23&position=F&sort=war&columns=war,gax&limit=1");
  await page.setViewportSize({ width: 390, height: 740 });
  await visit(page, `/demo/players/${best.player_id}?season=2022-23`);
  const headline = card(page).getByText(
    `${formatNumber(best.war, "decimal1")} wins more than a call-up, 1st of`,
  );
  await expect(headline).toBeInViewport();
  await expect(card(page).getByRole("listitem")).toHaveCount(7);
  await expect(card(page)).toContainText("Projected for 2023-24");
  await expect(page.locator("#talent")).toContainText(
    `${formatNumber(Math.abs(best.gax), "decimal1")} ${best.gax > 0 ? "more" : "fewer"} goals than an average shooter`,
  );
  await expect(page.locator("#isolated").getByRole("img", { name: /isolated effect/ })).toHaveCount(2);
  await expect(page.getByRole("table", { name: /^Comparable players/ })).toBeVisible();
});

test("on a past day the card says when it stands, and shows nothing learned later", async ({
  page,
  request,
}) => {
  const [best] = await api(request, "skaters?season=2022-23&limit=1");
  await visit(page, `/demo/players/${best.player_id}?season=2022-23&to=2023-01-15`);
  await expect(card(page)).toContainText("regular season to Dec 31, 2022");
  await expect(page.locator("main")).not.toContainText(/Projected for|closest earlier players/);
  await expect(page.locator("#isolated")).toHaveCount(0);

  await visit(page, `/demo/players/${best.player_id}?season=2022-23&period=3`);
  await expect(card(page)).toHaveCount(0);
});

test("a PWHL card says that its on-ice parts come from the box score", async ({ page, request }) => {
  needsRealData();
  const [best] = await api(request, "skaters?sort=war&limit=1", "pwhl");
  await visit(page, `/pwhl/players/${best.player_id}`);
  await expect(card(page)).toContainText("estimated from the box score");
});
