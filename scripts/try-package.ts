// Installs the packed package in an empty folder, as a user would, and checks that it runs a site and imports.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DEMO } from "#lib/sim/options.ts";
import { runCli } from "#tests/support/cli.ts";
import { sharePostgresBinaries } from "#tests/support/global-setup.ts";
import { writeSimulatedArchive } from "#workers/jobs/demo.ts";
import { PACKAGE_ROOT } from "#workers/runtime/package.ts";
import { startSite } from "../e2e/support/site.ts";

const cwd = await mkdtemp(join(tmpdir(), "slotline-package-"));
const npm = (...args: string[]) =>
  execFileSync("npm", [...args, "--loglevel=error"], { cwd, encoding: "utf8" });

try {
  await sharePostgresBinaries();
  await writeFile(join(cwd, "package.json"), "{}\n");
  npm("install", "--no-audit", "--no-fund", `./${npm("pack", PACKAGE_ROOT).trim()}`);
  const installation = { cwd, program: join(cwd, "node_modules/.bin/slotline") };

  const archive = join(cwd, "next season");
  const season = DEMO.firstSeason + DEMO.seasons;
  await writeSimulatedArchive(archive, { firstSeason: season, seasons: 1, teams: 4, games: 12 });
  const site = await startSite({ archive, ...installation });
  try {
    const { leagues } = await (await fetch(`${site.address}/api/health`)).json();
    assert.ok(leagues[0].dataThrough > `${season}-09`, "the imported games are published");

    const page = await fetch(`${site.address}/demo/skaters`);
    assert.equal(page.status, 200);
    const sheets = [...(await page.text()).matchAll(/href="([^"]+\.css)"/g)];
    const styles = await Promise.all(
      sheets.map(async ([, path]) => (await fetch(site.address + path)).text()),
    );
    assert.match(styles.join(""), /\.tabular-nums/, "Tailwind found the classes that the pages use");

    const exported = await runCli(
      ["export", "teams", "--league", "demo"],
      { SLOTLINE_HOME: site.home },
      installation,
    );
    assert.equal(exported.stdout.trim().split("\n").length, 1 + 4, exported.stderr);
  } finally {
    assert.equal((await site.stop()).code, 0);
  }
  console.log("The packed package runs a site, imports and exports.");
} finally {
  await rm(cwd, { recursive: true, force: true });
}
