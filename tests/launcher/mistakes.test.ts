import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { queryStatus } from "#lib/db/operations/status.ts";
import { readTransaction } from "#lib/db/transaction.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { shippedRelease } from "#lib/walk/release.ts";
import { runCli } from "#tests/support/cli.ts";
import { publishSmallLeague } from "#tests/support/small-league.ts";
import { writeSimulatedArchive } from "#workers/ingest/demo.ts";
import { readStarter, saveStarter } from "#workers/starters.ts";

let site;
beforeAll(async () => {
  site = await publishSmallLeague();
});
afterAll(() => site.drop());

const slotline = (args) => runCli(args, site.env);

test.each([
  ["export shots --league demo --season=", /^slotline: --season is blank/],
  ["export teams --league demo --season 2020-21 --season 2021-22", /--season is given more than once/],
  ["export teams --league nhl --league demo", /--league is given more than once/],
  ["export teams --league demo --game 1", /these do: --season, .*--score-venue, .*--min-toi/],
  ["export teams --limit 5", /Run "slotline help export"/],
  ["tune --league demo --before 1999", /published before 1999-00/],
])("%s is refused", async (args, message) => {
  const { code, stdout, stderr } = await slotline(args.split(" "));
  expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
  expect(stderr).toMatch(message);
});

test("an export that matches nothing says so", async () => {
  const { code, stdout, stderr } = await slotline("export shots --league demo --game 1".split(" "));
  expect({ code, lines: stdout.trim().split("\n").length }).toEqual({ code: 0, lines: 1 });
  expect(stderr).toContain("No rows match");
});

test("a missing starter is named, and a shipped one is never overwritten", async () => {
  const release = shippedRelease(LEAGUES.nhl);
  await expect(readStarter({ ...release, starter: "nhl-1999-01-01" })).rejects.toThrow(
    /xg-\d names a starter/,
  );
  await expect(saveStarter(LEAGUES.nhl, release, await readStarter(release))).rejects.toThrow(
    /releases may name it/,
  );
});

test("an import that a damaged release keeps from publishing says how to mend it, and shows as a failure", async () => {
  const files = join(site.home, "files");
  await writeSimulatedArchive(files, { seasons: 1, teams: 4, games: 2, playoffs: false, seed: 1 });
  writeFileSync(join(site.home, "releases/demo/xg-2.json"), '{"format":1,"name":"xg-2"}');
  const { code, stderr } = await slotline(["import", files]);
  expect(code).toBe(1);
  expect(stderr.trim().split("\n").at(-1)).toMatch(/xg-2.json is not a usable release \(model: .*delete it/);
  const { failures } = await readTransaction(site.db, (tx) => queryStatus(tx));
  expect(failures.map(({ job }) => job)).toEqual(["publish"]);
});
