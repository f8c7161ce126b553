import { connect, createServer } from "node:net";
import getPort from "get-port";
import { startCli } from "#tests/support/cli.ts";
import { expect, needsOwnSite, test } from "./support/test.ts";

test("the status page and the health check agree on what is published", async ({ page, request }) => {
  const health = await (await request.get("/api/health")).json();
  const demo = health.leagues.find(({ league }) => league === "demo");
  await page.goto("/status");
  await expect(page.getByRole("heading", { name: "Site status" })).toBeVisible();
  expect(health).toMatchObject({ gamesWaiting: 0, gamesMissingFromArchive: 0 });
  await expect(
    page.getByText(health.status === "ok" ? "Nothing needs attention" : "Needs attention:"),
  ).toBeVisible();
  await expect(page.getByRole("row", { name: /^Demo/ })).toContainText(demo.games.toLocaleString("en-US"));
});

test("pages run only the scripts that the site wrote", async ({ page, request, allowedErrors }) => {
  allowedErrors.push(/Content Security Policy/);
  const headers = (await page.goto("/status")).headers();
  expect(headers).toMatchObject({ "x-content-type-options": "nosniff", "x-frame-options": "DENY" });
  const again = (await request.get("/status")).headers();
  expect(again["content-security-policy"]).not.toBe(headers["content-security-policy"]);
  const ran = await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    return "ran" in window;
  });
  expect(ran).toBe(false);
});

/** Stands between a site and Postgres, so that the test can take the database away. */
function relayTo({ hostname, port }) {
  const sockets = new Set();
  const server = createServer((inner) => {
    const outer = connect(Number(port), hostname);
    for (const socket of [inner, outer]) sockets.add(socket.on("error", () => {}));
    inner.pipe(outer).pipe(inner);
  });
  return {
    open: (listenOn) => server.listen(listenOn, "127.0.0.1"),
    cut() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

test.describe("a site of its own", () => {
  test.skip(!process.env.PUBLISHED_DATABASE_URL, "needs the database that the test run starts");
  needsOwnSite();

  test("says when Postgres is away, and recovers by itself", async ({
    page,
    request,
    baseURL,
    allowedErrors,
  }) => {
    allowedErrors.push(/status of 503/);
    const url = new URL(process.env.PUBLISHED_DATABASE_URL);
    const relay = relayTo(url);
    const relayPort = await getPort();
    relay.open(relayPort);
    url.port = String(relayPort);
    const site = startCli(["web"], { DATABASE_URL: url.href, PORT: new URL(baseURL).port });
    try {
      await site.until(() => site.output.stdout.includes(baseURL));
      expect((await request.get("/demo/skaters")).status()).toBe(200);
      relay.cut();
      expect((await request.get("/api/health")).status()).toBe(503);
      expect((await request.get("/demo/skaters", { headers: { RSC: "1" } })).status()).toBe(200);
      expect((await page.goto("/demo/skaters")).status()).toBe(503);
      await expect(page.getByRole("heading", { name: "The database is not answering" })).toBeVisible();

      relay.open(relayPort);
      await expect(page.getByRole("table").first()).toBeVisible();
      expect((await request.get("/api/health")).status()).toBe(200);
      expect((await request.get("/demo/skaters")).status()).toBe(200);
    } finally {
      await page.close();
      await site.stop();
      relay.cut();
    }
  });
});
