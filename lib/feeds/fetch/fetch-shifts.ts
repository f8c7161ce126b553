import type { Game } from "#lib/hockey/game.ts";
import { adapterOf } from "../adapters.ts";
import { FeedError } from "../errors.ts";
import { joinCharts, type ShiftChart, withShifts } from "../shift-chart.ts";
import { Deferred, NotFound } from "./http.ts";
import type { FetchPlan, Get } from "./plan.ts";

/** Tries each of a game's shift formats in turn. Shifts that are absent or stop early are no fault; a service that fails is. */
export async function fetchShifts(plan: FetchPlan, get: Get, game: Game): Promise<void> {
  let fault: FeedError | undefined;
  for (const [index, format] of adapterOf(game.league).shiftFormats.entries()) {
    try {
      const parts: ShiftChart[] = [];
      for (const [part, read] of Object.entries(format)) {
        parts.push(await get(plan.shifts(game, part, (file) => read(file, game))));
      }
      if (withShifts({ ...game, shiftSource: "none" }, joinCharts(parts)).shiftSource === "recorded") return;
    } catch (error) {
      if (!(error instanceof FeedError)) throw error;
      if (error instanceof NotFound) continue;
      // A fallback that is down is no reason to hold up the whole run.
      fault ??= index > 0 && error instanceof Deferred ? new FeedError(error.message) : error;
    }
  }
  if (fault) throw fault;
}
