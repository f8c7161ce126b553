import { queryFeeds } from "#lib/db/feeds/queries.ts";
import { followedLeagues } from "#workers/queue/perform.ts";
import { runToEnd } from "#workers/queue/run-to-end.ts";
import { withDatabase } from "#workers/runtime/database.ts";
import { NEEDS_ATTENTION } from "#workers/runtime/exit.ts";
import { seasonsOption } from "#workers/runtime/fetch-options.ts";
import { leagueOption } from "#workers/runtime/league-option.ts";
import { OperatorError } from "#workers/runtime/operator-error.ts";
import { readSettings } from "#workers/runtime/settings.ts";
import { feedLines } from "./feed-lines.ts";

export async function run(options: { league?: string; seasons?: string }): Promise<void> {
  const seasons = seasonsOption(options.seasons);
  const only = options.league === undefined ? null : leagueOption(options.league);
  if (only?.simulated) throw new OperatorError(`the ${only.name} league is simulated, and has no feed.`);
  const leagues = only ? [only.id] : followedLeagues(readSettings().SLOTLINE_HOME);
  if (leagues.length === 0)
    throw new OperatorError("every league was removed. To fetch one again, give --league.");

  const feeds = await withDatabase(async (db, url) => {
    await runToEnd(
      { db, url },
      leagues.map((league) => ({ task: "sync", league, seasons, recheck: true })),
    );
    return (await queryFeeds(db)).filter(({ league }) => leagues.includes(league));
  });
  if (only && feeds[0].skipped) throw new OperatorError(`cannot fetch the ${only.name}: ${feeds[0].skipped}`);
  console.log(feeds.flatMap(feedLines).join("\n"));
  if (feeds.some(({ problems }) => problems.total > 0)) process.exitCode = NEEDS_ATTENTION;
}
