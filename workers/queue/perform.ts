import { listImportedLeagues } from "#lib/db/operations/queries.ts";
import { archiveRoot } from "#lib/feeds/archive.ts";
import { isRemoved } from "#lib/feeds/removed-leagues.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import { LEAGUES, REAL_LEAGUES } from "#lib/hockey/leagues.ts";
import type { JobContext } from "#workers/context.ts";
import { catchUpWithArchive, importDemo, takeIn } from "#workers/ingest/intake.ts";
import { backfill, syncCurrentSeason, takeFinal } from "#workers/ingest/sync.ts";
import { hasWaitingRebuild, publishLeague } from "#workers/publish/publish.ts";
import { hasArchive } from "#workers/runtime/restoring.ts";
import { FOLLOW_UPS, followUpJobs } from "./follow-ups.ts";
import type { Job } from "./job.ts";
import { forgetFailedJobs } from "./queue.ts";

/** The leagues that are fetched when none is named. */
export function followedLeagues(home: string): LeagueId[] {
  return REAL_LEAGUES.map(({ id }) => id).filter((id) => !isRemoved(archiveRoot(home), id));
}

export async function publishJobs({ db }: JobContext): Promise<Job[]> {
  return (await listImportedLeagues(db)).map((league) => ({ task: "publish", league }));
}

/** Does one job, and gives the jobs that follow from it. Any of them is safe to do twice. */
export async function perform(context: JobContext, job: Job): Promise<Job[]> {
  switch (job.task) {
    case "catch-up": {
      await catchUpWithArchive(context);
      const jobs = await publishJobs(context);
      if (jobs.length > 0) return jobs;
      if (hasArchive(context)) return [{ task: "import", paths: [] }];
      return job.demo && !isRemoved(archiveRoot(context.home), "demo") ? [{ task: "demo" }] : [];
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
      return followedLeagues(context.home).map((id) => ({
        ...job,
        task: "sync",
        league: id,
        recheck: false,
      }));
    case "sync": {
      const { league, seasons } = job;
      const left = await syncCurrentSeason(context, job);
      // What did come is published while the rest is fetched.
      const jobs: Job[] = left ? [{ task: "publish", league }] : [];
      if (left === "rest of season") jobs.push({ ...job, recheck: false });
      if (left === "older seasons") jobs.push({ task: "backfill", league, seasons });
      return jobs;
    }
    case "backfill":
      return (await backfill(context, job)) ? [{ task: "publish", league: job.league }] : [];
    case "final":
      return (await takeFinal(context, job)) ? [{ task: "publish", league: job.league }] : [];
    case "publish": {
      const league = LEAGUES[job.league];
      const { changed, gamesScored } = await publishLeague(context, league);
      let state = changed ? "published" : "up to date";
      if (await hasWaitingRebuild(context.db, league)) state = "rebuilt, and waits for its datasets";
      context.log.info({ gamesScored }, `${league.name} is ${state}`);
      // Queued together, so that one which fails holds back none of the rest.
      return followUpJobs(job.league);
    }
    case "follow-up": {
      const followUp = FOLLOW_UPS.find(({ id }) => id === job.id);
      // One that an upgrade has removed is not found, and the list starts over.
      if (!followUp) return followUpJobs(job.league);
      await followUp.run(context, LEAGUES[job.league]);
      // Those that read it have already run if this was a retry.
      return followUpJobs(
        job.league,
        FOLLOW_UPS.filter(({ reads }) => reads.includes(job.id)),
      );
    }
  }
}
