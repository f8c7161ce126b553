import { asc, desc, eq, gt, isNotNull, type SQLWrapper, sql } from "drizzle-orm";
import { LEAGUE_IDS, type LeagueId } from "#lib/hockey/league.ts";
import { games } from "../imports/schema.ts";
import type { Reader } from "../transaction.ts";
import { archiveCheck, jobRuns, progress, workers } from "./schema.ts";

export interface ProgressReport {
  label: string;
  league: LeagueId | null;
  done: number;
  total: number;
  /** Unknown until the first step is done. */
  secondsLeft: number | null;
}

export interface Run {
  job: string;
  league: LeagueId | null;
  startedAt: Date;
  finishedAt: Date | null;
  outcome: "running" | "succeeded" | "failed" | "interrupted";
  error: string | null;
}

/** Whether the process that wrote this id still holds its connection. */
export function isAlive(id: SQLWrapper) {
  return sql<boolean>`(${id}::text in (select application_name from pg_stat_activity where application_name <> ''))`;
}

/** The long work under way now, oldest first. */
export function queryProgress(db: Reader): Promise<ProgressReport[]> {
  const { label, league, done, total, secondsLeft } = progress;
  return db
    .select({ label, league, done, total, secondsLeft })
    .from(progress)
    .innerJoin(jobRuns, eq(jobRuns.id, progress.runId))
    .where(isAlive(jobRuns.id))
    .orderBy(asc(jobRuns.startedAt), asc(progress.step));
}

/** The latest run of each job in each league over the last week, newest first. A success hides older failures. */
export async function queryLatestRuns(db: Reader): Promise<Run[]> {
  const { job, league, startedAt, finishedAt, error } = jobRuns;
  const outcome = sql<Run["outcome"]>`case
    when ${isNotNull(error)} then 'failed'
    when ${isNotNull(finishedAt)} then 'succeeded'
    when ${isAlive(jobRuns.id)} then 'running'
    else 'interrupted' end`;
  const runs = await db
    .selectDistinctOn([job, league], { job, league, startedAt, finishedAt, outcome, error })
    .from(jobRuns)
    .where(gt(startedAt, sql`now() - interval '7 days'`))
    .orderBy(job, league, desc(startedAt));
  return runs.sort((a, b) => b.startedAt.getTime() - a.startedAt.getTime());
}

/** The times of day, in UTC, of each running worker's nightly run. */
export async function queryWorkerSchedules(db: Reader): Promise<string[]> {
  const rows = await db.select({ nightlyAt: workers.nightlyAt }).from(workers).where(isAlive(workers.id));
  return rows.map((row) => row.nightlyAt);
}

/** The leagues that have games, published or not. */
export async function listImportedLeagues(db: Reader): Promise<LeagueId[]> {
  const rows = await db.selectDistinct({ league: games.league }).from(games);
  return LEAGUE_IDS.filter((id) => rows.some(({ league }) => league === id));
}

export function listImportedGames(db: Reader) {
  const { league, id, shiftSource, sourceHash, contentHash } = games;
  return db.select({ league, id, shiftSource, sourceHash, contentHash }).from(games).orderBy(league, id);
}

export type ArchiveCheck = Omit<typeof archiveCheck.$inferSelect, "id">;

/** Null until the archive has been checked. */
export async function queryArchiveCheck(db: Reader): Promise<ArchiveCheck | null> {
  const { checkedAt, waiting, missing } = archiveCheck;
  const [check] = await db.select({ checkedAt, waiting, missing }).from(archiveCheck);
  return check ?? null;
}
