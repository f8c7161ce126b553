import { join } from "node:path";
import { archiveRoot } from "#lib/feeds/archive.ts";
import { formatCount } from "#lib/format/format.ts";
import { removeLeague, surveyLeague } from "#workers/ingest/remove-league.ts";
import { withDatabase } from "#workers/runtime/database.ts";
import { leagueOption } from "#workers/runtime/league-option.ts";
import { OperatorError } from "#workers/runtime/operator-error.ts";
import { readSettings } from "#workers/runtime/settings.ts";

export async function run(options: { league: string; yes?: true; discardUnarchived?: true }): Promise<void> {
  const { id, name } = leagueOption(options.league);
  const home = readSettings().SLOTLINE_HOME;
  await withDatabase(async (db) => {
    const { games, unarchived, files } = await surveyLeague({ db, home }, id);
    if (games + files.length === 0)
      throw new OperatorError(`there are no ${name} games or files to remove in ${home}.`);

    console.log(
      `To delete from the database: ${formatCount(games, `${name} game`)}, and all else of that league.`,
    );
    for (const path of files) console.log(`To move to ${join(home, "removed")}: ${path}`);
    if (unarchived > 0 && !options.discardUnarchived) {
      throw new OperatorError(
        `nothing was removed, because ${archiveRoot(home)} could not bring back ${formatCount(unarchived, "game")}. ` +
          "Check SLOTLINE_HOME, or add --discard-unarchived to lose what it lacks.",
      );
    }
    if (!options.yes) throw new OperatorError("nothing was removed. To go ahead, add --yes.");

    const keptIn = join(home, "removed", `${id}-${new Date().toISOString().replaceAll(":", "")}`);
    console.error("Removing, once any work on the league has ended.");
    await removeLeague({ db, home }, id, keptIn);
    console.log(`Removed ${name}.`);
    if (files.length > 0) console.log(`Its files are in ${keptIn}. Delete that folder to free the space.`);
  });
}
