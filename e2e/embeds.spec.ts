import { api } from "./support/api.ts";
import { downloaded, settled, sweeping, visit } from "./support/pages.ts";
import { expect, test } from "./support/test.ts";

const first = async (request, table) => (await api(request, `${table}?limit=1`))[0];

async function embedCode(figure) {
  await figure.getByRole("button", { name: "Embed" }).click();
  return figure.getByRole("textbox").inputValue();
}

test("a chart's code frames that chart alone, for the season that was on screen", async ({
  page,
  context,
}) => {
  await visit(page, "/demo/teams?strength=5v5");
  const figure = page.locator("[data-figure=team-scatter]");
  const title = await figure.locator("figcaption p").first().textContent();
  const code = await embedCode(figure);
  expect(code).toContain("/embed/team-scatter/demo/teams?strength=5v5&amp;season=2023-24");

  await page.route("/article", (route) => route.fulfill({ contentType: "text/html", body: code }));
  await page.goto("/article");
  const frame = page.frameLocator("iframe");
  await expect(frame.getByRole("figure")).toHaveAccessibleName(title);
  await expect(frame.getByRole("figure")).toContainText("Demo 2023-24 regular season");
  await expect(frame.locator("circle").first()).toBeVisible();
  for (const role of ["heading", "table", "navigation", "combobox"] as const)
    await expect(frame.getByRole(role)).toHaveCount(0);
  await expect(frame.getByText("not available")).toBeHidden();
  expect(await frame.locator("html").evaluate((root) => root.scrollHeight - root.clientHeight)).toBe(0);

  const opened = context.waitForEvent("page");
  await frame.getByRole("slider").press("Enter");
  await (await opened).waitForURL(/\/demo\/teams\/\w+/);
  await expect(frame.getByRole("link", { name: "More on Slotline" })).toHaveAttribute(
    "href",
    "/demo/teams?strength=5v5&season=2023-24",
  );
});

test("only an embed may be framed, and the rest of its policy is every page's", async ({ request }) => {
  const [embed, ordinary, disguised] = await Promise.all([
    request.get("/embed/team-scatter/demo/teams"),
    request.get("/demo/teams"),
    request.get("/demo/teams?chart=/embed/x/y", { headers: { "x-embedded-chart": "team-scatter" } }),
  ]);
  const policyOf = (reply) =>
    reply.headers()["content-security-policy"].replace(/( 'sha256-[^']+')+/, " hashes");
  expect(embed.headers()["x-frame-options"]).toBeUndefined();
  expect(policyOf(embed)).toBe(policyOf(ordinary).replace("frame-ancestors 'none'", "frame-ancestors *"));
  for (const reply of [ordinary, disguised]) {
    expect(reply.headers()["x-frame-options"]).toBe("DENY");
    expect(policyOf(reply)).toContain("frame-ancestors 'none'");
    expect(await reply.text()).toContain("Skip to content");
  }
});

test("an embed says when its chart is gone, or its season is not loaded", async ({ page }) => {
  await visit(page, "/embed/nothing/demo/teams");
  await expect(page.locator("body")).toHaveText("This Slotline chart is not available.", {
    useInnerText: true,
  });
  await visit(page, "/embed/team-scatter/demo/teams?season=2011-12");
  await expect(page.getByText("There are no games here for 2011-12")).toBeVisible();
});

test("a download names its subject and season, in its file name and on the image", async ({
  page,
  request,
}) => {
  const { team, name } = await first(request, "teams");
  await visit(page, `/demo/teams/${team}?season=2022-23`);
  const file = await downloaded(page, page.getByRole("button", { name: "Download SVG" }).first());
  await settled(page);
  expect(file.name).toMatch(
    new RegExp(`^slotline-${name.replaceAll(" ", "-")}-demo-2022-23-regular-season-`, "i"),
  );
  expect(file.bytes.toString()).toContain(`${name} · Demo 2022-23 regular season`);
});

test("no two charts of a page share a name", sweeping("every page"), async ({ request }) => {
  test.slow();
  const [{ team }, { player_id }, { game_id }] = await Promise.all(
    ["teams", "skaters", "games"].map((table) => first(request, table)),
  );
  const paths = new Set(
    ["", "/methods", "/validation", `/teams/${team}`, `/players/${player_id}`, `/games/${game_id}`].map(
      (path) => `/demo${path}`,
    ),
  );
  for (const path of paths) {
    const html = await (await request.get(path)).text();
    const names = Array.from(html.matchAll(/data-figure="([^"]*)"/g), ([, name]) => name);
    expect(names, path).toEqual([...new Set(names)]);
    for (const [, linked] of html.matchAll(/href="(\/demo(?:\/[a-z-]+)+)["?]/g)) paths.add(linked);
  }
  expect(paths.size).toBeGreaterThan(30);
});
