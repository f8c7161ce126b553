import { csvRows } from "#tests/support/csv.ts";
import { api, apiCsv } from "./support/api.ts";
import {
  choose,
  downloaded,
  expectAccessible,
  expectNoSidewaysScroll,
  openSection,
  PHONE,
  settled,
  sweeping,
  visit,
} from "./support/pages.ts";
import { expect, needsRealData, test } from "./support/test.ts";

const PAGES = [
  "calibration",
  "validation",
  ...["models", "prediction", "forecasts", "leaks", "data"].map((path) => `validation/${path}`),
];

async function expectWhole(page, path) {
  expect((await visit(page, path)).status()).toBe(200);
  await expect(page.getByRole("main")).not.toContainText(/NaN|undefined|Infinity|\bnull\b|Not computed yet/);
  await expectNoSidewaysScroll(page);
}

test.describe("on real games", () => {
  needsRealData();

  test("an editor finds whether power-play xG is safe to print for 2023-24, and downloads the chart", async ({
    page,
    request,
  }) => {
    await visit(page, "/nhl");
    await openSection(page, "The model", "Calibration");
    await choose(page, "Season", "2022-23");
    await choose(page, "Strength", "Power play");
    await choose(page, "Season", "2023-24");

    const verdict = page.getByRole("region", { name: "Verdict", exact: true });
    const headline = verdict.getByRole("heading", { level: 2 });
    await expect(headline).toHaveText(/^Power-play xG for 2023-24 is (not )?safe to print/);
    await expect(headline).toBeInViewport();

    // The verdict rests on the very shots that anyone can download.
    const shots = (await apiCsv(request, "shots?season=2023-24&strength=pp", "nhl")).filter(
      ({ kind }) => kind === "modelled",
    );
    const total = (column) =>
      Math.round(shots.reduce((sum, shot) => sum + Number(shot[column]), 0)).toLocaleString("en");
    await expect(verdict).toContainText(
      `${shots.length.toLocaleString("en")} shots worth ${total("xg_shooter_adj")} xG brought ${total("goal")} goals`,
    );

    const title = await headline.textContent();
    const figure = page.getByRole("figure", { name: title });
    const save = (format) => downloaded(page, figure.getByRole("button", { name: `Download ${format}` }));
    const svg = await save("SVG");
    expect(svg.name).toMatch(/^slotline-nhl-2023-24-power-play-xg-for.*\.svg$/);
    expect(svg.bytes.toString()).toContain("Power-play xG for 2023-24");
    expect(svg.bytes.toString()).toMatch(/model xg-\d.*2024/s);
    expect((await save("PNG")).bytes.subarray(1, 4).toString()).toBe("PNG");
    const rows = csvRows((await save("CSV")).bytes);
    expect(rows.length).toBeGreaterThan(5);
    expect(rows[0]).toMatchObject({ caption: expect.stringContaining(title), data_through: "2024-06-24" });
  });

  test("a total has one verdict on its badge, in the grid and in the API", async ({ page, request }) => {
    const { verdict } = (await apiCsv(request, "studies/calibration/totals", "nhl")).find(
      ({ season, strength, variant }) => `${season} ${strength} ${variant}` === "2022-23 pk shooter_adj",
    );
    await visit(page, "/nhl/calibration?season=2022-23&strength=pk");
    const desk = page.getByRole("region", { name: "Verdict", exact: true });
    await expect(desk.getByText(verdict, { exact: true })).toBeVisible();
    await expect(desk.getByRole("heading", { level: 2 })).not.toContainText("too few");
    const grid = page.getByRole("region", { name: "Verdicts by season and strength" });
    await expect(grid.locator('a[href*="season=2022-23&strength=pk"]')).toContainText(verdict);
  });

  test("every page stands up on a small league with no shifts", async ({ page }) => {
    for (const path of PAGES) await expectWhole(page, `/pwhl/${path}`);
    await visit(page, "/pwhl/validation/prediction?level=onIce");
    await expect(page.getByText("It needs shift charts")).toBeVisible();
  });
});

test("a slice opens its own plot, and the address keeps it", async ({ page }) => {
  await visit(page, "/demo/calibration?season=all");
  await page.getByRole("button", { name: "Shot type" }).click();
  await page.waitForURL(/by=type/);
  await settled(page);
  await page.getByRole("table").getByRole("link", { name: "Slap shots" }).click();
  await page.waitForURL(/slice=slap/);
  await page.reload();
  await settled(page);
  await expect(page.getByRole("figure", { name: /^Slap shots: / })).toBeVisible();
});

test("nonsense in the address opens the default desk", async ({ page }) => {
  await expectWhole(
    page,
    "/demo/calibration?season=1066&strength=%00&variant=x&by=constructor&slice=%3Cb%3E",
  );
  await expect(page.getByRole("heading", { name: /^All-situations xG for 2023-24/ })).toBeVisible();
});

test("the summary leads to the model table, where the leaking model is labelled", async ({ page }) => {
  await visit(page, "/demo/validation");
  await page.getByRole("link", { name: /more accurate than other ways/ }).click();
  await expect(page.getByRole("row", { name: /exact clock/ })).toContainText("Leaks: not ranked");
  const file = await downloaded(page, page.getByRole("link", { name: "Every model, season and strength" }));
  expect(csvRows(file.bytes)[0]).toMatchObject({
    model: "unadjusted",
    source: "simulated",
  });
});

test("forward tests come first, and a contaminated one says so", async ({ page }) => {
  await visit(page, "/demo/validation/prediction");
  await expect(page.getByRole("main").getByRole("heading", { level: 2 }).first()).toHaveText(
    "First half to second half",
  );
  const curves = page.locator("#curves");
  await expect(curves).not.toContainText("flatters xG");
  await choose(page, "Test", "Random games to the whole season");
  await expect(curves.getByRole("note")).toContainText("flatters xG");
});

test("the API says which studies and tables there are", async ({ request }) => {
  const data = await api(request, "studies");
  expect(data.find(({ study }) => study === "leaks")).toMatchObject({
    state: "ready",
    tables: "gaps exact_clock",
  });
  const reply = await request.get("/api/v1/demo/studies/leaks/constructor");
  expect([reply.status(), (await reply.json()).error]).toEqual([
    404,
    "The table must be one of gaps, exact_clock.",
  ]);
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE });

  for (const path of PAGES) {
    test(`/${path} is whole and accessible`, sweeping(path), async ({ page }) => {
      await expectWhole(page, `/demo/${path}`);
      await expectAccessible(page);
    });
  }
});
