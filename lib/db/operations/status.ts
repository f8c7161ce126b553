import { asc, desc } from "drizzle-orm";
import { DAY_MS } from "#lib/hockey/days.ts";
import { LEAGUE_IDS, type LeagueId } from "#lib/hockey/league.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import type { Drift } from "#lib/validation/drift.ts";
import { type FeedStatus, queryFeeds } from "../feeds/queries.ts";
import { setAsideFiles } from "../imports/schema.ts";
import { listPublished } from "../published.ts";
import { queryDrift } from "../scoring/drift.ts";
import type { Reader } from "../transaction.ts";
import {
  type ArchiveCheck,
  type ProgressReport,
  queryArchiveCheck,
  queryLatestRuns,
  queryProgress,
  queryWorkerSchedules,
  type Run,
} from "./queries.ts";

const FILES_LISTED = 50;

export interface LeagueStatus {
  league: LeagueId;
  release: string;
  games: number;
  dataThrough: string;
  publishedAt: Date;
  drift: Drift;
}

export interface Status {
  leagues: LeagueStatus[];
  feeds: FeedStatus[];
  workers: number;
  /** Null when no worker is running. */
  nextRun: Date | null;
  progress: ProgressReport[];
  /** The latest of each job, newest first. */
  runs: Run[];
  failures: Run[];
  setAside: { total: number; latest: { path: string; cause: string }[] };
  archive: ArchiveCheck | null;
}

/** The first moment after `now` at which a UTC clock shows one of these times. */
export function nextOccurrence(timesOfDay: string[], now: Date): Date | null {
  const moments = timesOfDay.map((time) => {
    const [hour, minute] = time.split(":").map(Number);
    const today = new Date(now).setUTCHours(hour, minute, 0, 0);
    return today > now.getTime() ? today : today + DAY_MS;
  });
  return moments.length > 0 ? new Date(Math.min(...moments)) : null;
}

async function queryLeagues(db: Reader): Promise<LeagueStatus[]> {
  const snapshots = await listPublished(db);
  snapshots.sort((a, b) => LEAGUE_IDS.indexOf(a.league) - LEAGUE_IDS.indexOf(b.league));
  return Promise.all(
    snapshots.map(async (snapshot) => ({
      league: snapshot.league,
      release: snapshot.releaseName,
      games: snapshot.seasons.reduce((sum, { regular, playoffs }) => sum + regular.games + playoffs.games, 0),
      dataThrough: snapshot.lastGameDate,
      publishedAt: snapshot.publishedAt,
      drift: await queryDrift({ db, league: LEAGUES[snapshot.league], snapshot }),
    })),
  );
}

export async function queryStatus(db: Reader, now = new Date()): Promise<Status> {
  const schedules = await queryWorkerSchedules(db);
  const runs = await queryLatestRuns(db);
  const latest = await db
    .select({ path: setAsideFiles.path, cause: setAsideFiles.cause })
    .from(setAsideFiles)
    .orderBy(desc(setAsideFiles.triedAt), asc(setAsideFiles.path))
    .limit(FILES_LISTED);
  return {
    leagues: await queryLeagues(db),
    feeds: await queryFeeds(db, now),
    workers: schedules.length,
    nextRun: nextOccurrence(schedules, now),
    progress: await queryProgress(db),
    runs,
    failures: runs.filter(({ outcome }) => outcome === "failed" || outcome === "interrupted"),
    setAside: { total: await db.$count(setAsideFiles), latest },
    archive: await queryArchiveCheck(db),
  };
}
