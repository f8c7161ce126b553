import { setImmediate } from "node:timers/promises";
import { enterInDirectory, replaceDirectory } from "#lib/db/directory/write.ts";
import { streamGames } from "#lib/db/imports/game-store.ts";
import { readLatestTrainingGames } from "#lib/db/scoring/training-store.ts";
import { scoredDayWriter } from "#lib/db/scoring/write.ts";
import type { GameToScore } from "#lib/db/snapshots/play-order.ts";
import { readFit } from "#lib/db/snapshots/segments.ts";
import { saveFit } from "#lib/db/snapshots/write.ts";
import { type Checkpoint, RECENT_CHECKPOINTS, thinCheckpoints } from "#lib/db/snapshots/write-checkpoints.ts";
import { rewindTo } from "#lib/db/snapshots/write-rewind.ts";
import { newTotalsState, rollUpSeasons, totalsWriter } from "#lib/db/totals/write.ts";
import type { Reader, Writer } from "#lib/db/transaction.ts";
import type { Game } from "#lib/hockey/game.ts";
import type { League } from "#lib/hockey/league.ts";
import type { Release } from "#lib/walk/release.ts";
import { walk } from "#lib/walk/walk.ts";
import type { JobContext } from "../context.ts";
import { readStarter } from "../starters.ts";

const GAMES_PER_FLUSH = 100;

interface Scoring {
  tx: Writer;
  source: Reader;
  league: League;
  release: Release;
  snapshotId: number;
  from: Checkpoint | null;
  games: GameToScore[];
}

/** Walks `games` from a checkpoint, or from nothing, into a snapshot. */
export async function scoreGames(context: JobContext, scoring: Scoring): Promise<void> {
  const { tx, league, snapshotId, from, games } = scoring;
  const progress = context.progress(`Scoring ${league.name} games`, games.length, league.id);
  try {
    const seasons = new Set(from ? await rewindTo(tx, snapshotId, from.date) : []);
    const totals = from?.totals ?? newTotalsState();
    const directory = from?.directory ?? { players: {}, teams: {} };
    const scored = scoredDayWriter(tx, snapshotId, new Map(games.map(({ id, revision }) => [id, revision])));
    const sheets = totalsWriter(tx, snapshotId, league, totals);
    const sender = backgroundSender(() => Promise.all([scored.flush(), sheets.flush()]));
    const recentDates = [...new Set(games.map(({ date }) => date))].slice(-RECENT_CHECKPOINTS);

    for await (const day of await startWalk(context, scoring)) {
      if (day.newSegment) await saveFit(context.db, league.id, day.newSegment);
      scored.addDay(day);
      sheets.addDay(day.games);
      for (const { game } of day.games) enterInDirectory(directory, game);
      seasons.add(day.season);
      const milestone = day.newSegment !== null;
      if (day.saveState && (milestone || recentDates.includes(day.date))) {
        scored.addCheckpoint({ date: day.date, walk: day.saveState(), totals, directory }, milestone);
      }
      progress.advance(day.games.length);
      await sender.afterGames(day.games.length);
    }

    await sender.finish();
    await replaceDirectory(tx, snapshotId, directory);
    await thinCheckpoints(tx, snapshotId);
    await rollUpSeasons(tx, snapshotId, [...seasons]);
  } finally {
    progress.finish();
  }
}

async function startWalk({ db }: JobContext, { source, league, release, snapshotId, from, games }: Scoring) {
  return walk({
    league,
    release,
    from: from?.walk ?? null,
    starter: from ? null : await readStarter(release),
    days: byDay(
      streamGames(
        source,
        league.id,
        games.map(({ id }) => id),
      ),
    ),
    fitted: (fitKey) => readFit(db, league.id, fitKey),
    earlierGames: async (count) =>
      from ? readLatestTrainingGames(source, snapshotId, from.date, count) : [],
  });
}

async function* byDay(games: AsyncIterable<Game>): AsyncGenerator<Game[]> {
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

/** Lets Postgres take in one batch while the next is computed, and never runs further ahead than that. */
function backgroundSender(flush: () => Promise<unknown>) {
  let sending: Promise<unknown> = Promise.resolve();
  let waiting = 0;
  async function send(): Promise<void> {
    await sending;
    waiting = 0;
    sending = flush();
    // A failure is met at the next `await sending`; until then it must not count as unhandled.
    sending.catch(() => {});
  }
  return {
    afterGames(count: number): Promise<void> {
      waiting += count;
      return waiting >= GAMES_PER_FLUSH ? send() : setImmediate();
    },
    async finish(): Promise<void> {
      await send();
      await sending;
    },
  };
}
