import { setTimeout as sleep } from "node:timers/promises";
import { settled, visit } from "./pages.ts";
import { expect } from "./test.ts";

const isNewView = (url) => url.searchParams.has("_rsc");

/** Delays each reply to a change of view until `wait()` resolves. */
function delayReplies(page, wait) {
  return page.route(isNewView, async (route) => {
    await wait();
    await route.continue();
  });
}

export const slowReplies = (page, milliseconds) => delayReplies(page, () => sleep(milliseconds()));

/** Runs `choices` while the server answers none of them, and then lets it. */
export async function beforeAnyReply(page, choices) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await delayReplies(page, () => released);
  await choices();
  release();
  await settled(page);
}

/** All that a page tells its reader: its words and figures, the state of its controls, and where its links lead. */
function contentOf(page) {
  return page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(`main :is(${selector})`)];
    return {
      address: location.href,
      title: document.title,
      controls: all("select, input:not([role=combobox]), [aria-pressed], [aria-sort]").map((control) =>
        [
          control.labels?.[0]?.textContent,
          control.value,
          control.checked,
          control.ariaPressed,
          control.ariaSort,
        ].join(),
      ),
      text: all("h1, h2, h3, p, dd, tr, button, [role=note]")
        .filter((element) => !element.closest("[data-chart]"))
        .map((element) => element.textContent),
      links: all("a[href]").map((link) => link.getAttribute("href")),
    };
  });
}

export async function expectSameAsFreshLoad(page, message) {
  await page.evaluate(() => document.activeElement.blur());
  await settled(page);
  const fresh = await page.context().newPage();
  await visit(fresh, page.url());
  await expect(async () => expect(await contentOf(page), message).toEqual(await contentOf(fresh))).toPass({
    timeout: 15_000,
  });
  await fresh.close();
}
