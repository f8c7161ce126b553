import { type Stint, stintIndexOfEvents, stintsOf } from "#lib/hockey/stints.ts";
import type { ScoredGame } from "./steps.ts";

const known = new WeakMap<ScoredGame, { stints: Stint[]; stintOfEvent: Int32Array }>();

/** A scored game's stints, and each event's index among them. Cut once, for both its shots' rows and its sheet. */
export function scoredStints(scored: ScoredGame) {
  let cut = known.get(scored);
  if (!cut) {
    const { stints } = stintsOf(scored.game);
    cut = { stints, stintOfEvent: stintIndexOfEvents(scored.game, stints) };
    known.set(scored, cut);
  }
  return cut;
}
