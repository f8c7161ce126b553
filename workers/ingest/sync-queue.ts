import { setTimeout as sleep } from "node:timers/promises";
import prettyMilliseconds from "pretty-ms";
import { claimTurn, msToWait, pauseFor } from "#lib/db/feeds/write.ts";
import { Deferred, type RequestQueue } from "#lib/feeds/fetch/http.ts";
import type { League } from "#lib/hockey/league.ts";
import type { JobContext } from "#workers/context.ts";

const EVERY_LEAGUE = "pace";
/** A longer pause is left to a later run. */
const LONGEST_WAIT_MS = 15 * 60_000;

const inWords = (ms: number) => prettyMilliseconds(ms, { verbose: true, unitCount: 2 });

/** The queue is kept in the database, so that every worker and command that shares one shares its rate. */
export function sharedQueue({ db, log }: JobContext, league: League, perSecond: number): RequestQueue {
  const turnMs = 1000 / perSecond;
  return {
    turnMs,
    async takeTurn() {
      for (;;) {
        const pausedMs = await msToWait(db, league.id);
        if (pausedMs > LONGEST_WAIT_MS) {
          throw new Deferred(`the service has asked for no requests for another ${inWords(pausedMs)}`);
        }
        if (pausedMs === 0 && (await claimTurn(db, EVERY_LEAGUE, turnMs))) return;
        await sleep(pausedMs || (await msToWait(db, EVERY_LEAGUE)));
      }
    },
    async pause(ms) {
      log.warn(`The ${league.name}'s service is busy: no requests for ${inWords(ms)}`);
      await pauseFor(db, league.id, ms);
    },
  };
}
