// Every sentence that states a result against a peer.

import { formatCount, formatNumber, listWords } from "#lib/format/format.ts";
import type { TotalsKind } from "#lib/hockey/peers/table.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { clearSign, mapEstimate } from "#lib/stats/estimate.ts";
import type { Finding } from "../study.ts";
import { intervalWords } from "../words.ts";
import type { Agreement, Compared } from "./agreement.ts";
import type { ShotComparison, StateComparison } from "./compare-shots.ts";
import type { Contest } from "./contests.ts";

export const MEASURE_NAMES: Record<Compared, string> = {
  xgf: "xG for",
  xga: "xG against",
  gf: "Goals for",
  ga: "Goals against",
  cf: "Attempts for",
  ca: "Attempts against",
  ixg: "Individual xG",
  goals: "Goals",
  shots: "Shots on goal",
  iff: "Unblocked attempts",
  icf: "Attempts",
  sa: "Shots against",
  gsax: "Goals saved above expected",
};

export const ROW_NOUNS: Record<TotalsKind, string> = {
  teams: "team",
  individual: "skater",
  "on-ice": "skater",
  goalies: "goalie",
};

/** By the sign of our advantage. */
const STANDINGS = {
  1: { tone: "good", label: "We lead" },
  0: { tone: "neutral", label: "Too close to call" },
  [-1]: { tone: "bad", label: "We trail" },
} as const;

/** The peer's log loss minus that of our unadjusted values. */
export function ourAdvantage({ models: [, ours] }: StateComparison) {
  return mapEstimate(ours.difference.logLoss, (loss) => -loss);
}

export const stateStanding = (state: StateComparison) => STANDINGS[clearSign(ourAdvantage(state))];

/** Where the peer's values clearly score better: "at 5v4". */
function lossPlaces(states: readonly StateComparison[]): string[] {
  const lost = states.filter((one) => stateStanding(one).tone === "bad").map(({ state }) => state);
  const pairs = lost.filter((state) => state !== "all");
  return [
    ...(pairs.length > 0 ? [`at ${listWords(pairs)}`] : []),
    ...(lost.includes("all") ? ["over all shots"] : []),
  ];
}

function closeWords(count: number): string {
  return count > 0 ? `; ${count} ${count === 1 ? "is" : "are"} too close to call` : "";
}

/** Our record over the skater pairs. */
export function statesTitle(states: readonly StateComparison[]): string {
  const pairs = states.filter(({ state }) => state !== "all");
  if (pairs.length === 0) return "No one strength has enough goals to be scored";
  const count = (tone: Finding["tone"]) => pairs.filter((one) => stateStanding(one).tone === tone).length;
  return `We lead at ${count("good") > 0 ? formatCount(count("good"), "strength") : "no strength"} and trail at ${count("bad") || "none"}${closeWords(count("neutral"))}`;
}

export function shotFinding({ source, season, states, compared }: ShotComparison): Finding {
  const [first] = states;
  if (!first) {
    const text = `${formatCount(compared, "shot")} of the ${seasonLabel(season)} file from ${source} can be set beside ours, which is too few to score.`;
    return { tone: "neutral", label: "Too few shots to say", text };
  }
  const [theirs, ours] = first.models;
  const standing = stateStanding(first);
  const verdict = {
    good: "Ours is clearly more accurate",
    neutral: "The gap is within chance",
    bad: "Theirs is clearly more accurate",
  }[standing.tone];
  const where = first.state === "all" ? "" : ` at ${first.state}`;
  const lost = lossPlaces(states.slice(1));
  return {
    ...standing,
    label: standing.label + where,
    text:
      `On ${formatCount(first.shots, "shot")}${where} in ${seasonLabel(season)}, our log loss is ${formatNumber(ours.logLoss, "decimal4")} ` +
      `against ${formatNumber(theirs.logLoss, "decimal4")} for ${source}, and our AUC ${formatNumber(ours.auc, "decimal3")} against ${formatNumber(theirs.auc, "decimal3")}. ` +
      `${verdict}.${lost.length > 0 ? ` Their values score better than ours ${lost.join(", and ")}.` : ""}`,
  };
}

/** The latest file that can be scored, and wherever another file beats us. */
export function filesFinding(files: readonly ShotComparison[]): Finding {
  const latest = files.findLast(({ states }) => states.length > 0) ?? files[0];
  const finding = shotFinding(latest);
  const others = files.flatMap((file) => {
    const lost = file === latest ? [] : lossPlaces(file.states);
    return lost.length > 0
      ? `We trail the ${seasonLabel(file.season)} file from ${file.source} ${lost.join(", and ")}.`
      : [];
  });
  return { ...finding, text: [finding.text, ...others].join(" ") };
}

/** Counts are facts: sites that disagree on them are not describing the same games. */
const SAME_FACTS = 0.97;

export function factsDisagree({ measures }: Agreement): boolean {
  const counts = measures.filter(({ measure }) => !/xg|gsax/.test(measure));
  return counts.some(
    ({ totals, ours, theirs }) =>
      (totals ?? 1) < SAME_FACTS || Math.min(ours, theirs) < 0.9 * Math.max(ours, theirs),
  );
}

export function agreementFinding({
  source,
  kind,
  compared,
  qualified,
  minutes,
  measures,
}: Agreement): Finding {
  const [{ measure, rates, totals, ours, theirs }] = measures;
  const byRate = measure !== "gsax" && rates !== null;
  const r = byRate ? rates.value : totals;
  const who =
    formatCount(byRate ? qualified : compared, ROW_NOUNS[kind]) +
    (byRate && minutes > 0 ? ` with ${minutes} minutes or more` : "");
  const level =
    measure === "gsax"
      ? `They add up to ${formatNumber(ours, "signed0")} for us and ${formatNumber(theirs, "signed0")} for them.`
      : `Our total is ${formatNumber(Math.abs(ours / theirs - 1), "percent1")} ${ours < theirs ? "below" : "above"} theirs.`;
  const text = `Over ${who}, our ${byRate ? "rates" : "totals"} correlate with those of ${source} at ${formatNumber(r, "decimal3")}. ${level}`;
  if (r >= 0.95) return { tone: "good", label: "Close agreement", text };
  return r >= 0.85
    ? { tone: "neutral", label: "Broad agreement", text }
    : { tone: "warn", label: "Loose agreement", text };
}

/** Like for like: our unadjusted xG against the peer's. */
export function contestFinding({ source, results }: Contest): Finding {
  const [theirs, ours] = results;
  const past = results.find(({ entrant }) => entrant === "goals")?.correlation.value ?? -1;
  const three = (value: number) => formatNumber(value, "decimal3");
  return {
    ...STANDINGS[clearSign(ours.edge)],
    text: `Our xG correlates at ${three(ours.correlation.value)} and that of ${source} at ${three(theirs.correlation.value)}: a difference of ${formatNumber(ours.edge.value, "signed3")} (${intervalWords(ours.edge, "signed3")}).${past > ours.correlation.value ? ` Past goals did better than our xG, at ${three(past)}.` : ""}`,
  };
}

/** Our record over every contest. */
export function contestsFinding(contests: readonly Contest[]): Finding {
  if (contests.length === 0) {
    const text = "The season tables loaded here are too small to say whose xG lies closer to goals.";
    return { tone: "neutral", label: "Too few teams to say", text };
  }
  const count = (sign: number) =>
    contests.filter(({ results: [, ours] }) => clearSign(ours.edge) === sign).length;
  const [won, level, lost] = [count(1), count(0), count(-1)];
  const text = `In ${formatCount(contests.length, "test")} of whose season totals lie closer to goals, we lead in ${won || "none"} and trail in ${lost || "none"}${closeWords(level)}.`;
  const mixed = { tone: "warn", label: "Wins and losses" } as const;
  const { tone, label } = won > 0 && lost > 0 ? mixed : STANDINGS[Math.sign(won - lost) as -1 | 0 | 1];
  return { tone, label: `${label} on season totals`, text };
}
