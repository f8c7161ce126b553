import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, statfsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { archiveRoot } from "#lib/feeds/archive.ts";
import { runCli, until } from "#tests/support/cli.ts";
import { createTestDatabase } from "#tests/support/database.ts";
import { publishedState, shortenSchedule } from "#tests/support/published-state.ts";
import { clusterLayout } from "#workers/postgres/layout.ts";
import { archiveNames, importAndPublish, openPrivateSite, writeDeliveries } from "./support.ts";

const root = mkdtempSync(join(tmpdir(), "slotline-full-"));
const files = writeDeliveries(root);
let before;
let after;
let archived;

beforeAll(async () => {
  const { home, context, drop } = await createTestDatabase();
  await shortenSchedule(home);
  before = await importAndPublish(context, files.first);
  after = await importAndPublish(context, files.night);
  archived = archiveNames(home);
  await drop();
});
afterAll(() => rmSync(root, { recursive: true }));

/** Mounts a disk of its own on `folder` for the length of `work`, or skips the test. */
async function onSmallDisk(folder, megabytes, skip, work) {
  mkdirSync(folder, { recursive: true });
  const mount = spawnSync("mount", ["-t", "tmpfs", "-o", `size=${megabytes}m,mode=755`, "tmpfs", folder]);
  if (mount.status !== 0) skip("needs to mount a tmpfs, which takes root on Linux");
  const filler = join(folder, ".filler");
  const disk = {
    fill(leavingBytes = 0) {
      const { bavail, bsize } = statfsSync(folder);
      execFileSync("fallocate", ["-l", String(bavail * bsize - leavingBytes), filler]);
    },
    free: () => rmSync(filler),
  };
  await work(disk).finally(() => execFileSync("umount", ["--lazy", folder]));
}

test("an archive that fills during an import harms nothing, and the next import completes", async ({
  skip,
}) => {
  const { db, url, home, context, drop } = await createTestDatabase();
  await onSmallDisk(archiveRoot(home), 4, skip, async (disk) => {
    await shortenSchedule(home);
    await importAndPublish(context, files.first);
    disk.fill(30_000);
    const failed = await runCli(["import", files.night], { DATABASE_URL: url, SLOTLINE_HOME: home });
    expect(failed).toMatchObject({ code: 1, stderr: expect.stringMatching(/no space left on device.*\n$/) });
    expect(await publishedState(db)).toEqual(before);

    disk.free();
    expect(await importAndPublish(context, files.night)).toEqual(after);
    expect(archiveNames(home)).toEqual(archived);
  }).finally(drop);
});

test("the private Postgres serves from a full disk, even after a panic", { timeout: 600_000 }, ({ skip }) => {
  const home = join(root, "home");
  const layout = clusterLayout(home);
  const importNight = () => runCli(["import", files.night], { SLOTLINE_HOME: home });
  return onSmallDisk(home, 512, skip, async (disk) => {
    let site = await openPrivateSite(home);
    const answer = () => until(() => publishedState(site.db).catch(() => null), 200);
    try {
      await importAndPublish(site.context, files.first);
      disk.fill();
      expect(await importNight()).toMatchObject({
        code: 1,
        stderr: expect.stringMatching(/^slotline: the disk that holds .* is nearly full: 0 MB free.*\n$/),
      });
      expect(await publishedState(site.db)).toEqual(before);

      // Writes that nothing guards run the log into the end of the disk.
      const pid = site.serverPid();
      const churn =
        "select pg_logical_emit_message(true, 'churn', repeat('x', 1000000)) from generate_series(1, 64)";
      await expect(site.db.$client.query(churn)).rejects.toThrow(/pg_wal.*No space left/);
      await until(() => !existsSync(layout.reserve));
      expect(await answer()).toEqual(before);
      expect(site.serverPid()).not.toBe(pid);

      await site.close();
      site = await openPrivateSite(home);
      expect(await answer()).toEqual(before);

      disk.free();
      expect(await importNight()).toMatchObject({ code: 0 });
      expect(await publishedState(site.db)).toEqual(after);
      expect(existsSync(layout.reserve)).toBe(true);
    } finally {
      await site.close();
    }
  });
});
