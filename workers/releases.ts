// A league's releases are files beside the archive, so that the site can be rebuilt without its database.
// The highest-numbered one is current.
import { mkdir, readdir, readFile, rename } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import writeFileAtomic from "write-file-atomic";
import { z } from "zod";
import { hashOf } from "#lib/feeds/feed-file.ts";
import type { League } from "#lib/hockey/league.ts";
import { type Release, releaseSchema, shippedRelease } from "#lib/walk/release.ts";
import { SHIPPED_RELEASES } from "#lib/walk/shipped-releases.ts";
import { OperatorError } from "./runtime/operator-error.ts";

const RELEASE_FILE = /^xg-(\d+)(\.rolled-back)?\.json$/;

function releasePath(home: string, league: League, file = ""): string {
  return join(home, "releases", league.id, file);
}

async function listReleaseFiles(home: string, league: League) {
  await mkdir(releasePath(home, league), { recursive: true });
  return (await readdir(releasePath(home, league)))
    .map((file) => RELEASE_FILE.exec(file))
    .filter((match) => match !== null)
    .map(([file, number, rolledBack]) => ({ file, number: Number(number), standing: !rolledBack }))
    .sort((a, b) => b.number - a.number);
}

function describeIssues({ issues }: z.ZodError): string {
  return issues
    .map(({ path, message }) => (path.length > 0 ? `${path.join(".")}: ${message}` : message))
    .join("; ");
}

async function readRelease(path: string): Promise<Release> {
  try {
    return releaseSchema.parse(JSON.parse(await readFile(path, "utf8")));
  } catch (error) {
    const cause = error instanceof z.ZodError ? describeIssues(error) : (error as Error).message;
    throw new OperatorError(
      `${path} is not a usable release (${cause}). Mend it, or delete it to use the one before.`,
    );
  }
}

async function saveRelease(home: string, league: League, release: Release): Promise<void> {
  await writeFileAtomic(
    releasePath(home, league, `${release.name}.json`),
    `${JSON.stringify(release, null, 2)}\n`,
  );
}

/** The release that the league is scored under. The first use saves the shipped one. */
export async function currentRelease(home: string, league: League): Promise<Release> {
  const current = (await listReleaseFiles(home, league)).find(({ standing }) => standing);
  if (current) return readRelease(releasePath(home, league, current.file));
  await saveRelease(home, league, shippedRelease(league));
  return currentRelease(home, league);
}

/** Picks a release to publish. No file changes until `adopt`, so one that cannot be built never becomes current. */
export type ReleaseChoice = (
  home: string,
  league: League,
) => Promise<{ release: Release; adopt?(): Promise<void> }>;

/** Of a saved file, but for its number. */
async function fingerprint(path: string): Promise<string> {
  return hashOf((await readFile(path, "utf8")).replace(/"xg-\d+"/, "")).slice(0, 16);
}

/** Whether there has been no refit, edit or rollback. A refit that changed nothing leaves a second copy. */
async function hasOnlyShipped(home: string, league: League): Promise<boolean> {
  const files = await listReleaseFiles(home, league);
  const prints = await Promise.all(files.map(({ file }) => fingerprint(releasePath(home, league, file))));
  return (
    files.every(({ standing }) => standing) &&
    prints.every((print) => SHIPPED_RELEASES[league.shippedRelease].fingerprints.includes(print)) &&
    new Set(prints).size === files.length
  );
}

/** The current release, or the one that an upgrade brought if the site has never chosen its own. */
export const usualRelease: ReleaseChoice = async (home, league) => {
  const release = await currentRelease(home, league);
  const shipped = { ...shippedRelease(league), name: release.name };
  const isOutdated = !isDeepStrictEqual(release, shipped) && (await hasOnlyShipped(home, league));
  return isOutdated ? nextRelease(shipped)(home, league) : { release };
};

/** These settings, under a name that has never been used. */
export function nextRelease(settings: Release): ReleaseChoice {
  return async (home, league) => {
    const [latest] = await listReleaseFiles(home, league);
    const release = { ...settings, name: `xg-${(latest?.number ?? 0) + 1}` };
    return { release, adopt: () => saveRelease(home, league, release) };
  };
}

export const previousRelease: ReleaseChoice = async (home, league) => {
  const [current, previous] = (await listReleaseFiles(home, league)).filter(({ standing }) => standing);
  if (!previous) throw new OperatorError(`${league.name} has no earlier release to return to.`);
  const pathOf = (file: string) => releasePath(home, league, file);
  return {
    release: await readRelease(pathOf(previous.file)),
    adopt: () => rename(pathOf(current.file), pathOf(`xg-${current.number}.rolled-back.json`)),
  };
};
