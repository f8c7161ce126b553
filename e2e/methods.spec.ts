import { WRITE_UPS } from "../components/methods/write-ups.ts";
import {
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  settled,
  sweeping,
  visit,
} from "./support/pages.ts";
import { expect, needsRealData, test } from "./support/test.ts";

async function openSurface(page) {
  await visit(page, "/demo/methods/surface");
  const shot = page.getByRole("slider", { name: "The shot" });
  const rink = page.getByRole("group", { name: /chance of a goal from each place/ });
  await rink.scrollIntoViewIfNeeded();
  const [ice, puck] = [await rink.boundingBox(), await shot.boundingBox()];
  return {
    shot,
    value: async () => Number(await shot.getAttribute("aria-valuenow")),
    puck: { x: puck.x + puck.width / 2, y: puck.y + puck.height / 2 },
    // The drawing is 86 ft wide, with the goal line 11.5 ft from its top.
    slot: { x: ice.x + ice.width / 2, y: ice.y + (21.5 * ice.width) / 86 },
  };
}

test("a shot dragged to the slot is worth more, and cannot be dragged off the ice", async ({ page }) => {
  const { shot, value, puck, slot } = await openSurface(page);
  const atDot = await value();
  await page.mouse.move(puck.x, puck.y);
  await page.mouse.down();
  await page.mouse.move(slot.x, slot.y, { steps: 3 });
  await expect(shot).toHaveAttribute("aria-valuetext", /, 10 ft from the net, at 0°$/);
  expect(await value()).toBeGreaterThan(2 * atDot);
  await expect(page.getByText("10 ft from the net, at 0°")).toBeVisible();

  await page.mouse.move(0, slot.y);
  await page.mouse.up();
  const atBoards = await shot.getAttribute("aria-valuetext");
  expect(atBoards).toMatch(/, 4\d ft from the net/);
  await page.mouse.move(slot.x, slot.y);
  await expect(shot).toHaveAttribute("aria-valuetext", atBoards);
});

test("arrow keys move the shot, and it stays put when the play changes", async ({ page }) => {
  const { shot, value } = await openSurface(page);
  await shot.focus();
  for (const key of [...Array(4).fill("Shift+ArrowLeft"), "ArrowLeft", "ArrowLeft", "Shift+ArrowUp"]) {
    await page.keyboard.press(key);
  }
  await expect(shot).toHaveAttribute("aria-valuetext", /, 15 ft from the net, at 0°$/);
  const inOpenPlay = await value();
  await page.getByRole("button", { name: "Rebound" }).click();
  await expect.poll(value).toBeGreaterThan(inOpenPlay);
  await expect(shot).toHaveAttribute("aria-valuetext", /, 15 ft from the net, at 0°$/);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, viewport: PHONE });

  test("a finger drags the shot and not the page", async ({ page }) => {
    const { shot, puck, slot } = await openSurface(page);
    const scrolled = await page.evaluate(() => scrollY);
    const browser = await page.context().newCDPSession(page);
    await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [puck] });
    for (const point of [{ x: puck.x, y: puck.y + 80 }, slot]) {
      await browser.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
    }
    await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(shot).toHaveAttribute("aria-valuetext", /, 10 ft from the net, at 0°$/);
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  });
});

test("from the index, the table of contents leads to each section of a write-up", async ({ page }) => {
  await visit(page, "/demo/methods");
  await page.getByRole("link", { name: "One shot, four values" }).click();
  const contents = page.getByRole("navigation", { name: "On this page" });
  await expect(contents).toBeVisible();
  await settled(page);
  await expect(contents.getByRole("link")).toHaveText(await page.locator("article h2").allTextContents());
  await expect(page.locator(".katex-display math").first()).toBeAttached();

  const entry = contents.getByRole("link", { name: "Two exceptions" });
  await entry.click();
  await expect(page.getByRole("heading", { name: "Two exceptions" })).toBeInViewport();
  await expect(entry).toHaveAttribute("aria-current", "location");
  await page.getByRole("link", { name: "repairs faults in the feed" }).click();
  await expect(page).toHaveURL(/\/demo\/methods\/features#repairs-to-the-feed$/);
  await expect(page.getByRole("heading", { name: "Repairs to the feed" })).toBeInViewport();
});

for (const path of ["", ...WRITE_UPS.map((writeUp) => `/${writeUp.path}`)]) {
  test(
    `methods${path} is whole, fits a phone and is accessible in both themes`,
    sweeping(path),
    async ({ page }) => {
      await page.setViewportSize(PHONE);
      expect((await visit(page, `/demo/methods${path}`)).status()).toBe(200);
      await expect(page.locator("main")).not.toContainText(/NaN|undefined|Not computed yet/);
      await expect(page.locator(".katex-error")).toHaveCount(0);
      await expectNoSidewaysScroll(page);
      for (const colorScheme of ["light", "dark"] as const) {
        await page.emulateMedia({ colorScheme });
        await expectAccessible(page);
      }
    },
  );
}

test.describe("on real games", () => {
  needsRealData();

  test("the grid and the shot multiplier stand beside their authors' figures", async ({ page }) => {
    await visit(page, "/nhl/methods/rivals");
    await expect(
      page.getByText(/our grid has rebounds at \d\.\d\d .* its author found 2\.13 and 1\.67/),
    ).toBeVisible();
    const row = page
      .getByRole("table", { name: /rebound multiplier by recorded gap/ })
      .getByRole("row", { name: /2018-19/ });
    const [quick, slow, both] = (await row.getByRole("cell").allTextContents()).map(Number.parseFloat);
    expect(quick).toBeGreaterThan(both);
    expect(both).toBeGreaterThan(slow);
    await expect(page.getByText(/In 2023-24, .* faulty clock/)).toBeVisible();
    await expect(page.getByText(/375 shots for forwards and 275 for defence/)).toBeVisible();
  });

  test("a counting model shows its categories, fallback, map and teams", async ({ page }) => {
    await visit(page, "/pwhl/methods/counting");
    await expect(page.getByText(/feed records no misses/)).toBeVisible();
    await page.getByRole("button", { name: "Type + position + zone" }).click();
    await expect(page.getByRole("figure", { name: /^Type \+ position \+ zone:/ })).toBeVisible();
    await expect(page.getByRole("definition").filter({ hasText: /^\d+\.\d\d%$/ })).toBeVisible();
    await expect(page.getByRole("rowheader", { name: /home plate/ }).first()).toBeVisible();
    await expect(page.getByRole("rowheader", { name: "MIN" })).toBeVisible();
  });
});
