// The write-ups' verdicts. Each follows its figures, so that it stays true on any games.
import { greatest } from "d3-array";
import { formatCount, formatNumber, listWords } from "#lib/format/format.ts";
import { clearSign, type Estimate } from "#lib/stats/estimate.ts";
import type { Ablation } from "#lib/validation/methods/ablation.ts";
import type { Spread } from "#lib/validation/methods/arena-bias.ts";
import type { Mapped } from "#lib/validation/methods/rink-study.ts";
import { AUTHORS_REBOUND_SECONDS, type ReboundsByGap } from "#lib/validation/methods/rival-study.ts";
import { MERGED_SECONDS } from "#lib/xg/merged-clock.ts";

/** Shots due fewer goals than this support no verdict. */
export const FEWEST_GOALS_DUE = 10;

/** A spread within this multiple of luck's is not told apart from it. */
const NEAR_LUCK = 1.25;

export function slopeVerdict({ low, high }: Estimate): string {
  if (low > 1) return "The estimates are too timid: players differed by more than was forecast.";
  if (low > 0 && high < 1)
    return "The estimates carry real skill but overstate it, which counts against the filter.";
  if (low > 0) return "The estimates carry real skill, and could well be the right size.";
  if (high < 1) return "The estimates show no clear sign of carrying over, and fall short of the mark.";
  return "These games are too few to tell a perfect forecast from a useless one.";
}

export function blocksVerdict(ablations: readonly Ablation[]): string {
  const blocks = ablations.filter(({ kind }) => kind === "block");
  const having = (sign: number) => blocks.filter(({ logLoss }) => clearSign(logLoss) === sign);
  const names = (sign: number) => listWords(having(sign).map(({ label }) => `“${label}”`));
  return [
    having(1).length > 0
      ? `The model is clearly worse without ${having(1).length > 1 ? "any one of " : ""}${names(1)}.`
      : "No single block is clearly missed.",
    having(-1).length > 0 && `It did clearly better without ${names(-1)}, which counts against our design.`,
    having(0).length > 0 &&
      `For ${formatCount(having(0).length, "block")} of the ${blocks.length}, the change is within luck.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function familyTitle(families: readonly Ablation[]): string {
  const most = greatest(families, ({ logLoss }) => logLoss.value);
  return most && clearSign(most.logLoss) > 0
    ? `“${most.label}” matters most`
    : "No kind of input is clearly missed on so few shots";
}

/** For a change in log loss: "made the model …". */
export function lossVerdict(change: Estimate): string {
  return ["clearly better", "neither clearly better nor clearly worse", "clearly worse"][
    clearSign(change) + 1
  ];
}

export function spreadVerdict({ before, after }: Mapped<Spread>, mapped: boolean): string {
  const feet = (value: number) => `${formatNumber(value, "decimal2")} ft`;
  const luck = `Luck alone would give ${feet(after.luck)}, so ${after.observed > NEAR_LUCK * after.luck ? "real differences remain" : "little else is left"}.`;
  if (!mapped)
    return `the arenas' standard deviation was ${feet(before.observed)}, with no map applied. ${luck}`;
  const verb = after.observed < before.observed ? "cut" : "raised";
  return `the map ${verb} the arenas' standard deviation from ${feet(before.observed)} to ${feet(after.observed)}. ${luck}`;
}

export function reboundVerdict({ early, late, all }: ReboundsByGap): string {
  if (!early || !late || !all) return "there were too few rebounds to split by gap.";
  const [quick, slow, both] = [early, late, all].map(({ value }) => formatNumber(value, "decimal2"));
  const split = `rebounds within ${AUTHORS_REBOUND_SECONDS} s earned ${quick} and those of ${AUTHORS_REBOUND_SECONDS + 1} to ${MERGED_SECONDS} s earned ${slow}`;
  if (early.low > late.high) return `${split}, so merging the two lowers the multiplier, to ${both}.`;
  if (late.low > early.high) {
    return `${split}, for ${both} in all. Quick rebounds faring worse than slow ones is the mark of a faulty clock. If saves are stamped early and goals are not, a goal's gap looks longer than it was, so goals slip out of the window and the multiplier falls further.`;
  }
  return `${split}, too close to tell apart, for ${both} in all.`;
}
