import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { importBan } from "../scripts/layers.ts";

const IMPORT = /\b(?:from |import ?\(?)"([^"]+)"/g;

function importsOf(file) {
  return Array.from(readFileSync(file, "utf8").matchAll(IMPORT), ([, name]) =>
    name.startsWith(".") ? join(dirname(file), name) : name.replace(/^#/, ""),
  );
}

test("every import keeps to the layers", () => {
  const files = ["app", "components", "lib", "workers"]
    .flatMap((root) => readdirSync(root, { recursive: true }).map((name) => join(root, name)))
    .filter((file) => /\.(tsx?|js)$/.test(file));
  const imports = files.flatMap((file) => importsOf(file).map((target) => [file, target]));
  expect(imports).toContainEqual(["lib/ekf/filter.ts", "lib/stats/sigmoid.ts"]);
  const banned = imports.filter(([file, target]) => importBan(file, target));
  expect(banned.map(([file, target]) => `${file} imports ${target}: ${importBan(file, target)}`)).toEqual([]);
});

test.each([
  ["lib/stats/auc.ts", "lib/hockey/game.ts"],
  ["lib/xg/shots.ts", "node:fs/promises"],
  ["lib/unlisted/new.ts", "zod"],
  ["components/rink/rink.tsx", "lib/db/read.ts"],
  ["app/page.tsx", "lib/db/games/write.ts"],
  ["workers/cli.ts", "app/page.tsx"],
])("%s may not import %s", (file, target) => {
  expect(importBan(file, target)).toBeDefined();
});
