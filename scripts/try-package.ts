// Installs the packed package in an empty folder, as a user would, and checks that it runs a site and imports.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DEMO } from "#lib/sim/options.ts";
import { runCli } from "#tests/support/cli.ts";
import { sharePostgresBinaries } from "#tests/support/global-setup.ts";
import { hasRealData, REAL_DATA } from "#tests/support/real-data-path.ts";
import { writeSimulatedArchive } from "#workers/ingest/demo.ts";
import { PACKAGE_ROOT } from "#workers/runtime/package.ts";
import { startSite } from "../e2e/support/site.ts";

const cwd = await mkdtemp(join(tmpdir(), "slotline-package-"));
const npm = (...args: string[]) =>
  execFileSync("npm", [...args, "--loglevel=error"], { cwd, encoding: "utf8" });

type Site = Awaited<ReturnType<typeof startSite>>;

const installation = { cwd, program: join(cwd, "node_modules/.bin/slotline") };

/** Runs the installed command beside the site, and gives its output's lines. */
async function slotline({ home }: Site, ...args: string[]): Promise<string[]> {
  const { code, stdout, stderr } = await runCli(args, { SLOTLINE_HOME: home }, installation);
  assert.equal(code, 0, stderr);
  return stdout.trim().split("\n");
}

async function checkSimulatedGames(site: Site) {
  const archive = join(cwd, "next season");
  const season = DEMO.firstSeason + DEMO.seasons;
  await writeSimulatedArchive(archive, { firstSeason: season, seasons: 1, teams: 4, games: 12 });
  await slotline(site, "import", archive);
  const { leagues } = await (await fetch(`${site.address}/api/health`)).json();
  assert.ok(leagues[0].dataThrough > `${season}-09`, "the imported games are published");
  assert.equal((await slotline(site, "export", "teams", "--league", "demo")).length, 1 + 4);
}

async function checkStyles({ address }: Site) {
  const page = await fetch(`${address}/demo/skaters`);
  assert.equal(page.status, 200);
  const sheets = [...(await page.text()).matchAll(/href="([^"]+\.css)"/g)];
  const styles = await Promise.all(sheets.map(async ([, path]) => (await fetch(address + path)).text()));
  assert.match(styles.join(""), /\.tabular-nums/, "Tailwind found the classes that the pages use");
}

/** The first 99 games of 2023-24, by which every team has played, and that season's bios. */
async function checkRealGames(site: Site) {
  const folder = join(REAL_DATA, "archive/nhl/20232024");
  const slice = (await readdir(folder)).filter((name) => /^20230200|-bios/.test(name));
  const imported = await slotline(site, "import", ...slice.map((name) => join(folder, name)));
  assert.deepEqual(imported, ["99 games imported."]);
  assert.equal((await slotline(site, "export", "teams", "--league", "nhl")).length, 1 + 32);
  assert.match(await (await fetch(`${site.address}/nhl/teams`)).text(), /Maple Leafs/);
}

try {
  await sharePostgresBinaries();
  await writeFile(join(cwd, "package.json"), "{}\n");
  npm("install", "--no-audit", "--no-fund", `./${npm("pack", PACKAGE_ROOT).trim()}`);
  const site = await startSite(installation);
  try {
    await checkSimulatedGames(site);
    await checkStyles(site);
    if (hasRealData) await checkRealGames(site);
  } finally {
    assert.equal((await site.stop()).code, 0);
  }
  console.log(
    hasRealData
      ? "The packed package runs a site, and imports and exports simulated and real games."
      : "The packed package runs a site, and imports and exports simulated games. Skipped: no real games in ../shared/data.",
  );
} finally {
  await rm(cwd, { recursive: true, force: true });
}
