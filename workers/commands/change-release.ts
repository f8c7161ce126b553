import { listPublished } from "#lib/db/published.ts";
import { LEAGUE_IDS, type League } from "#lib/hockey/league.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import type { JobContext } from "../context.ts";
import { hasWaitingRebuild, publishLeague } from "../publish/publish.ts";
import { runToEnd } from "../queue/run-to-end.ts";
import { currentRelease, type ReleaseChoice } from "../releases.ts";
import { withDatabase } from "../runtime/database.ts";
import { leagueOption } from "../runtime/league-option.ts";
import { recordRun } from "../runtime/recorded-run.ts";
import { unpublishedError } from "./unpublished.ts";

/** Publishes the release that `choose` comes to, and makes it current. With no league named, takes the home page's. */
export async function changeRelease(
  job: string,
  typedLeague: string | undefined,
  choose: (context: JobContext, league: League) => Promise<ReleaseChoice>,
): Promise<void> {
  const named = typedLeague === undefined ? undefined : leagueOption(typedLeague);
  await withDatabase(async (db, url) => {
    const published = (await listPublished(db)).map(({ league }) => league);
    const id = (named ? [named.id] : LEAGUE_IDS).find((candidate) => published.includes(candidate));
    if (!id) throw await unpublishedError(db, named);
    const league = LEAGUES[id];
    const release = await recordRun({ db, url }, { job, league: id }, async (context) => {
      await publishLeague(context, league, await choose(context, league));
      return currentRelease(context.home, league);
    });
    // Said even after a follow-up's failure, which may or may not have held the release back.
    await runToEnd({ db, url }, [{ task: "publish", league: id }]).finally(async () =>
      console.log(
        (await hasWaitingRebuild(db, league))
          ? `${release.name} is built, and will be published once its ratings and studies are computed.`
          : `${league.name} is now published under ${release.name}.`,
      ),
    );
  });
}
