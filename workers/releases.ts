// A league's releases are files beside the archive, so that the site can be rebuilt without its database.
// The highest-numbered one is current.
import { mkdir, readdir, readFile, rename } from "node:fs/promises";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { z } from "zod";
import type { League } from "#lib/hockey/league.ts";
import { type Release, releaseSchema, shippedRelease } from "#lib/walk/release.ts";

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

/** The release that the league is scored under. The first use saves the shipped one. */
export async function currentRelease(home: string, league: League): Promise<Release> {
  const current = (await listReleaseFiles(home, league)).find(({ standing }) => standing);
  if (!current) {
    await saveRelease(home, league, shippedRelease(league));
    return currentRelease(home, league);
  }
  const path = releasePath(home, league, current.file);
  try {
    return releaseSchema.parse(JSON.parse(await readFile(path, "utf8")));
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;
    throw new Error(`${path} is not a usable release: ${cause}`);
  }
}

async function saveRelease(home: string, league: League, release: Release): Promise<void> {
  await writeFileAtomic(
    releasePath(home, league, `${release.name}.json`),
    `${JSON.stringify(release, null, 2)}\n`,
  );
}

/** Saves `release` as the current one, under a name that has never been used. */
export async function addRelease(home: string, league: League, release: Release): Promise<Release> {
  const [latest] = await listReleaseFiles(home, league);
  const named = { ...release, name: `xg-${(latest?.number ?? 0) + 1}` };
  await saveRelease(home, league, named);
  return named;
}

/** Makes the release before the current one current. False when there is none. */
export async function withdrawRelease(home: string, league: League): Promise<boolean> {
  const [current, previous] = (await listReleaseFiles(home, league)).filter(({ standing }) => standing);
  if (!previous) return false;
  await rename(
    releasePath(home, league, current.file),
    releasePath(home, league, `xg-${current.number}.rolled-back.json`),
  );
  return true;
}
