import { csvRows } from "#tests/support/csv.ts";
import { downloaded, downloadedCsv, headline, openSection, settled, visit } from "./support/pages.ts";
import { expect, test } from "./support/test.ts";

test("the front page leads to the talent and calibration charts", async ({ page }) => {
  await visit(page, "/demo");
  const calibration = page.getByRole("img", { name: /^Calibration/ });
  await expect(calibration.locator("circle")).toHaveCount(10);

  await openSection(page, "Players", "Talent");
  const panels = page.getByRole("img", { name: /^Finishing talent over time/ });
  await expect(panels.locator(".recharts-line-curve")).toHaveCount(6);
  await expect(panels.locator(".recharts-area-area")).toHaveCount(6);
  await panels.first().scrollIntoViewIfNeeded();
  await panels.first().hover({ force: true });
  await expect(page.getByText(/%\s\(.*% to .*%\)$/)).toBeVisible();
});

test("the keyboard reads a chart's values, and opens what they belong to", async ({ page }) => {
  await visit(page, "/demo/teams");
  const figure = page.getByRole("figure");
  const teams = (await downloadedCsv(page, figure))
    .toSorted((a, b) => a["Expected goals for per 60"] - b["Expected goals for per 60"])
    .map(({ name }) => name);
  const chart = figure.getByRole("slider");
  await page.keyboard.press("Shift+Tab");
  await expect(chart).toBeFocused();
  await expect(chart).toContainText(teams[0]);
  await page.keyboard.press("ArrowRight");
  await expect(chart).toHaveAttribute(
    "aria-valuetext",
    new RegExp(`^${teams[1]}; Expected goals for per 60 \\d`),
  );
  await page.keyboard.press("Escape");
  await expect(chart).toBeEmpty();
  await page.keyboard.press("End");
  await page.keyboard.press("Enter");
  await expect(headline(page)).toHaveText(teams.at(-1));
});

test("a reader chooses whose talent is drawn, and the URL keeps the choice", async ({ page }) => {
  await visit(page, "/demo/talent");
  const name = await page.getByRole("table").first().getByRole("link").last().textContent();
  await page.getByRole("combobox", { name: "Add a skater" }).fill(name);
  await page.getByRole("option", { name }).first().click();
  await page.waitForURL(/shooters=/);
  await page.reload();
  await settled(page);
  await expect(page.getByRole("img", { name: `Finishing talent over time of ${name}` })).toBeVisible();
  await page.getByRole("button", { name: `Remove ${name}` }).click();
  await expect(page.getByRole("img", { name: /^Finishing talent/ })).toHaveCount(5);
});

test.describe("in the dark theme", () => {
  test.use({ colorScheme: "dark" });

  test("a figure exports for print, with its caption, version and date", async ({ page }) => {
    await visit(page, "/demo/teams");
    const figure = page.getByRole("figure");
    const save = (format) => downloaded(page, figure.getByRole("button", { name: `Download ${format}` }));
    const [title, source] = await Promise.all([
      figure.locator("figcaption p").first().textContent(),
      figure.getByText(/^Source:/).textContent(),
    ]);
    expect(source).toMatch(/^Source: Simulated games\. Slotline model \S+, games to \w+ \d+, \d{4}\.$/);

    const svg = (await save("SVG")).bytes.toString();
    expect(svg).toContain(title);
    expect(svg).toContain(source);
    expect(svg).not.toMatch(/var\(|oklab|light-dark/);
    expect(svg).toContain('fill="#1668b8"');

    const png = (await save("PNG")).bytes;
    expect(png.subarray(1, 4).toString()).toBe("PNG");
    expect(png.readUInt32BE(16)).toBeGreaterThan(3000);

    const rows = csvRows((await save("CSV")).bytes);
    expect(rows).toHaveLength(await figure.locator("circle").count());
    expect(rows[0].caption).toContain(title);
    expect(source).toContain(`${rows[0].source}. Slotline model ${rows[0].model_version},`);
  });
});

test("a half rink's download stops where the rink is cut", async ({ page }) => {
  await visit(page, "/demo");
  const figure = page.getByRole("figure").filter({ has: page.locator("[data-rink]") });
  const { bytes } = await downloaded(page, figure.getByRole("button", { name: "Download SVG" }));
  await page.setContent(bytes.toString());
  const rink = page.locator("svg:has(> g > [data-rink])");
  const withRink = await page.screenshot({ fullPage: true });
  await rink.evaluate((svg) => svg.setAttribute("overflow", "hidden"));
  expect((await page.screenshot({ fullPage: true })).equals(withRink)).toBe(true);
});

test("a table sorts in the browser, and downloads in the order shown", async ({ page }) => {
  await visit(page, "/demo/talent");
  const table = page.getByRole("table", { name: /^Goalies/ });
  await table.getByRole("button", { name: "Shots" }).click();
  await page.waitForURL(/goalie-sort=-shots/);
  const { bytes } = await downloaded(page, page.getByText("Download CSV").last());
  const rows = csvRows(bytes);
  const shots = rows.map((row) => Number(row.shots));
  expect(shots).toEqual(shots.toSorted((a, b) => b - a));
  await expect(table.getByRole("link")).toHaveText(rows.slice(0, 10).map(({ name }) => name));
});
