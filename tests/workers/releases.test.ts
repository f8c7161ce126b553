import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { shippedRelease } from "#lib/walk/release.ts";
import { currentRelease, nextRelease, previousRelease, usualRelease } from "#workers/releases.ts";

vi.mock("#lib/walk/release.ts", { spy: true });

const { nhl } = LEAGUES;
const SAVED_BY_FIRST = readFileSync(new URL("../walk/released/0.1.0-nhl.json", import.meta.url), "utf8");
let home;

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), "slotline-releases-"));
});
afterEach(() => {
  vi.mocked(shippedRelease).mockReset();
  rmSync(home, { recursive: true });
});

const withAlarmAfter = (release, afterGames) => ({ ...release, drift: { ...release.drift, afterGames } });

function upgrade(league = nhl) {
  vi.mocked(shippedRelease).mockReturnValue(withAlarmAfter(shippedRelease(league), 777));
}

function install(text, league = nhl) {
  mkdirSync(join(home, "releases", league.id), { recursive: true });
  writeFileSync(join(home, "releases", league.id, "xg-1.json"), text);
}

async function publish(choose = usualRelease, league = nhl) {
  const { release, adopt } = await choose(home, league);
  await adopt?.();
  return { name: release.name, upgraded: release.drift.afterGames === 777 };
}

// If this fails after a shipped release has changed, add its fingerprint to SHIPPED_RELEASES.
test.each(Object.values(LEAGUES))(
  "a site that starts on today's $name release gets the next",
  async (league) => {
    const { name } = await publish(usualRelease, league);
    expect(await publish(usualRelease, league)).toEqual({ name, upgraded: false });
    upgrade(league);
    expect(await publish(usualRelease, league)).toMatchObject({ upgraded: true });
  },
);

test("a site from 0.1.0 adopts an upgrade's release once, and only when it has been built", async () => {
  install(SAVED_BY_FIRST);
  upgrade();
  await usualRelease(home, nhl);
  expect((await currentRelease(home, nhl)).name).toBe("xg-1");
  expect(await publish()).toEqual({ name: "xg-2", upgraded: true });
  expect(await publish()).toEqual({ name: "xg-2", upgraded: true });
  expect(readdirSync(join(home, "releases/nhl"))).toEqual(["xg-1.json", "xg-2.json"]);
});

test("a rollback from an upgrade's release sticks", async () => {
  install(SAVED_BY_FIRST);
  upgrade();
  await publish();
  await publish(previousRelease);
  expect(await publish()).toEqual({ name: "xg-1", upgraded: false });
});

test("another league's release, copied in, is the site's own choice", async () => {
  install(SAVED_BY_FIRST, LEAGUES.pwhl);
  expect(await publish(usualRelease, LEAGUES.pwhl)).toEqual({ name: "xg-1", upgraded: false });
});

const refit = async (change) => publish(nextRelease(change(await currentRelease(home, nhl))));

test.each([
  ["edited", "xg-1", () => install(SAVED_BY_FIRST.replace("0.95", "0.9"))],
  ["tuned", "xg-2", () => refit((release) => withAlarmAfter(release, 5))],
  ["tuned to no change", "xg-2", () => refit((release) => release)],
  ["rolled back to", "xg-1", () => refit((release) => release).then(() => publish(previousRelease))],
])("a release that was %s outlasts an upgrade", async (_, name, choose) => {
  install(SAVED_BY_FIRST);
  await choose();
  upgrade();
  expect(await publish()).toEqual({ name, upgraded: false });
});
