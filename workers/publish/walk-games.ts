import type { Database } from "#lib/db/connect.ts";
import { streamGames } from "#lib/db/imports/game-store.ts";
import { readLatestTrainingGames } from "#lib/db/scoring/training-store.ts";
import type { GameToScore } from "#lib/db/snapshots/play-order.ts";
import { readFit } from "#lib/db/snapshots/segments.ts";
import { saveFit } from "#lib/db/snapshots/write.ts";
import { type Checkpoint, RECENT_CHECKPOINTS } from "#lib/db/snapshots/write-checkpoints.ts";
import type { Reader } from "#lib/db/transaction.ts";
import type { Game } from "#lib/hockey/game.ts";
import type { League } from "#lib/hockey/league.ts";
import type { Release } from "#lib/walk/release.ts";
import type { ScoredDay } from "#lib/walk/steps.ts";
import { type WalkState, walk } from "#lib/walk/walk.ts";
import { readStarter } from "../starters.ts";

/** Some games to walk, from a snapshot's checkpoint or from nothing. */
export interface Route {
  league: League;
  release: Release;
  snapshotId: number;
  from: Checkpoint | null;
  games: GameToScore[];
}

/** `state` is there on the days that keep a checkpoint. */
export type DayToStore = Omit<ScoredDay, "saveState"> & { state: WalkState | null };

export function gamesOf(source: Reader, { league, games }: Route): AsyncGenerator<Game> {
  return streamGames(
    source,
    league.id,
    games.map(({ id }) => id),
  );
}

/** The walk, on games read from `source`. Each fit is saved through `db` as it is made. */
export async function* walkGames(db: Database, source: Reader, route: Route): AsyncGenerator<DayToStore> {
  const { league, release, snapshotId, from, games } = route;
  const recentDates = [...new Set(games.map(({ date }) => date))].slice(-RECENT_CHECKPOINTS);
  const days = walk({
    league,
    release,
    from: from?.walk ?? null,
    starter: from ? null : await readStarter(release),
    days: inDays(gamesOf(source, route)),
    fitted: (fitKey) => readFit(db, league.id, fitKey),
    earlierGames: async (count) =>
      from ? readLatestTrainingGames(source, snapshotId, from.date, count) : [],
  });
  for await (const { saveState, ...day } of days) {
    if (day.newSegment) await saveFit(db, league.id, day.newSegment);
    const isKept = day.newSegment !== null || recentDates.includes(day.date);
    yield { ...day, state: saveState && isKept ? saveState() : null };
  }
}

async function* inDays(games: AsyncIterable<Game>): AsyncGenerator<Game[]> {
  let day: Game[] = [];
  for await (const game of games) {
    if (day.length > 0 && day[0].date !== game.date) {
      yield day;
      day = [];
    }
    day.push(game);
  }
  if (day.length > 0) yield day;
}
