import {
  choose,
  downloadedCsv,
  expectAccessible,
  expectNoSidewaysScroll,
  headline,
  names,
  openSection,
  PHONE,
  settled,
  sweeping,
  visit,
} from "./support/pages.ts";
import { expect, needsRealData, test } from "./support/test.ts";

test("a fan filters the ratings, downloads the same rows and reaches a skater's error bars", async ({
  page,
}) => {
  await visit(page, "/demo");
  await openSection(page, "Players", "Ratings");
  await page.getByRole("button", { name: "Other ratings" }).click();
  await expect(page.getByText(/^Units: RAPM is in expected goals per 60/)).toBeVisible();
  await choose(page, "Position", "Defence");
  await choose(page, "Over", "Three seasons");
  await expect(page.getByText("2021-22 to 2023-24 regular season, defence").first()).toBeVisible();
  await expect(page.locator("td[data-sorted]").first()).toHaveText(/^\+\d\.\d\d\s±\d\.\d\d$/);

  const rows = await downloadedCsv(page, page, "link");
  await expect(names(page)).toHaveText(rows.slice(0, 25).map((row) => row.name));
  expect(rows.every((row) => row.position === "D" && Number(row.rapm_se) > 0)).toBe(true);

  await names(page).first().click();
  await expect(page.getByRole("figure", { name: new RegExp(`${rows[0].name}'s 5v5 impact`) })).toBeVisible();
  await expect(
    page.getByRole("table", { name: /with and without each teammate/ }).getByRole("rowheader"),
  ).toHaveCount(12);
});

test("the ratings open on WAR, goalies included, and the award races agree with it", async ({ page }) => {
  await visit(page, "/demo/ratings");
  await expect(page.locator("td[data-sorted]").first()).toHaveText(/^\d\.\d\s±\d\.\d$/);
  const best = await names(page).first().textContent();
  await choose(page, "Position", "Goalies");
  await expect(page.getByRole("columnheader", { name: /Finishing/ })).toHaveCount(0);
  const goalies = await downloadedCsv(page, page, "link");
  await expect(names(page)).toHaveText(goalies.slice(0, 25).map((row) => row.name));

  await openSection(page, "Players", "Awards");
  const leaderOf = (award) => names(page.getByRole("table", { name: `${award}: the leaders` })).first();
  await expect(leaderOf("Most valuable player")).toContainText(best);
  await expect(leaderOf("Best goalie")).toContainText(goalies[0].name);
  await choose(page, "Season", "2020-21");
  await expect(page.getByText("Rookies cannot be told apart in this season")).toBeVisible();
});

test("RAPM joins goals on the skaters' board, and says why it is blank in the playoffs", async ({ page }) => {
  await visit(page, "/demo/skaters?columns=goals");
  await page.getByRole("button", { name: "Choose columns" }).click();
  await page.getByRole("checkbox", { name: "Regularised adjusted plus-minus", exact: true }).click();
  const cells = page
    .getByRole("table", { name: "Skaters leaderboard" })
    .getByRole("row")
    .nth(1)
    .getByRole("cell");
  await expect(cells).toHaveText([/^\d+$/, /^[+−]?\d\.\d\d$/]);

  await choose(page, "Games", "Playoffs");
  await expect(page.getByText("Ratings cover the regular season alone.")).toBeVisible();
  await expect(cells).toHaveText([/^\d+$/, "–"]);
});

test("the best single game leads to its win probability and shift chart", async ({ page }) => {
  await visit(page, "/demo/ratings/shifts");
  await page
    .getByRole("table", { name: /Best games/ })
    .getByRole("link", { name: / at / })
    .first()
    .click();
  await expect(page.getByRole("figure", { name: /won, (after|and) their chance/ })).toBeVisible();
  await settled(page);
  const shifts = page.getByRole("figure").filter({ hasText: "tilted the ice most" });
  expect(await shifts.locator("rect").count()).toBeGreaterThan(500);
});

test("each kind of unit has its names and a margin, and a name leads to its player", async ({ page }) => {
  await visit(page, "/demo/lines");
  const players = page.getByRole("rowheader").first().locator("a[href*='/players/']");
  await expect(players).toHaveCount(3);
  await expect(page.locator("td[data-sorted]").first()).toHaveText(/^\d+\.\d%\s+±\d+\.\d$/);
  for (const [units, count] of [
    ["Defence pairs", 2],
    ["Power-play units", 5],
    ["Penalty-kill units", 4],
  ]) {
    await page.getByRole("button", { name: units }).click();
    await expect(players).toHaveCount(count);
  }
  const name = await players.last().textContent();
  await players.last().click();
  await expect(headline(page)).toContainText(name.replace(/^.\. | \(.*/g, ""));
});

test("a reader picks two or three teammates, and sees them together and apart", async ({ page }) => {
  await visit(page, "/demo/together");
  const rows = page.getByRole("table", { name: /together and apart/ }).getByRole("rowheader");
  await expect(rows).toHaveCount(8);
  await choose(page, "Third skater", "Nobody");
  await expect(rows).toHaveText([/ and /, / only$/, / only$/, "Neither"]);
  await page.goBack();
  await expect(rows).toHaveCount(8);
  await visit(page, "/demo/together?players=1,2");
  await expect(page.getByText(/Those skaters did not all play for one team/)).toBeVisible();
});

test("ratings on a past day are those of the last month's end, and say so", async ({ page }) => {
  await visit(page, "/demo/ratings?to=2023-02-10");
  await expect(page.getByText(/2022-23 regular season.*Ratings as of .*31.*2023/).first()).toBeVisible();
  await visit(page, "/demo/skaters?season=2022-23&to=2023-02-10&columns=goals,rapm");
  await expect(page.getByText(/The ratings are those of .*31.*2023/)).toBeVisible();
});

test("filters that make no sense give the usual view, or say that nothing matches", async ({ page }) => {
  await visit(page, "/demo/ratings?season=x&span=9&sort=nope&page=999&minToi=-1");
  await expect(names(page).first()).toBeVisible();
  await visit(page, "/demo/lines?minToi=99999");
  await expect(page.getByText("No line matches these filters")).toBeVisible();
});

for (const path of [
  "ratings",
  "ratings?preset=rapm",
  "awards",
  "validation/war",
  "ratings/shifts",
  "ratings/win-probability",
  "lines",
  "together",
  "validation/ratings",
  "methods/rapm",
]) {
  test(`${path} is accessible and fits a phone`, sweeping(path), async ({ page }) => {
    await page.setViewportSize(PHONE);
    await visit(page, `/demo/${path}`);
    await expect(page.getByRole("figure").first()).toBeVisible();
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
}

test.describe("on real games", () => {
  needsRealData();

  test("estimated shifts are labelled, and games without any are counted", async ({ page }) => {
    await visit(page, "/nhl/ratings?season=2019-20&preset=overview");
    await expect(page.getByText(/From 95\d games with shifts; 12\d without are left out/)).toBeVisible();
    await expect(page.getByText(/Shifts are estimated in all/)).toBeVisible();
  });

  test("a league without shifts says so, and still has WAR and win probability", async ({ page }) => {
    await visit(page, "/pwhl/lines");
    await expect(page.getByText("This page needs shift charts")).toBeVisible();
    for (const path of ["ratings", "awards"]) {
      await visit(page, `/pwhl/${path}`);
      await expect(page.getByText("These games have no shift charts.")).toBeVisible();
      await expect(names(page).first()).toBeVisible();
    }
    await visit(page, "/pwhl/ratings/win-probability");
    await expect(page.getByRole("figure", { name: /were off by .* percentage points/ })).toBeVisible();
    await expect(page.getByRole("navigation", { name: "Ratings" })).toHaveCount(0);
  });

  test("a skater has the same position among the ratings as among the skaters", async ({ page }) => {
    const positions = async (table) => {
      const reply = await page.request.get(`/api/v1/nhl/${table}?season=2022-23&minToi=0&limit=1000`);
      return new Map((await reply.json()).data.map((row) => [row.player_id, row.position]));
    };
    const [rated, listed] = [await positions("ratings"), await positions("skaters")];
    const forwards = [...rated].filter(([id, position]) => position !== "D" && listed.get(id) !== "D");
    expect(forwards.length).toBeGreaterThan(300);
    expect(forwards.filter(([id, position]) => listed.get(id) !== position)).toEqual([]);
  });
});
