import { formatNumber } from "#lib/format/format.ts";
import { api } from "./support/api.ts";
import { changeView, choose, headline, openSection, pickName, visit } from "./support/pages.ts";
import { expect, test } from "./support/test.ts";

const cells = (page, name) =>
  page
    .getByRole("row")
    .filter({ has: page.getByRole("rowheader", { name, exact: true }) })
    .getByRole("cell");

const add = (page, label, name) => changeView(page, () => pickName(page, label, name));

test("a player added twice is compared across seasons, each of which can be changed", async ({
  page,
  request,
}) => {
  const [{ player_id, name }] = await api(request, "skaters?season=all&sort=gp&limit=1");
  const goalsIn = async (season) =>
    String(
      (await api(request, `skaters?season=${season}&limit=500`)).find((row) => row.player_id === player_id)
        .goals,
    );
  await visit(page, `/demo/compare?players=${player_id}&season=2023-24`);
  await add(page, "Add a player", name);
  await expect(headline(page)).toHaveText(`${name}, 2023-24 v 2022-23`);

  await choose(page, `Season of ${name} (2022-23)`, "2021-22");
  await expect(page).toHaveURL(new RegExp(`players=${player_id},${player_id}.2021-22`));
  await expect(cells(page, "Goals")).toHaveText([await goalsIn("2023-24"), await goalsIn("2021-22")]);

  const image = await request.get(await page.getByRole("link", { name: "Share image" }).getAttribute("href"));
  expect(image.headers()["content-type"]).toBe("image/png");
  await page.getByRole("button", { name: `Remove ${name} (2023-24)` }).click();
  await expect(cells(page, "Goals")).toHaveText([await goalsIn("2021-22")]);
});

test("players are compared by WAR first, and by finishing where games have no WAR", async ({
  page,
  request,
}) => {
  const [best, next] = await api(request, "skaters?season=2022-23&sort=war&columns=war&limit=2");
  await visit(page, `/demo/compare?players=${next.player_id},${best.player_id}&season=2022-23`);
  const header = page.locator("main header");
  await expect(header).toContainText(
    `${best.name} was worth ${formatNumber(best.war, "decimal1")} more wins`,
  );
  await expect(page.getByRole("figure", { name: /^They differ most in/ })).toBeVisible();
  await choose(page, "Strength", "Power play");
  await expect(header).toContainText("goals than expected");
});

test("teams are compared from the menu, with the leaderboard's figures", async ({ page, request }) => {
  const [best, next] = await api(request, "teams?season=2022-23&sort=xgf_pct&limit=2");
  await visit(page, "/demo");
  await openSection(page, "Teams", "Compare");
  await add(page, "Add a team", next.name);
  await add(page, "Add a team", best.name);
  await choose(page, "Season", "2022-23");
  await expect(page).toHaveTitle(new RegExp(`^${next.name} v ${best.name}`));
  await expect(page.locator("main header")).toContainText(
    `${best.name} had ${formatNumber(best.xgf_pct, "percent1")} of the chances`,
  );
  await expect(cells(page, "Goals for")).toHaveText([next, best].map(({ gf }) => String(gf)));
});
