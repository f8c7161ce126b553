import { deletePart, type Part, readCached, replacePart, savePart } from "#lib/db/datasets/write.ts";
import { packJson, unpackJson } from "#lib/db/packed-json.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { firstChangedDate, listScoredGames, type ScoredGameRow } from "#lib/db/snapshots/play-order.ts";
import { recipeOf } from "#lib/db/snapshots/recipe.ts";
import { analyseSnapshots, listSnapshots } from "#lib/db/snapshots/write.ts";
import { studyInputs } from "#lib/db/studies/study-inputs.ts";
import { readTransaction, takeLock, type Writer, writeTransaction } from "#lib/db/transaction.ts";
import type { League } from "#lib/hockey/league.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { JobContext } from "../context.ts";
import type { Dataset, DatasetInputs } from "./dataset.ts";
import { planDataset } from "./plan.ts";

interface Run {
  view: LeagueView;
  games: readonly ScoredGameRow[];
  write(work: (tx: Writer) => Promise<void>): Promise<void>;
  /** This season and later ones are left as they are. */
  before?: Season;
  /** The members to compute, if not all. */
  members?: readonly string[];
}

/**
 * Runs `work` on a league's newest snapshot, published or not, while no other process runs the same job.
 * Null when there is none, or when it is of another recipe than this code's and so is about to be rebuilt.
 */
export function withNewestSnapshot<T>(
  { db }: JobContext,
  job: string,
  league: League,
  work: (view: LeagueView) => Promise<T>,
): Promise<T | null> {
  // This transaction only holds the lock: `work` commits piece by piece, so a stopped run keeps what it did.
  return writeTransaction(db, async (lock) => {
    await takeLock(lock, `${job} ${league.id}`);
    return readTransaction(db, async (tx) => {
      const [snapshot] = await listSnapshots(tx, league.id);
      return snapshot && snapshot.recipe === recipeOf(league, snapshot.release)
        ? work({ db: tx, league, snapshot })
        : null;
    });
  });
}

/** Brings a dataset, or one job's members of it, up to date with a league's newest snapshot. Returns the parts that it computed. */
export async function runDataset(
  context: JobContext,
  league: League,
  dataset: Dataset,
  { id, members }: { id: string; members?: readonly string[] } = { id: dataset.id },
): Promise<Part[]> {
  const computed = await withNewestSnapshot(context, id, league, async (view) => {
    const games = await listScoredGames(view.db, view.snapshot.id);
    // A game corrected since it was scored no longer matches its shots, so its season waits for the next publishing.
    const changedOn = await firstChangedDate(view.db, league.id, view.snapshot.id);
    const before = games.find(({ date }) => changedOn !== null && date >= changedOn)?.season;
    const write: Run["write"] = (work) => writeTransaction(context.db, work);
    return computeStale(context, { view, games, before, members, write }, dataset);
  });
  // Autovacuum waits until a tenth of a table has changed, which a new season beside fifteen others never does.
  if (computed?.length && !dataset.members)
    await writeTransaction(context.db, (tx) => analyseSnapshots(tx, Object.values(dataset.tables)));
  return computed ?? [];
}

/** Brings datasets up to date inside the transaction that is writing their snapshot. */
export async function runWithGames(
  context: JobContext,
  view: LeagueView & { db: Writer },
  datasets: Dataset[],
) {
  const games = await listScoredGames(view.db, view.snapshot.id);
  for (const dataset of datasets)
    await computeStale(context, { view, games, write: (work) => work(view.db) }, dataset);
}

/** A member that fails keeps its last rows and does not stop the rest; the failures are thrown together at the end. */
async function computeStale(context: JobContext, run: Run, dataset: Dataset): Promise<Part[]> {
  const { view, games, write, members, before = Number.POSITIVE_INFINITY } = run;
  const { partOf, gamesThrough, isStored, retired, stale } = await planDataset(view, games, dataset);
  for (const part of retired) await write((tx) => deletePart(tx, dataset, part));
  const due = stale
    .filter(({ member }) => members?.includes(member.id) ?? true)
    .map(({ member, parts }) => ({ member, parts: parts.filter(({ season }) => season < before) }))
    .filter(({ parts }) => parts.length > 0);
  const computed = due.flatMap(({ parts }) => parts);
  if (computed.length === 0) return [];

  const shared = studyInputs(view, games);
  const progress = context.progress(dataset.label, computed.length, view.league.id);
  const failures: string[] = [];
  for (const { member, parts } of due) {
    const inputs: DatasetInputs = {
      ...shared,
      view,
      games,
      due: parts.map(({ season }) => season),
      canResumeAt: (count) =>
        games[count - 1]?.date !== games[count]?.date && isStored(partOf(member, parts[0].season, count)),
      keyThrough: (season, date) => partOf(member, season, gamesThrough(date)).key,
      eachSeason: (work) => cachedBySeason(run, (season) => partOf(member, season), work),
    };
    // Without a savepoint, one refused query would end the reading for every later member.
    await view.db.execute("savepoint member");
    try {
      const waiting = [...parts];
      for await (const rows of dataset.compute(inputs, member)) {
        const [part] = waiting.splice(0, 1);
        await write((tx) => replacePart(tx, dataset, part, rows));
        progress.advance();
        if (waiting.length === 0) break;
      }
      if (waiting.length > 0) throw new Error("it yielded fewer parts than were due");
    } catch (error) {
      if (!dataset.members) throw error;
      context.log.error({ err: error, member: member.id }, `One of the ${dataset.id} failed`);
      failures.push(`${member.id} (${error instanceof Error ? error.message : error})`);
      await view.db.execute("rollback to savepoint member");
    }
  }
  progress.finish();
  if (failures.length > 0) throw new Error(`Failed ${dataset.id}: ${failures.join("; ")}`);
  return computed;
}

async function cachedBySeason<Result>(
  { view, write }: Run,
  partOf: (season: Season) => Part,
  work: (season: Season, before?: Result) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const { season } of view.snapshot.seasons) {
    const cached = await readCached(view.db, partOf(season));
    const packed = cached ?? packJson((await work(season, results.at(-1))) ?? null);
    if (!cached) await write((tx) => savePart(tx, partOf(season), packed));
    // Always unpacked, so that a fresh result and a cached one cannot differ.
    results.push(unpackJson(packed));
  }
  return results;
}
