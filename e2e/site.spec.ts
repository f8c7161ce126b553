import { expectAccessible, expectNoSidewaysScroll, PHONE, sweeping, visit } from "./support/pages.ts";
import { expect, needsRealData, test } from "./support/test.ts";

const SHORT_PHONE = { ...PHONE, height: 740 };

const PATHS = [
  "/demo",
  "/demo/standings",
  "/demo/odds",
  "/demo/playoffs",
  "/demo/cool-off",
  "/demo/skaters",
  "/demo/goalies",
  "/demo/teams",
  "/demo/rankings",
  "/demo/talent",
  "/demo/compare?teams=",
  "/demo/awards",
  "/demo/methods/war",
  "/demo/projections",
  "/demo/validation/projections",
  "/glossary",
  "/data",
];

for (const [colorScheme, viewport] of [
  ["light", { width: 1280, height: 800 }],
  ["dark", SHORT_PHONE],
] as const) {
  test.describe(`${colorScheme} theme at ${viewport.width} px`, () => {
    test.use({ colorScheme, viewport });
    for (const path of PATHS) {
      test(`${path} is accessible and fits`, sweeping(path), async ({ page }) => {
        await visit(page, path);
        for (const summary of await page.locator("summary").all()) await summary.click();
        await expectNoSidewaysScroll(page);
        await expectAccessible(page);
      });
    }
  });
}

test("a simulated league says so, with the command that loads a real one", async ({ page }) => {
  await visit(page, "/demo/goalies");
  await expect(page.getByRole("banner")).toContainText(/Simulated league.*npm start -- --live/);
  await expect(page).toHaveTitle(/simulated/);
});

test("an unknown league or page is a 404", async ({ page, request, allowedErrors }) => {
  allowedErrors.push(/status of 404/);
  for (const path of ["/khl", "/constructor/talent", "/demo/nowhere"]) {
    expect((await request.get(path)).status(), path).toBe(404);
  }
  expect((await page.goto("/khl/skaters")).status()).toBe(404);
  await expect(page.getByRole("heading", { name: "Wide of the net" })).toBeVisible();
});

test("the theme follows the system until the reader chooses, and the choice lasts", async ({ page }) => {
  const root = page.locator("html");
  await page.emulateMedia({ colorScheme: "dark" });
  await visit(page, "/glossary");
  await expect(root).toHaveCSS("background-color", "rgb(19, 22, 26)");
  await page.getByRole("button", { name: "Switch between light and dark" }).click();
  await page.reload();
  await expect(root).toHaveCSS("background-color", "rgb(253, 252, 249)");
});

test("the first Tab offers to skip to the content", async ({ page }) => {
  await visit(page, "/demo/goalies");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Skip to content" })).toBeInViewport();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await expect(page.getByLabel("Season")).toBeFocused();
});

test("on a phone the menu leads to a board that shows the column it is sorted by", async ({ page }) => {
  await page.setViewportSize(SHORT_PHONE);
  await visit(page, "/demo");
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("banner").getByRole("link", { name: "Goalies", exact: true }).click();
  const sorted = page.locator("th[aria-sort]");
  await expect(sorted).toHaveText("GSAx");
  await expect(page.getByRole("navigation", { name: "Sections" })).toBeHidden();
  await expect
    .poll(() => sorted.evaluate((th) => th.getBoundingClientRect().right))
    .toBeLessThanOrEqual(SHORT_PHONE.width);
});

test(
  "on a phone a page's answer is on the first screen, above its controls",
  sweeping("every page"),
  async ({ page }) => {
    await page.setViewportSize(SHORT_PHONE);
    for (const path of [
      "skaters",
      "teams",
      "ratings",
      "ratings/shifts",
      "talent",
      "calibration",
      "validation/models",
    ]) {
      await visit(page, `/demo/${path}`);
      const answer = page.locator("[data-answer]");
      await expect(answer, path).toBeInViewport();
      const control = await page.locator("main select").first().boundingBox();
      expect((await answer.boundingBox()).y, path).toBeLessThan(control.y);
    }
  },
);

test("a table scrolled to its last column cuts no figure behind the first", async ({ page }) => {
  await page.setViewportSize({ width: 700, height: 740 });
  await visit(
    page,
    "/demo/goalies?columns=gp,toi,wins,sa,ga,xga,sv_pct,gaa,hd_sv_pct,gsax_per_100,gsax_on_goal,gsax&sort=gsax",
  );
  const table = page.getByRole("table").last();
  await expect.poll(() => table.evaluate((one) => one.parentElement.scrollLeft)).toBeGreaterThan(0);
  const [first, ...others] = await table
    .locator("thead th")
    .evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().toJSON()));
  expect(others.filter(({ left, right }) => left < first.right - 1 && right > first.right + 1)).toEqual([]);
});

test.describe("by touch", () => {
  test.use({ viewport: SHORT_PHONE, hasTouch: true, isMobile: true });

  test("a table hides no column to the left, and sorting shows the leaders with nothing over them", async ({
    page,
  }) => {
    await visit(page, "/demo/goalies");
    const table = page.getByRole("table");
    const scrolled = () => table.evaluate((one) => one.parentElement.scrollLeft);
    await expect(table.getByRole("columnheader").nth(1)).toHaveText("GSAx");
    expect(await scrolled()).toBe(0);
    await table.getByRole("button", { name: "GAA" }).tap();
    await expect(table.getByRole("columnheader").nth(1)).toHaveText("GAA");
    await expect.poll(scrolled).toBe(0);
    await expect(page.locator("body > p")).toHaveCount(0);
    await expect(page.getByText(/^Ours adds up to about zero|Why does GSAx differ/)).toBeVisible();

    await table.getByRole("link").first().tap();
    await expect(page.getByRole("link", { name: "Share image" })).toBeVisible();
  });

  test("a small chart's tooltip stays inside it", async ({ page }) => {
    await visit(page, "/demo/talent");
    const chart = page.getByRole("slider").first();
    await chart.tap();
    const tip = chart.locator("> div").last();
    await expect(tip).toContainText("%");
    const [outer, inner] = [await chart.boundingBox(), await tip.boundingBox()];
    expect(inner.x).toBeGreaterThanOrEqual(outer.x - 1);
    expect(inner.x + inner.width).toBeLessThanOrEqual(outer.x + outer.width + 1);
    expect(await tip.evaluate((one) => one.scrollWidth - one.clientWidth)).toBe(0);
  });
});

test("search finds a term of the glossary by keyboard, and Escape closes it", async ({ page }) => {
  await visit(page, "/demo/goalies");
  await page.keyboard.press("/");
  await page.keyboard.type("zzzz");
  await expect(page.getByText("Nothing matches “zzzz”.")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();

  await page.keyboard.press("Control+k");
  await page.keyboard.type("pdo");
  await expect(page.getByRole("option", { selected: true, name: "PDO" })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expect(page.locator("#pdo")).toBeInViewport();
});

test.describe("on real games", () => {
  needsRealData();

  test("the front page shows a real league", async ({ page }) => {
    await visit(page, "/");
    await expect(page.getByText("NHL 2023-24 · Games to Jun 24, 2024")).toBeVisible();
    await expect(page.getByText("Simulated league")).toHaveCount(0);
    await expect(page.locator('a[href="/nhl/games/2023030417"]')).toHaveText(/Oilers1.*xGPanthers2.*xG/);
  });

  async function openSearch(page) {
    await visit(page, "/nhl");
    await page.keyboard.press("/");
    const box = page.getByRole("combobox", { name: "Search the site" });
    return { box, hits: page.getByRole("listbox").getByRole("option") };
  }

  test("search forgives accents and typos, and keeps namesakes apart", async ({ page }) => {
    const { box, hits } = await openSearch(page);
    await box.fill("stutzle");
    await expect(hits.first()).toContainText("Tim Stützle");
    await box.fill("sebastian aho");
    await expect(hits).toHaveText([/CAR/, /NYI/]);
    await box.fill("conor mcdaivd");
    await box.press("Enter");
    await page.waitForURL("/nhl/players/8478402");
  });

  test("search covers every league and every form of a first name", async ({ page }) => {
    const { box, hits } = await openSearch(page);
    await box.fill("alexander ovechkin");
    await expect(hits).toHaveText([/Ovechkin.*WSH · NHL/]);
    await box.fill("mitchell marner");
    await expect(hits).toHaveText([/Marner.*TOR · NHL/]);
    await box.fill("toronto");
    await expect(hits).toHaveText([/Maple Leafs/, /PWHL$/]);
    await box.fill("Marie-Philip Poulin");
    await box.press("Enter");
    await page.waitForURL(/\/pwhl\/players\//);
  });

  test("namesakes are told apart by team and position, and a picker keeps to its league", async ({
    page,
  }) => {
    for (const path of ["compare?players", "talent?shooters"]) {
      await visit(page, `/nhl/${path}=8478427,8480222`);
      await expect(page.getByRole("button", { name: "Remove Sebastian Aho (CAR, C)" })).toBeVisible();
      await expect(page.getByRole("button", { name: "Remove Sebastian Aho (NYI, D)" })).toBeVisible();
    }
    await page.getByRole("combobox", { name: "Add a skater" }).fill("Natalie Spooner");
    await expect(page.getByText(/^Nothing matches/)).toBeVisible();
  });

  test("a namesake has a team and position in a game's shots", async ({ page, request }) => {
    const log = await (await request.get("/api/v1/nhl/players/8478427/games?season=2023-24")).json();
    await visit(page, `/nhl/games/${log.data.find((game) => game.goals > 0).game_id}`);
    await expect(page.getByRole("group", { name: "Goals" })).toContainText("Sebastian Aho (CAR, C)");
  });

  test("an Enter that was cancelled does not pick from the next search", async ({ page }) => {
    const { box, hits } = await openSearch(page);
    await box.fill("stutzle");
    await expect(hits.first()).toContainText("Tim Stützle");
    await page.route(/q=unanswered/, () => {});
    await box.fill("unanswered");
    await box.press("Enter");
    await box.press("Escape");
    await page.keyboard.press("/");
    await box.fill("sebastian aho");
    await expect(hits).toHaveText([/CAR/, /NYI/]);
    await expect(box).toHaveValue("sebastian aho");
  });

  test("the glossary says what a league without misses really counts", async ({ page }) => {
    await visit(page, "/glossary?league=pwhl");
    await expect(page.locator("#cf")).toContainText("records no misses");
    await expect(page.locator("#ff")).toHaveCount(0);
  });
});
