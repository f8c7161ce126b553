import { existsSync } from "node:fs";
import { join } from "node:path";
import { readPublished } from "#lib/db/published.ts";
import { readShotDays } from "#lib/db/scoring/shot-days.ts";
import { releaseSchema } from "#lib/walk/release.ts";
import { makeStarter } from "#lib/walk/starter.ts";
import { withDatabase } from "../runtime/database.ts";
import { leagueOption } from "../runtime/league-option.ts";
import { OperatorError } from "../runtime/operator-error.ts";
import { PACKAGE_ROOT } from "../runtime/package.ts";
import { saveStarter } from "../starters.ts";
import { unpublishedError } from "./unpublished.ts";

export async function run(options: { league: string }): Promise<void> {
  const league = leagueOption(options.league);
  if (!existsSync(join(PACKAGE_ROOT, "package-lock.json"))) {
    throw new OperatorError("a starter is written among the sources, so run this in a checkout.");
  }
  const { release, days } = await withDatabase(async (db) => {
    const published = await readPublished(db, league, async (view) => {
      const seasons = view.snapshot.seasons.map(({ season }) => season);
      return { release: releaseSchema.parse(view.snapshot.release), days: await readShotDays(view, seasons) };
    });
    if (!published) throw await unpublishedError(db, league);
    return published;
  });
  const starter = await makeStarter(league, release, days);
  if (!starter) throw new OperatorError(`too few ${league.name} games are published to fit a starter.`);
  const { name, path } = await saveStarter(league, release, starter);
  console.log(`Wrote ${path}. To use it, set "starter": "${name}" in a release.`);
}
