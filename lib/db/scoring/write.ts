import type { ScoredDay, ScoredGame } from "#lib/walk/steps.ts";
import { CopyBatch } from "../copy.ts";
import { shots } from "../shots/schema.ts";
import { addShotRows } from "../shots/write.ts";
import { checkpoints, segments } from "../snapshots/schema.ts";
import { type Checkpoint, checkpointRow } from "../snapshots/write-checkpoints.ts";
import type { Writer } from "../transaction.ts";
import { environment, scoredGames, talent, trainingGames } from "./schema.ts";
import { packTrainingGame } from "./training-store.ts";

/** Gathers what the walk yields, to be sent by COPY. `revisions` are those of the games as they were read. */
export function scoredDayWriter(tx: Writer, snapshotId: number, revisions: ReadonlyMap<number, number>) {
  const batches = {
    games: new CopyBatch(scoredGames),
    training: new CopyBatch(trainingGames),
    shots: new CopyBatch(shots),
    talent: new CopyBatch(talent),
    environment: new CopyBatch(environment),
    segments: new CopyBatch(segments),
    checkpoints: new CopyBatch(checkpoints),
  };

  function addGame(scored: ScoredGame): void {
    const { id: gameId, date, season, home, away, ...game } = scored.game;
    batches.games.add({
      ...game,
      snapshotId,
      gameId,
      date,
      season,
      revision: revisions.get(gameId) ?? 0,
      startTime: new Date(game.startTime),
      homeTeamId: home.id,
      awayTeamId: away.id,
      homeAbbrev: home.abbrev,
      awayAbbrev: away.abbrev,
      segment: scored.segment,
      bootstrap: scored.bootstrap,
    });
    batches.training.add({ snapshotId, gameId, packed: packTrainingGame(scored) });
    addShotRows(batches.shots, snapshotId, scored);
    for (const { playerId, role, mean, variance, shots } of scored.talent) {
      batches.talent.add({ snapshotId, playerId, gameId, date, mean, variance, season, shots, role });
    }
  }

  return {
    addDay(day: Omit<ScoredDay, "saveState">): void {
      if (day.newSegment) batches.segments.add({ ...day.newSegment, snapshotId });
      batches.environment.add({ snapshotId, date: day.date, season: day.season, ...day.environment });
      for (const game of day.games) addGame(game);
    },
    addCheckpoint(checkpoint: Checkpoint, milestone: boolean): void {
      batches.checkpoints.add(checkpointRow(snapshotId, checkpoint, milestone));
    },
    async flush(): Promise<void> {
      await Promise.all(Object.values(batches).map((batch) => tx.copy(batch)));
    },
  };
}
