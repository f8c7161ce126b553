import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { releaseSchema } from "#lib/walk/release.ts";

const folder = new URL("released/", import.meta.url);

// Sites keep their own copy of a release, so a field added later needs a default.
test.each(readdirSync(folder))("the release file of %s still opens whole", (file) => {
  const saved = JSON.parse(readFileSync(new URL(file, folder), "utf8"));
  expect(releaseSchema.parse(saved)).toMatchObject(saved);
});
