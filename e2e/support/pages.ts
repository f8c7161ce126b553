import AxeBuilder from "@axe-core/playwright";
import { csvRows } from "#tests/support/csv.ts";
import { FULL_RUN_TAG } from "#tests/support/quick-run.ts";
import { expect } from "./test.ts";

export const PHONE = { width: 375, height: 800 };

export const headline = (page) => page.getByRole("heading", { level: 1 });
export const field = (page, label) => page.getByLabel(label, { exact: true });
/** The linked names that head a table's rows. */
export const names = (area) => area.getByRole("rowheader").getByRole("link");

/** Waits until the page answers to the reader and every chart is drawn. */
export async function settled(page) {
  await page.waitForFunction(() =>
    Object.keys(document.querySelector("main")).some((key) => key.startsWith("__react")),
  );
  await expect(page.locator("[data-chart]:empty, [data-pending], [data-unsaved]")).toHaveCount(0);
}

export async function visit(page, path) {
  const reply = await page.goto(path);
  await settled(page);
  return reply;
}

/** Follows the menu to a section, and then to one of its other pages. */
export async function openSection(page, section, name?) {
  for (const [menu, label] of [
    ["Sections", section],
    ["In this section", name],
  ]) {
    if (!label) continue;
    const link = page.getByRole("navigation", { name: menu }).getByRole("link", { name: label, exact: true });
    await link.click();
    await expect(link).toHaveAttribute("aria-current");
    await settled(page);
  }
}

/** Does something that rewrites the URL, and waits for the new view. */
export async function changeView(page, action) {
  const before = page.url();
  await action();
  await page.waitForURL((url) => url.href !== before);
  await settled(page);
}

export const choose = (page, label, option) =>
  changeView(page, () => field(page, label).selectOption({ label: option }));

/** Types a name into a picker, and takes its first match. */
export async function pickName(page, label, name) {
  await page.getByRole("combobox", { name: label }).fill(name);
  await page.getByRole("listbox").getByRole("option", { name }).first().click();
}

/** For a test that sweeps over many pages: a quick run takes only the front page, a board, a game and a write-up. */
export function sweeping(page) {
  return { tag: ["/demo", "/demo/teams", "a game", "/what-is-xg"].includes(page) ? [] : FULL_RUN_TAG };
}

export async function expectAccessible(page) {
  // No page has frames, and describing every element that passes takes longer than the checks.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await axe.analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  );
}

export async function expectNoSidewaysScroll(page) {
  // Charts take a moment to follow a change of width.
  await expect
    .poll(() => page.evaluate(() => document.documentElement.scrollWidth - innerWidth))
    .toBeLessThanOrEqual(0);
}

/** Clicks a download control, and returns the file's name and bytes. */
export async function downloaded(page, control) {
  const [file] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return {
    name: file.suggestedFilename(),
    bytes: Buffer.concat(await (await file.createReadStream()).toArray()),
  };
}

/** The rows of the CSV that a part of the page offers. A chart's control is a button, and a board's a link. */
export async function downloadedCsv(page, area = page, role = "button") {
  return csvRows((await downloaded(page, area.getByRole(role, { name: "Download CSV" }))).bytes);
}
