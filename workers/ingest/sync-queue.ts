import { setTimeout as sleep } from "node:timers/promises";
import prettyMilliseconds from "pretty-ms";
import { claimTurn, msToWait, pauseFor, reserveTurn } from "#lib/db/feeds/write.ts";
import { Deferred, type HttpOptions, type RequestQueue } from "#lib/feeds/fetch/http.ts";
import type { FetchPlan } from "#lib/feeds/fetch/plan.ts";
import type { League } from "#lib/hockey/league.ts";
import type { JobContext } from "#workers/context.ts";
import { manifest } from "#workers/runtime/package.ts";
import { readSettings } from "#workers/runtime/settings.ts";

const EVERY_LEAGUE = "pace";
/** A longer pause is left to a later run. */
const LONGEST_WAIT_MS = 15 * 60_000;

const inWords = (ms: number) => prettyMilliseconds(ms, { verbose: true, unitCount: 2 });

type Context = Pick<JobContext, "db" | "log">;

/**
 * The queue is kept in the database, so that every worker and command that shares one shares its rate.
 * `urgent` requests go first, and the rest take the turns that those leave.
 */
function sharedQueue({ db, log }: Context, league: League, perSecond: number, urgent: boolean): RequestQueue {
  const turnMs = 1000 / perSecond;
  return {
    turnMs,
    async takeTurn() {
      for (;;) {
        const pausedMs = await msToWait(db, league.id);
        if (pausedMs > LONGEST_WAIT_MS) {
          throw new Deferred(`the service has asked for no requests for another ${inWords(pausedMs)}`);
        }
        if (pausedMs === 0 && urgent) {
          await sleep(await reserveTurn(db, EVERY_LEAGUE, turnMs));
          if ((await msToWait(db, league.id)) === 0) return;
          continue;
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

export function httpOptions(
  context: Context,
  league: League,
  plan: FetchPlan,
  { urgent }: { urgent: boolean },
): HttpOptions {
  const settings = readSettings();
  return {
    queue: sharedQueue(context, league, settings.SLOTLINE_REQUESTS_PER_SECOND, urgent),
    userAgent: settings.SLOTLINE_USER_AGENT ?? `Slotline/${manifest.version} (self-hosted hockey statistics)`,
    timeoutSeconds: settings.SLOTLINE_FETCH_TIMEOUT_SECONDS,
    secret: plan.secret,
    onFailure: (name, cause) => context.log.warn(`Asking again for ${name}: ${cause}`),
  };
}
