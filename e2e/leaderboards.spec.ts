import { apiCsv } from "./support/api.ts";
import { choose, downloadedCsv, headline, names, openSection, settled, visit } from "./support/pages.ts";
import { expect, needsRealData, test } from "./support/test.ts";

const heading = (page, name) => page.getByRole("columnheader", { name, exact: true });
const answer = (page) => page.locator("[aria-live] h2");

async function sortBy(page, name) {
  await heading(page, name).getByRole("button").click();
  await expect(heading(page, name)).toHaveAttribute("aria-sort");
  await settled(page);
}

async function sortedValues(page) {
  const cells = await page.locator("td[data-sorted]").allTextContents();
  return cells.map((text) => Number(text.replace("−", "-").replace(/[,%]/g, "")));
}

const apiLeader = async (request, query) => (await apiCsv(request, query, "nhl"))[0];

test("the front page leads to a sorted, filtered leaderboard, and its URL restores the view", async ({
  page,
}) => {
  await visit(page, "/demo");
  await openSection(page, "Players");
  await choose(page, "Strength", "5 on 5");
  await choose(page, "Position", "Defence");
  await sortBy(page, "ixG");

  const values = await sortedValues(page);
  expect(values).toHaveLength(50);
  expect(values).toEqual(values.toSorted((a, b) => b - a));
  await expect(page.getByRole("rowheader").filter({ hasNotText: /·\sD$/ })).toHaveCount(0);

  const order = await names(page).allTextContents();
  await visit(page, page.url());
  await expect(names(page)).toHaveText(order);
  await expect(page.getByLabel("Strength")).toHaveValue("5v5");
  await expect(heading(page, "ixG")).toHaveAttribute("aria-sort", "descending");

  await page.getByRole("link", { name: "Reset" }).click();
  await expect(page.getByLabel("Strength")).toHaveValue("all");
  await page.goBack();
  await expect(names(page)).toHaveText(order);
});

test("pages follow on from each other, and a filter returns to the first", async ({ page }) => {
  await visit(page, "/demo/skaters?sort=ixg");
  const lowest = (await sortedValues(page)).at(-1);
  await page.getByRole("button", { name: "Next", exact: true }).click();
  await expect(page.getByText(/^51–100 of/)).toBeVisible();
  expect((await sortedValues(page))[0]).toBeLessThanOrEqual(lowest);
  await choose(page, "Show", "Per 60 minutes");
  await expect(page.getByText(/^1–50 of/)).toBeVisible();
  await expect(heading(page, "ixG/60")).toBeVisible();
});

test("a chosen column joins the table and its download, which holds every row", async ({ page }) => {
  await visit(page, "/demo/skaters");
  await page.getByRole("button", { name: "Choose columns" }).click();
  await page.getByLabel("Hits", { exact: true }).check();
  await sortBy(page, "Hits");
  const rows = await downloadedCsv(page, page, "link");
  await expect(page.getByText(`1–50 of ${rows.length}`)).toBeVisible();
  expect(rows.slice(0, 50).map(({ hits }) => Number(hits))).toEqual(await sortedValues(page));
});

test("a heading's definition is reached by keyboard", async ({ page }) => {
  await visit(page, "/demo/goalies");
  const button = heading(page, "GAA").getByRole("button");
  await button.focus();
  await expect(button).toHaveAccessibleDescription(/60 minutes/);
  await expect(page.getByText("Goals-against average", { exact: true })).toBeVisible();
});

test("a board says when it holds games that the model was fitted on", async ({ page }) => {
  const note = page.getByRole("note").filter({ hasText: "already seen their results" });
  await visit(page, "/demo/teams");
  await expect(note).toHaveCount(0);
  await choose(page, "Season", "All seasons");
  await expect(note).toBeVisible();
});

test("filters that match nothing say so", async ({ page }) => {
  await visit(page, "/demo/skaters?minToi=999999");
  await expect(page.getByText("No skaters match these filters")).toBeVisible();
});

test("nonsense in the URL is never an error", async ({ request }) => {
  const filters =
    "season through from to type strength position team venue opponent last period score minAge maxAge rookies minToi rate variant preset columns sort order page limit split shooters goalies league";
  for (const value of [
    "",
    "%00",
    "-1",
    "9".repeat(30),
    "2024-02-30",
    "'%3B--",
    "__proto__",
    "%ff",
    "1&page=2",
  ]) {
    const query = filters.replace(/(\w+) ?/g, (_, name) => `${name}=${value}&`);
    for (const path of ["/demo/skaters", "/demo/goalies", "/demo/teams", "/demo/talent", "/glossary"]) {
      expect((await request.get(`${path}?${query}`)).status(), `${path} with ${value}`).toBe(200);
    }
  }
});

test.describe("on real games", () => {
  needsRealData();

  test("who led 2023-24 in 5v5 ixG", async ({ page, request }) => {
    await visit(page, "/");
    await page.getByRole("link", { name: "Most expected goals" }).click();
    await expect(page.getByLabel("Season")).toHaveValue("2023-24");
    await choose(page, "Strength", "5 on 5");
    const { name, ixg } = await apiLeader(request, "skaters?season=2023-24&strength=5v5&sort=ixg");
    expect(["Auston Matthews", "Zach Hyman"]).toContain(name);
    await expect(answer(page)).toHaveText(
      `${name} leads in individual expected goals, with ${Number(ixg).toFixed(2)}`,
    );
  });

  test("which goalie saved the most above expected since January 1", async ({ page, request }) => {
    await visit(page, "/");
    await openSection(page, "Players", "Goalies");
    await page.getByText("More filters").click();
    await page.getByLabel("From", { exact: true }).fill("2024-01-01");
    await expect(page.getByText("2023-24 regular season, from Jan 1, 2024")).toBeVisible();
    const { name, gsax, gp } = await apiLeader(request, "goalies?from=2024-01-01&sort=gsax");
    expect(Number(gp)).toBeLessThan(45);
    await expect(answer(page)).toHaveText(
      `${name} leads in goals saved above expected, with +${Number(gsax).toFixed(2)}`,
    );
  });

  test("a traded player is one row, and can be split by team", async ({ page }) => {
    await visit(page, "/nhl/skaters?season=2023-24&limit=200");
    const rows = page.getByRole("rowheader").filter({ hasText: "Jake Guentzel" });
    await expect(rows).toHaveText([/PIT\/CAR/]);
    await page.getByText("More filters").click();
    await page.getByLabel("Split traded players by team").check();
    await expect(rows.first()).toHaveText(/Guentzel PIT\s·/);
  });

  test("shifts that are estimated or missing are owned up to", async ({ page }) => {
    await visit(page, "/nhl/skaters?season=2023-24");
    await expect(page.getByRole("note")).toContainText("Shifts are estimated in all 1,312 games");
    await choose(page, "Games", "Playoffs");
    await expect(answer(page)).toHaveText("Connor McDavid leads in points, with 42");
    await expect(page.getByRole("note")).toContainText("no shifts");
    await expect(heading(page, "TOI")).toHaveCount(0);
  });

  test("the league switch keeps the section, and hides those that need shifts", async ({ page }) => {
    await visit(page, "/nhl/teams");
    const lines = page.getByRole("banner").getByRole("link", { name: "Lines" });
    await expect(lines).toBeVisible();
    await page.getByRole("navigation", { name: "League" }).getByRole("link", { name: "PWHL" }).click();
    await expect(headline(page)).toHaveText("PWHL teams");
    await expect(names(page)).toHaveCount(8);
    await expect(lines).toHaveCount(0);
  });
});

test("special teams open on the rates that people quote, and a share's leaders need a sample", async ({
  page,
}) => {
  await visit(page, "/demo/teams?strength=pp");
  await expect(page.getByRole("columnheader", { name: /PP%/ })).toHaveAttribute("aria-sort", "descending");
  await choose(page, "Strength", "Penalty kill");
  await expect(page.getByRole("columnheader", { name: /PK%/ })).toHaveAttribute("aria-sort", "descending");
  await visit(page, "/demo/skaters?preset=physical&sort=faceoff_pct");
  await expect(page.getByText(/at least [\d,]+ faceoffs/)).toBeVisible();
});
