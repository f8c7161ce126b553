import { execSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

test.each([[["archive/.removed-demo"]], [["archive/game", "releases/release"]]])(
  "the manual's backup and restore carry %j to a new home",
  (files) => {
    const cwd = mkdtempSync(join(tmpdir(), "slotline-test-"));
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    for (const file of files) {
      mkdirSync(join(cwd, "old home", file, ".."), { recursive: true });
      writeFileSync(join(cwd, "old home", file), file);
    }
    const [, section] = readFileSync("docs/deployment.md", "utf8").split("## Backup and restore");
    const [backup, restore] = [...section.matchAll(/```sh\n(.*?)```/gs)].map(
      ([, script]) => `set -e\n${script.replace(/^npx .*/gm, "")}`,
    );
    execSync(backup, { cwd, env: { ...process.env, SLOTLINE_HOME: "old home" } });
    execSync(restore, { cwd, env: { ...process.env, SLOTLINE_HOME: "new home" } });
    expect(files.map((file) => readFileSync(join(cwd, "new home", file), "utf8"))).toEqual(files);
  },
);
