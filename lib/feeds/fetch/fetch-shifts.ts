import type { Game } from "#lib/hockey/game.ts";
import { FeedError } from "../errors.ts";
import { withShifts } from "../shift-chart.ts";
import { Deferred, NotFound } from "./http.ts";
import type { FetchPlan, Get } from "./plan.ts";

/** Tries each source in turn. Shifts that are absent or stop early are no fault; a source that fails is. */
export async function fetchShifts(plan: FetchPlan, get: Get, game: Game): Promise<void> {
  let fault: FeedError | undefined;
  for (const [index, source] of plan.shiftSources.entries()) {
    try {
      const chart = await source(get, game);
      if (withShifts({ ...game, shiftSource: "none" }, chart).shiftSource === "recorded") return;
    } catch (error) {
      if (!(error instanceof FeedError)) throw error;
      if (error instanceof NotFound) continue;
      // A fallback that is down is no reason to hold up the whole run.
      fault ??= index > 0 && error instanceof Deferred ? new FeedError(error.message) : error;
    }
  }
  if (fault) throw fault;
}
