// A goal ends a minor penalty, so a value that reads how long the penalty lasted knows the result.
import { mean } from "d3-array";
import { formatNumber } from "#lib/format/format.ts";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";
import type { Estimate } from "#lib/stats/estimate.ts";
import type { Comparison } from "../compare-models.ts";
import type { Finding } from "../study.ts";

const FAR_FEET = 40;
const BANDS = [
  { label: "Within 20 ft", beyond: -1, upTo: 20 },
  { label: `20 to ${FAR_FEET} ft`, beyond: 20, upTo: FAR_FEET },
  { label: `Beyond ${FAR_FEET} ft`, beyond: FAR_FEET, upTo: Number.POSITIVE_INFINITY },
];

/** The mean value given to goals and to the other shots; null where there were none. */
export type Separation = Record<"goals" | "others", number | null>;

export interface StateEvidence {
  auc: { theirs: number; ours: number /** Ours less theirs. */; difference: Estimate };
  /** Nearest first. */
  bands: { label: string; shots: number; goals: number; theirs: Separation; ours: Separation }[];
}

export interface PowerPlayEvidence {
  source: string;
  season: Season;
  even: StateEvidence;
  advantage: StateEvidence;
  /** The file's values sort 5v4 shots better than its own 5v5 shots, and clearly gain on ours in doing so. */
  suspect: boolean;
}

type Columns = Record<"goal" | "distance" | "theirs" | "ours", ArrayLike<number>>;

/** `comparison` holds the peer first and our unadjusted values second. */
export function stateEvidence(
  shots: Columns,
  rows: readonly number[],
  { models: [theirs, ours] }: Comparison,
): StateEvidence {
  const bands = BANDS.map(({ label, beyond, upTo }) => {
    const inside = rows.filter((row) => shots.distance[row] > beyond && shots.distance[row] <= upTo);
    const [others, goals] = [0, 1].map((goal) => inside.filter((row) => shots.goal[row] === goal));
    const separation = (values: ArrayLike<number>) => ({
      goals: mean(goals, (row) => values[row]) ?? null,
      others: mean(others, (row) => values[row]) ?? null,
    });
    return {
      label,
      shots: inside.length,
      goals: goals.length,
      theirs: separation(shots.theirs),
      ours: separation(shots.ours),
    };
  });
  return { auc: { theirs: theirs.auc, ours: ours.auc, difference: ours.difference.auc }, bands };
}

export function isSuspect(even: StateEvidence, advantage: StateEvidence): boolean {
  const { high } = advantage.auc.difference;
  return advantage.auc.theirs > even.auc.theirs && high < 0 && high < even.auc.difference.low;
}

export function powerPlayFinding({ source, season, even, advantage, suspect }: PowerPlayEvidence): Finding {
  const three = (value?: number | null) => formatNumber(value, "decimal3");
  const scores = `In the ${seasonLabel(season)} file loaded here, values from ${source} have an AUC of ${three(advantage.auc.theirs)} at 5v4 and ${three(even.auc.theirs)} at 5v5; ours have ${three(advantage.auc.ours)} and ${three(even.auc.ours)} on the same shots.`;
  if (!suspect) {
    return {
      tone: "good",
      label: "Nothing unusual",
      text: `${scores} A leak would lift their AUC on the power play and take it clearly further ahead of ours, which does not happen here.`,
    };
  }
  const far = advantage.bands[advantage.bands.length - 1];
  const distant =
    far.goals > 0
      ? ` From beyond ${FAR_FEET} ft at 5v4, the file gives goals ${three(far.theirs.goals)} on average and other shots ${three(far.theirs.others)}; we give them ${three(far.ours.goals)} and ${three(far.ours.others)}.`
      : "";
  return { tone: "warn", label: "Unusual on the power play", text: scores + distant };
}
