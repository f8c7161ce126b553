import { least } from "d3-array";
import { api } from "./support/api.ts";
import { choose, headline, openSection, PHONE, settled, visit } from "./support/pages.ts";
import { expect, needsRealData, test } from "./support/test.ts";

const cards = (page) => page.locator("main li > a[href*='/games/']");
const explanation = (page) => page.getByRole("region", { name: "The chosen shot" });
const chosenShot = (page) => page.getByRole("option", { selected: true }).and(page.locator("circle"));

async function openLatestGame(page) {
  await visit(page, "/demo/games");
  const card = await cards(page).first().innerText();
  await cards(page).first().click();
  await page.waitForURL(/games\/\d+$/);
  await settled(page);
  return card;
}

/** A team's chance of scoring on each run of its shots at most 4 s apart. */
function flurriesOf(shots, team) {
  const misses = [];
  shots.forEach((shot, i) => {
    if (shot.team !== team || shot.kind === "empty_net") return;
    const last = shots[i - 1];
    const rebound =
      last?.team === team &&
      !last.goal &&
      shot.prior_event !== "faceoff" &&
      shot.game_seconds - last.game_seconds <= 4;
    misses.push((rebound ? misses.pop() : 1) * (1 - shot.xg_shooter_adj));
  });
  return misses.map((miss) => 1 - miss);
}

/** A side's chance of every number of goals, one flurry at a time. */
function goalChances(flurries) {
  let chances = [1];
  for (const p of flurries)
    chances = [...chances, 0].map((same, k, before) => same * (1 - p) + (before[k - 1] ?? 0) * p);
  return chances;
}

test("a fan finds out by clicking whether Toronto deserved to win", async ({ page, request }) => {
  needsRealData();
  await visit(page, "/nhl");
  await openSection(page, "Games");
  await choose(page, "Season", "2023-24");
  await choose(page, "Team", "Toronto Maple Leafs");
  await cards(page).filter({ hasText: "Oct 11" }).click();
  await expect(headline(page)).toHaveText("Maple Leafs 6, Canadiens 5 (SO)");

  const { data } = await (
    await request.get(`/api/v1/nhl/shots?game=${page.url().split("/").at(-1)}&limit=500`)
  ).json();
  const [ours, theirs] = ["TOR", "MTL"].map((team) => goalChances(flurriesOf(data, team)));
  const wins = ours
    .flatMap((p, a) => theirs.map((q, b) => (p * q * (Math.sign(a - b) + 1)) / 2))
    .reduce((a, b) => a + b);
  const verdict = wins >= 0.6 ? "Toronto deserved to win" : "Either side could have won";
  await expect(
    page.getByText(`${verdict}. On these shots Toronto would win ${Math.round(100 * wins)}% of the time.`),
  ).toBeVisible();
});

test("a card marks an upset exactly when the game's page says that the wrong side won", async ({
  page,
  request,
}) => {
  const data = await api(request, "games?limit=200");
  const losersLead = (game) => Math.sign(game.home_score - game.away_score) * (game.away_xg - game.home_xg);
  // The games nearest the line, where two rules would disagree, and one far to each side.
  const nearest = (lead) => least(data, (game) => Math.abs(losersLead(game) - lead));
  const marked = [];
  for (const { game_id, date } of [0, 0.5, 0.8, 2].map(nearest)) {
    const href = `/demo/games/${game_id}`;
    await visit(page, `/demo/games?date=${date}`);
    const upset = (await page.locator(`main a[href="${href}"]`).innerText()).includes(
      "Against the run of play",
    );
    expect((await (await request.get(href)).text()).includes("deserved to win, but lost"), href).toBe(upset);
    marked.push(upset);
  }
  expect([marked[0], ...marked.slice(2)]).toEqual([false, true, true]);
});

test("the browser steps through days that had games, and its URL restores the day", async ({ page }) => {
  await visit(page, "/demo/games");
  const day = page.locator("main h2").first();
  const latest = await day.textContent();
  await page.getByRole("link", { name: "Previous day" }).click();
  await expect(day).not.toHaveText(latest);
  const month = await page.getByRole("navigation", { name: "Calendar" }).locator("p").first().textContent();
  await page.getByRole("link", { name: "Earlier month" }).click();
  await expect(page.getByRole("navigation", { name: "Calendar" })).not.toContainText(month);
  const earlier = await day.textContent();
  await visit(page, page.url());
  await expect(day).toHaveText(earlier);

  await page.getByLabel("Date").fill("2022-08-15");
  await expect(page.getByText("No games are loaded for Aug 15, 2022")).toBeVisible();
  await expect(cards(page).first()).toBeVisible();
});

test("a game opens on its card's expected goals, and offers a share image", async ({ page, request }) => {
  const card = await openLatestGame(page);
  const expected = (text) => text.match(/\d+\.\d xG/g);
  expect(expected(await page.locator("main header").innerText())).toEqual(expected(card));
  const image = await request.get(await page.locator("meta[property='og:image']").getAttribute("content"));
  expect([image.status(), image.headers()["content-type"]]).toEqual([200, "image/png"]);
});

test("a shot chosen by mouse or keyboard is explained, and kept in the URL", async ({ page }) => {
  await openLatestGame(page);
  await expect(explanation(page).getByRole("listitem")).toHaveText([
    /^Location/,
    /^Situation/,
    /^League/,
    /^Shooter/,
    /^Goalie/,
  ]);
  const goal = page.getByRole("option", { name: /^Goal/ }).last();
  await goal.click();
  await expect(explanation(page)).toContainText(/^Goal/);

  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await expect(page.getByText(/^Shot 2 of/)).toBeVisible();
  const id = /\d+$/.exec((await chosenShot(page).getAttribute("id")).split("_").at(-1))[0];
  await page.waitForURL(`**?shot=${id}`);
  const told = await explanation(page).textContent();
  await visit(page, page.url());
  await expect(explanation(page)).toHaveText(told);
});

test("the address never goes back to an earlier shot while the router catches up", async ({ page }) => {
  await openLatestGame(page);
  const { chosen, written } = await page.getByRole("listbox", { name: /^Shots/ }).evaluate(async (map) => {
    const [chosen, written] = [[], []];
    navigation.addEventListener("currententrychange", () => written.push(location.search.split("=")[1]));
    for (const key of ["Home", "ArrowRight", "ArrowRight"]) {
      map.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve));
      chosen.push(map.getAttribute("aria-activedescendant").split("_").at(-1));
    }
    do await new Promise((resolve) => requestIdleCallback(resolve));
    while (document.querySelector("[data-unsaved]"));
    return { chosen, written };
  });
  const order = written.map((id) => chosen.indexOf(id));
  expect(order).toEqual(order.toSorted());
  expect(order.at(-1)).toBe(2);
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test("a tap beside a shot chooses it", async ({ page }) => {
    await openLatestGame(page);
    const map = page.getByRole("listbox", { name: /^Shots/ });
    await map.scrollIntoViewIfNeeded();
    const marks = await map
      .getByRole("option")
      .evaluateAll((circles) =>
        circles.map((circle) => ({ id: circle.id, ...circle.getBoundingClientRect().toJSON() })),
      );
    const gap = (mark) =>
      Math.min(
        ...marks.filter((other) => other !== mark).map(({ x, y }) => Math.hypot(x - mark.x, y - mark.y)),
      );
    const [loneliest] = marks.toSorted((a, b) => gap(b) - gap(a));
    await page.touchscreen.tap(loneliest.right + 1, loneliest.y + loneliest.height / 2);
    await expect(chosenShot(page)).toHaveAttribute("id", loneliest.id);
  });
});
