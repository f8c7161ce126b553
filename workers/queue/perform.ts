import type { LeagueId } from "#lib/hockey/league.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import type { JobContext } from "#workers/context.ts";
import { FOLLOW_UPS } from "#workers/jobs/follow-ups.ts";
import { publishLeague } from "#workers/jobs/publish.ts";
import { backfill, LIVE_LEAGUES, syncCurrentSeason } from "#workers/jobs/sync.ts";
import { hasArchive } from "#workers/runtime/restoring.ts";
import { catchUpWithArchive, importDemo, publishJobs, takeIn } from "./intake.ts";
import type { Job } from "./job.ts";
import { forgetFailedJobs } from "./queue.ts";

/**
 * They are queued together, so that one which fails holds back none of the rest. Each that succeeds asks again
 * for those after it, which have already run if it was a retry.
 */
function followUpsFrom(index: number, league: LeagueId): Job[] {
  return FOLLOW_UPS.slice(index).map(({ id }) => ({ task: "follow-up", league, id }));
}

/** Does one job, and gives the jobs that follow from it. Any of them is safe to do twice. */
export async function perform(context: JobContext, job: Job): Promise<Job[]> {
  switch (job.task) {
    case "catch-up": {
      await catchUpWithArchive(context);
      const jobs = await publishJobs(context);
      if (jobs.length > 0) return jobs;
      if (hasArchive(context)) return [{ task: "import", paths: [] }];
      return job.demo ? [{ task: "demo" }] : [];
    }
    case "nightly":
      await forgetFailedJobs(context.db);
      await catchUpWithArchive(context);
      return publishJobs(context);
    case "import":
      await takeIn(context, job.paths);
      return publishJobs(context);
    case "demo":
      await importDemo(context);
      return publishJobs(context);
    case "feeds":
      return LIVE_LEAGUES.map((league) => ({ task: "sync", league, seasons: job.seasons, recheck: false }));
    case "sync":
      return syncCurrentSeason(context, job);
    case "backfill":
      return backfill(context, job);
    case "publish": {
      const league = LEAGUES[job.league];
      const { changed, gamesScored } = await publishLeague(context, league);
      context.log.info({ gamesScored }, `${league.name} is ${changed ? "published" : "up to date"}`);
      return followUpsFrom(0, job.league);
    }
    case "follow-up": {
      // One that an upgrade has removed is not found, and the list starts over.
      const index = FOLLOW_UPS.findIndex(({ id }) => id === job.id);
      await FOLLOW_UPS[index]?.run(context, LEAGUES[job.league]);
      return followUpsFrom(index + 1, job.league);
    }
  }
}
