// The parts of a game that a reader can ask for, besides its strengths.

/** Every overtime period counts as one. */
export const PERIODS = ["1", "2", "3", "ot"] as const;
export type Period = (typeof PERIODS)[number];

export const PERIOD_LABELS: Record<Period, string> = {
  1: "First period",
  2: "Second period",
  3: "Third period",
  ot: "Overtime",
};

/** The first three do not overlap. A goal counts at the score before it. */
export const SCORE_STATES = ["tied", "leading", "trailing", "within1"] as const;
export type ScoreState = (typeof SCORE_STATES)[number];

export const SCORE_LABELS: Record<ScoreState, string> = {
  tied: "Tied",
  leading: "Leading",
  trailing: "Trailing",
  within1: "Within one goal",
};

type Range = [least: number, most: number];
const ENDLESS = 999;

const LEADS: Record<ScoreState, Range> = {
  tied: [0, 0],
  leading: [1, ENDLESS],
  trailing: [-ENDLESS, -1],
  within1: [-1, 1],
};

/** The numbers of the periods that count. */
export function periodRange(period: Period | undefined): Range {
  if (period === undefined) return [1, ENDLESS];
  return period === "ot" ? [PERIODS.length, ENDLESS] : [Number(period), Number(period)];
}

/** The leads that count, from the subject's side. */
export function leadRange(score: ScoreState | undefined): Range {
  return score === undefined ? [-ENDLESS, ENDLESS] : LEADS[score];
}

/** The same score, as the other side sees it. */
export function oppositeScore(score: ScoreState | undefined): ScoreState | undefined {
  return score === "leading" ? "trailing" : score === "trailing" ? "leading" : score;
}
