import { mkdirSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { runCli } from "#tests/support/cli.ts";
import { createTestDatabase } from "#tests/support/database.ts";

// Buffers lie outside the heap and its cap, so the command also reports the most memory that it ever held.
const REPORT_PEAK = `process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS))`;
const NODE_OPTIONS = `--max-old-space-size=256 --import=data:text/javascript,${encodeURIComponent(REPORT_PEAK)}`;
const MOST_KILOBYTES = 1024 * 1024;

test("the command refuses files of 4 GB, zipped or not, in a quarter of that memory", async () => {
  const { url, home, drop } = await createTestDatabase();
  const folder = join(home, "files");
  mkdirSync(folder);
  // Gzip members may be chained.
  const bomb = Buffer.concat(Array(4096).fill(gzipSync(Buffer.alloc(2 ** 20))));
  const names = ["2023020001.pbp.json", "42.summary.json", "reply.txt", "shots_2023.csv"];
  for (const name of names) {
    writeFileSync(join(folder, `${name}.gz`), bomb);
    writeFileSync(join(folder, name), "");
    truncateSync(join(folder, name), 2 ** 32);
  }

  const settings = { DATABASE_URL: url, SLOTLINE_HOME: home, NODE_OPTIONS };
  const { code, stdout, stderr } = await runCli(["import", folder], settings).finally(drop);
  expect(code, stderr).toBe(2);
  for (const name of names) {
    expect(stdout).toContain(`${name}: larger than`);
    expect(stdout).toContain(`${name}.gz: unzips to more than`);
  }
  expect(Number(/peak (\d+)\n$/.exec(stderr)[1])).toBeLessThan(MOST_KILOBYTES);
});
