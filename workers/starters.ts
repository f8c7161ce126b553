// Starter models ship with the package, each named by its league, its last game and the release that fitted it. A release names the one it uses.
import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { League } from "#lib/hockey/league.ts";
import type { Release } from "#lib/walk/release.ts";
import type { SegmentModels } from "#lib/walk/segment-models.ts";
import type { Starter } from "#lib/walk/segments.ts";
import { OperatorError } from "./runtime/operator-error.ts";
import { PACKAGE_ROOT } from "./runtime/package.ts";

/** Far finer than any coefficient is known, and half the size on disk. */
const SAVED_DIGITS = 7;

function starterPath(name: string): string {
  return join(PACKAGE_ROOT, "lib/walk/starters", `${name}.json`);
}

export async function readStarter({ name, starter }: Release): Promise<Starter<SegmentModels> | null> {
  if (!starter) return null;
  const path = starterPath(starter);
  if (!existsSync(path)) {
    throw new OperatorError(`release ${name} names a starter, but there is no ${path}. Mend its "starter".`);
  }
  return JSON.parse(await readFile(path, "utf8"));
}

function shorten(_key: string, value: unknown): unknown {
  return typeof value === "number" && !Number.isInteger(value)
    ? Number(value.toPrecision(SAVED_DIGITS))
    : value;
}

export async function saveStarter(league: League, release: Release, starter: Starter<SegmentModels>) {
  const name = `${league.id}-${starter.trainedThrough}-${release.name}`;
  const path = starterPath(name);
  // A release knows its starter by name alone, so other numbers under that name would change published values.
  if (existsSync(path))
    throw new OperatorError(`${path} exists, and releases may name it. Delete it to fit it again.`);
  await writeFile(path, `${JSON.stringify(starter, shorten)}\n`, { flush: true });
  return { name, path };
}
