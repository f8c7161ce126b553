// The process that follows games in progress. If it loses Postgres it exits, to be restarted.
import { openDatabase } from "#lib/db/connect.ts";
import { withSessionLock } from "#lib/db/transaction.ts";
import { adapterOf } from "#lib/feeds/adapters.ts";
import { REAL_LEAGUES } from "#lib/hockey/leagues.ts";
import { httpOptions } from "#workers/ingest/sync-queue.ts";
import { enqueue } from "#workers/queue/queue.ts";
import { describeError } from "#workers/runtime/exit.ts";
import { createLog } from "#workers/runtime/log.ts";
import { readSettings } from "#workers/runtime/settings.ts";
import { Follower } from "./follower.ts";

const settings = readSettings();
const context = { db: openDatabase(settings.DATABASE_URL ?? ""), log: createLog() };

function followLeagues(lost: AbortSignal) {
  const running = REAL_LEAGUES.flatMap((league) => {
    const plan = adapterOf(league.id).fetchPlan(settings);
    if ("skipped" in plan) return [];
    const http = httpOptions(context, league, plan, { urgent: true });
    return new Follower(context, league, { plan, http, enqueue: (job) => enqueue(context.db, job) }).run(
      lost,
    );
  });
  return Promise.all(running);
}

const onWait = () => context.log.info("Another worker is following the games; this one stands by");
await withSessionLock(context.db, "in-game", followLeagues, onWait).catch((error) =>
  context.log.error(`Stopped following games: ${describeError(error)}`),
);
process.exit(1);
