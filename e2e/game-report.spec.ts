import { sum } from "d3-array";
import { api } from "./support/api.ts";
import { downloadedCsv, expectAccessible, expectNoSidewaysScroll, headline, visit } from "./support/pages.ts";
import { expect, needsRealData, test } from "./support/test.ts";

const figure = (page, id) => page.locator(`[data-figure=${id}]`);

test("an unplayed game's page is its preview, whose chances agree with each other", async ({
  page,
  request,
}) => {
  const forecasts = await api(request, "forecasts?season=2023-24&limit=1000");
  const { game_id, home_win, extra_time } = forecasts.find(({ home_won }) => home_won === null);
  await visit(page, `/demo/games/${game_id}`);
  await expect(headline(page)).toHaveText(/ at /);
  await expect(page.locator("main header")).toContainText(`${Math.round(100 * home_win)}%`);

  const results = (await downloadedCsv(page, figure(page, "results"))).map(({ Chance }) => Number(Chance));
  expect(results[2] + results[3]).toBeCloseTo(home_win, 3);
  expect(results[1] + results[2]).toBeCloseTo(extra_time, 3);
  const drivers = await downloadedCsv(page, figure(page, "drivers"));
  expect(sum(drivers, (row) => Number(row["Change in the chance of winning"]))).toBeCloseTo(
    Math.abs(home_win - 0.5),
    3,
  );
  for (const title of ["What is at stake", "Likely goalies", "Form and special teams", "Head to head"])
    await expect(page.getByRole("heading", { name: title })).toBeVisible();
  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 740 });
  await expectNoSidewaysScroll(page);

  const image = await request.get(await page.locator("meta[property='og:image']").getAttribute("content"));
  expect([image.status(), image.headers()["content-type"]]).toEqual([200, "image/png"]);
});

test("a report lists every goal, and its periods and strengths add up to the game", async ({
  page,
  request,
}) => {
  const games = await api(request, "games?limit=20");
  const { game_id, home_score, away_score } = games.find(({ ending }) => ending === "regulation");
  await visit(page, `/demo/games/${game_id}`);
  await expect(page.getByRole("list", { name: "Goals" }).getByRole("listitem")).toHaveCount(
    home_score + away_score,
  );
  await expect(page.locator("#summary")).toContainText(/The turning point was .+ from .*\d+% to .*\d+%/);

  const rows = await page
    .getByRole("table", { name: /^By period and strength/ })
    .locator("tbody tr")
    .allInnerTexts();
  const attempts = (label) =>
    rows
      .filter((row) => label.test(row))
      .map((row) =>
        row
          .match(/\d+ – \d+(?![.\d])/g)
          .at(-2)
          .split(" – ")
          .map(Number),
      );
  const total = (label) => [0, 1].map((side) => sum(attempts(label), (pair) => pair[side]));
  expect(total(/period/)).toEqual(total(/^Whole game/));
  expect(total(/^Even strength|power play|net empty/)).toEqual(total(/^Whole game/));

  await expect(page.locator("#value dl dt")).toHaveText([
    "Our first star",
    "Our second star",
    "Our third star",
  ]);
  await expect(page.locator("#lines").getByRole("table")).toHaveCount(3);
});

test("game 7 of the 2024 final is named as that, on its card and its page", async ({ page }) => {
  needsRealData();
  await visit(page, "/nhl/games?date=2024-06-24");
  const words = "Stanley Cup Final, Game 7 · Panthers won the series 4–3";
  await expect(page.locator("main a[href='/nhl/games/2023030417']")).toContainText(words);
  await visit(page, "/nhl/games/2023030417");
  await expect(page.locator("main header")).toContainText(words);
  await expect(page.getByRole("list", { name: "Goals" }).getByRole("listitem").last()).toContainText(
    "Sam Reinhart from Carter Verhaeghe and Dmitry Kulikov",
  );
  const goals = (await downloadedCsv(page, figure(page, "win-probability"))).filter(({ note }) => note);
  expect(goals.at(-1).note).toMatch(/^Sam Reinhart, at 35:11: Florida from \d+% to \d+%$/);
});
