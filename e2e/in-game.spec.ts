import { serveGameNight, startFollowing } from "#tests/support/game-night.ts";
import { CHALLENGE, doomedGoal, replyAt } from "#tests/support/game-so-far.ts";
import { FULL_RUN_TAG } from "#tests/support/quick-run.ts";
import { FAULTS } from "#tests/support/replay-server.ts";
import { headline } from "./support/pages.ts";
import { expect as expectSoon, needsOwnSite, test } from "./support/test.ts";

// Some steps wait for a worker's jobs.
const expect = expectSoon.configure({ timeout: 180_000 });

needsOwnSite();

test("a first run fills in, and a game's address goes from preview to game to report", {
  tag: FULL_RUN_TAG,
}, async ({ page, context, baseURL }) => {
  test.setTimeout(900_000);
  const { server, games, reply } = await serveGameNight({ played: 45, tonight: 2 });
  const [game] = games;
  // The first game of each batch waits until the test has looked.
  const [openFirst, openSecond] = [1, 17].map((number) => {
    let open;
    const opened = new Promise((resolve) => {
      open = resolve;
    });
    server.fail(`pbp/${game.id - 46 + number}`, (response, body) => opened.then(() => response.end(body)), 1);
    return open;
  });
  const withoutShifts = game.id - 1;
  server.fail(`shifts/${withoutShifts}`, FAULTS.status(403));
  const site = await startFollowing(server, {
    PORT: new URL(baseURL).port,
    SLOTLINE_FETCH_TIMEOUT_SECONDS: "600",
  });
  try {
    const front = await context.newPage();
    await front.goto("/");
    await expect(front.getByRole("heading", { name: "Latest NHL scores" })).toBeVisible();
    await expect(front.getByRole("table", { name: /standings/ }).first()).toBeVisible();
    await expect(front.getByRole("progressbar", { name: "Fetching NHL games" })).toBeVisible();
    openFirst();
    await expect(front.getByRole("heading", { name: /Loading \d+ more NHL games/ })).toBeVisible();
    openSecond();
    await expect(front.getByRole("heading", { name: "Latest games" })).toBeVisible();

    await page.goto("/status");
    const feed = page.getByRole("table", { name: "League feeds" }).getByRole("row", { name: /^NHL/ });
    await expect(feed).toHaveAccessibleName(/^NHL 45 45 1 0 0 /);
    await expect(page.getByText("The PWHL is skipped:")).toBeVisible();
    await expect(page.getByRole("table", { name: "Could not be fetched" })).toContainText(
      `Game ${withoutShifts}`,
    );

    await page.clock.install();
    await page.goto(`/nhl/games/${game.id}`);
    await page.evaluate(() => Object.assign(window, { wasNotReloaded: true }));
    const title = headline(page);
    await expect(title).toContainText(" at ");
    const tag = (name) => page.locator(`meta[property='${name}'], meta[name='${name}']`);
    await expect(tag("og:title")).toHaveAttribute("content", / at .*, May 1/);

    const { score } = replyAt(game, 900).homeTeam;
    const homeHas = (goals) => expect(title).toContainText(`${game.homeTeam.commonName.default} ${goals}`);
    const doomedMark = page.getByRole("option", { name: /^Goal.*15:00, 1st period/ });
    reply(replyAt(game, 900));
    await homeHas(score);
    await expect(page.getByText("5:00 left in the 1st")).toBeVisible();
    await expect(page.getByText("Provisional.")).toBeVisible();
    await expect(front.locator("#scoreboard")).toContainText("5:00 left in the 1st");

    reply(replyAt(game, 900, [doomedGoal(game)]));
    await homeHas(score + 1);
    await expect(doomedMark).toHaveCount(1);
    reply(replyAt(game, 900, [CHALLENGE]));
    await homeHas(score);
    await expect(doomedMark).toHaveCount(0);
    expect(await (await page.request.get(page.url())).text()).not.toContain("left in the 1st");

    server.fail(`pbp/${game.id}`, FAULTS.status(500));
    await site.until(() => site.output.stderr.includes("HTTP 500"));
    await expect(async () => {
      await page.clock.fastForward(60_000);
      await expectSoon(page.getByText(/This is the game as of \d+ minutes? ago/)).toBeVisible({
        timeout: 1000,
      });
    }).toPass();

    server.mend();
    reply(game);
    await expect(page.getByRole("heading", { name: "Who deserved it" })).toBeVisible();
    await expect(tag("og:title")).toHaveAttribute("content", /\d, .*\d.*, May 1/);
    await expect(tag("og:description")).toHaveAttribute("content", /\w/);
    await expect(tag("og:image")).toHaveAttribute(
      "content",
      new RegExp(`^${baseURL}/nhl/games/${game.id}/share.png`),
    );
    await expect(tag("twitter:card")).toHaveAttribute("content", "summary_large_image");
    expect(await page.evaluate(() => "wasNotReloaded" in window)).toBe(true);
  } finally {
    for (const open of context.pages()) await open.close();
    await site.stop();
    await server.close();
  }
});
