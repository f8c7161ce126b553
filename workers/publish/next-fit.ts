import { readLatestTrainingGames } from "#lib/db/scoring/training-store.ts";
import { readFit } from "#lib/db/snapshots/segments.ts";
import { offerFit } from "#lib/db/snapshots/write.ts";
import { latestCheckpointBefore } from "#lib/db/snapshots/write-checkpoints.ts";
import type { League } from "#lib/hockey/league.ts";
import { fitAhead } from "#lib/walk/fit-ahead.ts";
import type { JobContext } from "../context.ts";
import { withNewestSnapshot } from "../datasets/run.ts";

/** Makes the refit that the next games will need, so that publishing them does not wait for it. */
export async function runNextFit(context: JobContext, league: League): Promise<void> {
  await withNewestSnapshot(context, "next-fit", league, async ({ db, snapshot }) => {
    const latest = await latestCheckpointBefore(db, snapshot.id, "infinity");
    if (!latest) return;
    const walk = {
      league,
      release: snapshot.release,
      fitted: (fitKey: string) => readFit(context.db, league.id, fitKey),
      earlierGames: (count: number) => readLatestTrainingGames(db, snapshot.id, latest.date, count),
    };
    const { season, playoffs } = snapshot.seasons[snapshot.seasons.length - 1];
    // Any night of the playoffs may be the season's last.
    for (const next of playoffs.games > 0 ? [season, season + 1] : [season]) {
      const fit = await fitAhead(walk, latest.walk, next);
      if (fit) await offerFit(context.db, league.id, fit);
    }
  });
}
