import { join } from "node:path";
import { listFeedGames, listFeedSeasons, listSeasonsLackingGames } from "#lib/db/feeds/queries.ts";
import { noteFinalGame, noteLeague } from "#lib/db/feeds/write.ts";
import { withSessionLock } from "#lib/db/transaction.ts";
import { adapterOf } from "#lib/feeds/adapters.ts";
import { currentSeason } from "#lib/feeds/fetch/due.ts";
import { Fetcher } from "#lib/feeds/fetch/fetcher.ts";
import type { League, LeagueId } from "#lib/hockey/league.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { JobContext } from "#workers/context.ts";
import { takeIn } from "#workers/ingest/intake.ts";
import { publishLeague } from "#workers/publish/publish.ts";
import { needsRestoring } from "#workers/runtime/restoring.ts";
import { readSettings } from "#workers/runtime/settings.ts";
import { hasStaleGames } from "./import-games.ts";
import { httpOptions } from "./sync-queue.ts";
import { isSettled, SyncRun } from "./sync-run.ts";

interface SyncRequest {
  league: LeagueId;
  /** Those asked for besides the current one. */
  seasons: Season[];
}

type Task = "sync" | "backfill" | "final";

/** Runs `work` once no other process is doing this task for the league. */
function alone<T>({ db, log }: JobContext, task: Task, league: League, work: () => Promise<T>) {
  const onWait = () => log.info(`Waiting for another ${task} of the ${league.name} to end`);
  return withSessionLock(db, `${task} ${league.id}`, work, onWait);
}

/** Lends `work` a run, `alone`. Null for a league that cannot be fetched. */
async function withRun<T>(
  context: JobContext,
  task: Task,
  league: League,
  work: (run: SyncRun) => Promise<T>,
): Promise<T | null> {
  const { db, home, log } = context;
  const plan = adapterOf(league.id).fetchPlan(readSettings());
  await noteLeague(db, league.id, "skipped" in plan ? plan.skipped : null);
  if ("skipped" in plan) {
    log.warn(`Skipping the ${league.name}: ${plan.skipped}`);
    return null;
  }

  const fetcher = new Fetcher(httpOptions(context, league, plan, { urgent: task === "final" }));
  return alone(context, task, league, async () => {
    // What the archive holds is not to be fetched again.
    if ((await needsRestoring(context)) || (await hasStaleGames(context))) await takeIn(context, []);
    return work(new SyncRun(context, league, plan, fetcher, join(home, "fetched", league.id, task)));
  });
}

/** The earlier seasons that were asked for, and any that were taken in before and are still incomplete. */
async function olderSeasons({ db }: JobContext, job: SyncRequest): Promise<Season[]> {
  const lacking = await listSeasonsLackingGames(db, job.league);
  const incomplete = (await listFeedSeasons(db, job.league))
    .filter((row) => !isSettled(row) || lacking.includes(row.season))
    .map((row) => row.season);
  return [...new Set([...job.seasons, ...incomplete])]
    .filter((season) => season >= LEAGUES[job.league].feed.firstSeason && season < currentSeason())
    .sort((a, b) => a - b);
}

/** Brings in the current season, which until its first game has ended is the one before. Returns what is left to fetch. */
export function syncCurrentSeason(context: JobContext, job: SyncRequest & { recheck: boolean }) {
  const league = LEAGUES[job.league];
  return withRun(context, "sync", league, async (run) => {
    if (!(await run.list(currentSeason()))) await run.list(currentSeason() - 1);
    let changed = false;
    const outage = await run.fetchGames(`Fetching ${league.name} games`, job.recheck, async () => {
      if (!(await run.importAll())) return;
      changed = true;
      await publishLeague(context, league);
    });
    if (await run.importAll()) changed = true;
    if (outage && !changed) throw outage;
    if (outage) return "rest of season";
    return (await olderSeasons(context, job)).length > 0 ? "older seasons" : "nothing";
  });
}

/** Brings in one game that has just ended. Returns whether it is imported. */
export async function takeFinal(
  context: JobContext,
  job: { league: LeagueId; game: { id: number; season: Season; date: string } },
) {
  const league = LEAGUES[job.league];
  const listed = await listFeedGames(context.db, league.id, [job.game.season]);
  // A sync that is bringing earlier games ends first, so that games are published in the order of play.
  if (listed.some(({ date, shiftSource, problem }) => date < job.game.date && !shiftSource && !problem))
    await alone(context, "sync", league, async () => {});
  return withRun(context, "final", league, async (run) => {
    await noteFinalGame(context.db, job.league, job.game);
    const hasCome = await run.fetchOne(job.game);
    await run.importAll();
    return hasCome;
  });
}

/**
 * Brings in earlier seasons. Their replies stay out of the archive until the last has come, so that a
 * publish in the meantime sees none of them and the league is rebuilt once. Returns whether any game changed.
 */
export function backfill(context: JobContext, job: SyncRequest) {
  const league = LEAGUES[job.league];
  return withRun(context, "backfill", league, async (run) => {
    const seasons = await olderSeasons(context, job);
    const progress = context.progress(`Listing earlier ${league.name} seasons`, seasons.length, league.id);
    for (const season of seasons) {
      await run.list(season);
      progress.advance();
    }
    progress.finish();
    const outage = await run.fetchGames(`Fetching earlier ${league.name} seasons' games`, false);
    if (outage) throw outage;
    return run.importAll();
  });
}
