import { hasRealData } from "#tests/support/real-data-path.ts";
import { api } from "./support/api.ts";
import { visit } from "./support/pages.ts";
import { expect, test } from "./support/test.ts";

test("pages and the API answer 304, and the status is never cached", async ({ request }) => {
  for (const path of ["/demo/teams", "/api/v1/demo/teams", "/api/v1/demo/teams?format=csv"]) {
    const { etag } = (await request.get(path)).headers();
    expect((await request.get(path, { headers: { "If-None-Match": etag } })).status(), path).toBe(304);
  }
  for (const path of ["/status", "/api/health"])
    expect((await request.get(path)).headers()["cache-control"]).toContain("no-store");
});

test("a cached page runs its own scripts, and none that borrows their nonce", async ({
  page,
  allowedErrors,
}) => {
  allowedErrors.push(/Content Security Policy/);
  const policy = (await visit(page, "/demo/teams")).headers()["content-security-policy"];
  expect(policy).toMatch(/script-src 'self'( 'sha256-[^']+')+;/);
  const ran = await page.evaluate(() => {
    const { nonce } = document.querySelector("script[nonce]");
    document.body.append(
      Object.assign(document.createElement("script"), { nonce, text: "window.ran = true" }),
    );
    return "ran" in window;
  });
  expect(ran).toBe(false);
});

test("one reader's host name reaches no other's page, and link previews are in the head", async ({
  request,
  baseURL,
}) => {
  const [{ player_id }] = await api(request, "skaters");
  const headOf = async (headers) =>
    (await (await request.get(`/demo/players/${player_id}?once`, { headers })).text()).split("</head>")[0];
  expect(await headOf({ "X-Forwarded-Host": "other.example" })).toContain("http://other.example/demo/");
  expect(await headOf({})).toContain(`property="og:image" content="${baseURL}/demo/`);
});

test("crawlers are given the pages, and kept out of the filters", async ({ request, baseURL }) => {
  const robots = await (await request.get("/robots.txt")).text();
  expect(robots).toContain("Disallow: /*?\n");
  expect(robots).toContain(`Sitemap: ${baseURL}/sitemap.xml`);
  const urls = (await (await request.get("/sitemap.xml")).text()).match(/(?<=<loc>)[^<]+/g);
  expect(urls).toContain(`${baseURL}/demo/skaters`);
  expect(urls.filter((url) => url.includes("?"))).toEqual([]);
  const subjects = ["/teams/", "/players/", "/games/"].flatMap(
    (kind) => urls.find((url) => url.includes(kind)) ?? [],
  );
  // The demo's invented teams, players and games are not offered.
  expect(subjects).toHaveLength(hasRealData ? 3 : 0);
  for (const url of subjects) expect((await request.get(url)).status(), url).toBe(200);
});

test("the front page and a player's name under 200 kB of scripts", async ({ request }) => {
  const [{ player_id }] = await api(request, "skaters");
  for (const path of ["/demo", `/demo/players/${player_id}`]) {
    const scripts = (await (await request.get(path)).text()).matchAll(
      /<script src="([^"]+)"(?![^>]*noModule)/g,
    );
    let bytes = 0;
    for (const [, script] of scripts)
      bytes += Number((await request.get(script)).headers()["content-length"]);
    expect(bytes, path).toBeGreaterThan(50_000);
    expect(bytes, path).toBeLessThan(200_000);
  }
});
