import { greatest, groups } from "d3-array";
import { formatCount, formatNumber, listWords } from "#lib/format/format.ts";
import { clearSign, type Estimate } from "#lib/stats/estimate.ts";
import type { Finding } from "../study.ts";
import { VARIANT_NAMES, variantWords } from "../words.ts";
import type { CurvePoint } from "./curves.ts";
import type { ForwardResult, Halves } from "./halves.ts";
import { PREDICTOR_NAMES, type Predictor, type SideOfPlay } from "./panel.ts";

export const OUTCOME_WORDS: Record<SideOfPlay, string> = {
  offence: "goals for",
  defence: "goals against",
  share: "goal share",
};

/** The variant that each test is judged on, fixed beforehand as the one that allows for the team's own players. */
const JUDGED_VARIANT: Record<SideOfPlay, Predictor> = {
  offence: "shooter_adj",
  defence: "goalie_adj",
  share: "fully_adj",
};

/** As it stands inside a sentence. */
function predictorWords(predictor: Predictor): string {
  if (predictor === "corsi") return PREDICTOR_NAMES.corsi;
  return predictor === "goals" || predictor === "shooting"
    ? PREDICTOR_NAMES[predictor].toLowerCase()
    : variantWords(predictor);
}

function standingWords(edges: readonly [rival: string, edge: Estimate][]): string {
  const words = { [-1]: "clearly behind", 0: "too close to call against", 1: "clearly ahead of" };
  return listWords(
    groups(edges, ([, edge]) => clearSign(edge)).map(
      ([sign, own]) => `${words[sign]} ${listWords(own.map(([rival]) => rival))}`,
    ),
  );
}

export function forwardFinding(
  side: SideOfPlay,
  { pooled, teams, forward }: Omit<Halves, "random">,
): Finding {
  const [ours, goals, corsi] = [JUDGED_VARIANT[side], "goals", "corsi"].map(
    (id) => pooled.filter(({ predictor }) => predictor === id)[0],
  );
  const r = (result: ForwardResult) => formatNumber(result.r.value, "decimal2");
  const against = standingWords([
    [`past goals (${r(goals)})`, ours.overGoals],
    [`Corsi (${r(corsi)})`, ours.overCorsi],
  ]);
  const seasons = forward.filter(({ season }) => season !== null).map((one) => Object.fromEntries(one.r));
  const lost = seasons.filter((one) => Math.max(one.goals, one.corsi) > one[ours.predictor]).length;
  const losses =
    lost > 0 ? ` Past goals or Corsi did better in ${lost} of ${formatCount(seasons.length, "season")}.` : "";
  const text = `Over ${formatCount(teams, "team-season")}, first-half ${predictorWords(ours.predictor)} correlates at ${r(ours)} with second-half ${OUTCOME_WORDS[side]}, ${against}.${losses}`;
  const [overGoals, overCorsi] = [ours.overGoals, ours.overCorsi].map(clearSign);
  if (overGoals < 0 || overCorsi < 0) return { tone: "bad", label: "We lose", text };
  if (overGoals === 0 && overCorsi === 0) return { tone: "neutral", label: "Too close to call", text };
  const beaten = [overGoals > 0 && "past goals", overCorsi > 0 && "Corsi"].filter(Boolean).join(" and ");
  return { tone: "good", label: `Beats ${beaten}`, text };
}

/** The finding on goal share, and that on either end of the ice if we lose there. */
export function overallFinding(halves: Record<SideOfPlay, Omit<Halves, "random">>): Finding {
  const finding = forwardFinding("share", halves.share);
  const lost = (["offence", "defence"] as const).filter(
    (side) => forwardFinding(side, halves[side]).tone === "bad",
  );
  const outcomes = listWords(lost.map((side) => OUTCOME_WORDS[side]));
  const losses = lost.length > 0 ? ` As a guide to ${outcomes}, it clearly trails past goals or Corsi.` : "";
  return { ...finding, text: finding.text + losses };
}

/** Who is best at how many sample sizes of one curve, the variants of xG counting as one. */
export function curveTitle(points: readonly CurvePoint[], score: "r" | "rmse"): string {
  const leaders = groups(points, ({ games }) => games).flatMap(
    ([, same]) => greatest(same, (point) => (score === "r" ? point.r : -point.rmse)) ?? [],
  );
  const shares = groups(leaders, ({ predictor }) =>
    predictor in VARIANT_NAMES ? "a kind of xG" : predictorWords(predictor),
  )
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([name, own], at) => {
      if (own.length === leaders.length) return `${name} at every sample size`;
      return `${name} at ${own.length}${at === 0 ? ` of ${leaders.length} sample sizes` : ""}`;
    });
  return `${score === "r" ? "Highest correlation" : "Smallest error"}: ${shares.join(", ") || "none"}`;
}
