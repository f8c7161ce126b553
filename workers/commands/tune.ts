import { parseSeason, seasonLabel } from "#lib/hockey/season.ts";
import { describeTuning, tuneLeague } from "../publish/tune.ts";
import { currentRelease } from "../releases.ts";
import { withDatabase } from "../runtime/database.ts";
import { leagueOption } from "../runtime/league-option.ts";
import { OperatorError } from "../runtime/operator-error.ts";
import { recordRun } from "../runtime/recorded-run.ts";
import { assertPublished } from "./unpublished.ts";

export async function run(options: { league: string; before?: string }): Promise<void> {
  const league = leagueOption(options.league);
  const before = options.before === undefined ? undefined : parseSeason(options.before);
  if (before === null) throw new OperatorError("--before must be a season such as 2023-24.");

  const tuned = await withDatabase(async (db, url) => {
    await assertPublished(db, league);
    return recordRun({ db, url }, { job: "tune", league: league.id }, async (context) =>
      tuneLeague(context, league, await currentRelease(context.home, league), before),
    );
  });
  if (!tuned) {
    const cutOff = before === undefined ? "the latest season" : seasonLabel(before);
    throw new OperatorError(`too few ${league.name} games are published before ${cutOff} to tune on.`);
  }
  console.error(describeTuning(tuned));
  console.log(JSON.stringify(tuned.release, null, 2));
}
