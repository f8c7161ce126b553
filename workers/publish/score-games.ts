import { setImmediate } from "node:timers/promises";
import { enterInDirectory, replaceDirectory } from "#lib/db/directory/write.ts";
import { scoredDayWriter } from "#lib/db/scoring/write.ts";
import { thinCheckpoints } from "#lib/db/snapshots/write-checkpoints.ts";
import { rewindTo } from "#lib/db/snapshots/write-rewind.ts";
import { newTotalsState, rollUpSeasons, totalsWriter } from "#lib/db/totals/write.ts";
import type { Reader, Writer } from "#lib/db/transaction.ts";
import { lanesFor } from "#workers/runtime/threads.ts";
import type { JobContext } from "../context.ts";
import { type Route, walkGames } from "./walk-games.ts";
import { walkOnThread } from "./walk-thread.ts";

const GAMES_PER_FLUSH = 100;

/** Walks a route's games, read from `source`, into its snapshot. */
export async function scoreGames(
  context: JobContext,
  tx: Writer,
  source: Reader,
  route: Route,
): Promise<void> {
  const { league, snapshotId, from, games } = route;
  const progress = context.progress(`Scoring ${league.name} games`, games.length, league.id);
  try {
    const seasons = new Set(from ? await rewindTo(tx, snapshotId, from.date) : []);
    const totals = from?.totals ?? newTotalsState();
    const directory = from?.directory ?? { players: {}, teams: {} };
    const scored = scoredDayWriter(tx, snapshotId, new Map(games.map(({ id, revision }) => [id, revision])));
    const sheets = totalsWriter(tx, snapshotId, league, totals);
    const sender = backgroundSender(() => Promise.all([scored.flush(), sheets.flush()]));
    const walk = lanesFor(games.length) > 1 ? walkOnThread : walkGames;

    for await (const day of walk(context.db, source, route)) {
      const { date, state } = day;
      scored.addDay(day);
      sheets.addDay(day.games);
      for (const { game } of day.games) enterInDirectory(directory, game);
      seasons.add(day.season);
      if (state) scored.addCheckpoint({ date, walk: state, totals, directory }, day.newSegment !== null);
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
