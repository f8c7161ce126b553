import { packJson, unpackJson } from "#lib/db/packed-json.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { listScoredGames, type ScoredGameRow } from "#lib/db/queries/play-order.ts";
import { listStudies, readStudySeason } from "#lib/db/queries/studies.ts";
import { SOURCE_KEYS, studyInputs } from "#lib/db/queries/study-inputs.ts";
import { writeTransaction } from "#lib/db/transaction.ts";
import { confirmStudy, replaceStudy, saveStudySeason } from "#lib/db/writers/studies.ts";
import type { League } from "#lib/hockey/league.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { StudyInputs } from "#lib/validation/inputs.ts";
import { STUDIES } from "#lib/validation/registry.ts";
import type { Study } from "#lib/validation/study.ts";
import { keyOf } from "#lib/walk/fit-key.ts";
import { gamesKeyOf } from "#lib/walk/rivals.ts";
import type { JobContext } from "../context.ts";
import { readAlone } from "./read-alone.ts";

/**
 * Computes every study whose inputs have changed, and returns their ids. One that fails keeps its last
 * report and does not stop the rest; the failures are thrown together at the end.
 */
export async function runStudies(context: JobContext, league: League, studies = STUDIES): Promise<string[]> {
  return (await readAlone(context, "studies", league, (view) => catchUp(context, view, studies))) ?? [];
}

async function catchUp(context: JobContext, view: LeagueView, studies: readonly Study[]): Promise<string[]> {
  const games = await listScoredGames(view.db, view.snapshot.id);
  const heads = await listStudies(view);
  const failures: string[] = [];
  const isolated = async (study: Study, work: () => Promise<void>) => {
    // Without a savepoint, one refused query would end the reading for every later study.
    await view.db.execute("savepoint study");
    try {
      await work();
    } catch (error) {
      context.log.error({ err: error, study: study.id }, "A study failed");
      failures.push(`${study.id} (${error instanceof Error ? error.message : error})`);
      await view.db.execute("rollback to savepoint study");
    }
  };

  const due: { study: Study; key: string }[] = [];
  for (const study of studies) {
    await isolated(study, async () => {
      const key = await studyKey(view, games, study, Number.POSITIVE_INFINITY);
      const head = heads.find((one) => one.key === key);
      if (!head) due.push({ study, key });
      else if (head.revision !== view.snapshot.revision)
        await writeTransaction(context.db, (tx) => confirmStudy(tx, view.snapshot, study));
    });
  }

  const inputs = studyInputs(view, games);
  const progress = due.length > 0 ? context.progress("Computing studies", due.length, view.league.id) : null;
  for (const { study, key } of due) {
    await isolated(study, async () => {
      const outcome = await study.run({ ...inputs, eachSeason: seasonKeeper(context, view, games, study) });
      await writeTransaction(context.db, (tx) => replaceStudy(tx, view.snapshot, study, key, outcome));
    });
    progress?.advance();
  }
  progress?.finish();
  if (failures.length > 0) throw new Error(`Studies failed: ${failures.join("; ")}`);
  return due.map(({ study }) => study.id);
}

async function studyKey(view: LeagueView, games: readonly ScoredGameRow[], study: Study, through: Season) {
  const earlier = games.filter(({ season }) => season <= through);
  // Later games change a bootstrap's values until it is full.
  const read = earlier.at(-1)?.bootstrap ? games : earlier;
  const sources = await Promise.all((study.reads ?? []).map((source) => SOURCE_KEYS[source](view, through)));
  return keyOf([study.id, study.version, view.snapshot.recipe, earlier.length, gamesKeyOf(read), sources]);
}

function seasonKeeper(
  { db }: JobContext,
  view: LeagueView,
  games: readonly ScoredGameRow[],
  study: Study,
): StudyInputs["eachSeason"] {
  return async <Result>(work: (season: Season, before?: Result) => Promise<Result>) => {
    const results: Result[] = [];
    for (const { season } of view.snapshot.seasons) {
      const key = await studyKey(view, games, study, season);
      const kept = await readStudySeason(view, study.id, key);
      const packed = kept ?? packJson((await work(season, results.at(-1))) ?? null);
      const row = { snapshotId: view.snapshot.id, study: study.id, season, key, packed };
      if (!kept) await writeTransaction(db, (tx) => saveStudySeason(tx, row));
      // Always unpacked, so that a fresh result and a kept one cannot differ.
      results.push(unpackJson(packed));
    }
    return results;
  };
}
