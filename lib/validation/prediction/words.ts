import { greatest, groups } from "d3-array";
import { formatCount, formatNumber } from "#lib/metrics/format.ts";
import { clearSign, type Estimate } from "#lib/stats/estimate.ts";
import type { Finding } from "../study.ts";
import type { CurvePoint } from "./curves.ts";
import type { ForwardResult } from "./halves.ts";
import { PREDICTOR_NAMES, type Predictor, type SideOfPlay } from "./panel.ts";

export const OUTCOME_WORDS: Record<SideOfPlay, string> = {
  offence: "goals for",
  defence: "goals against",
  share: "goal share",
};

/** The variant that each test is judged on, fixed beforehand: it holds the team's own players and no others. */
export const JUDGED_VARIANT: Record<SideOfPlay, Predictor> = {
  offence: "shooter_adj",
  defence: "goalie_adj",
  share: "fully_adj",
};

/** As it stands inside a sentence. */
export function predictorWords(predictor: Predictor): string {
  const name = PREDICTOR_NAMES[predictor];
  return predictor === "goals" || predictor === "shooting" ? name.toLowerCase() : name;
}

function standingWords(edge: Estimate, rival: string): string {
  const side = edge.value > 0 ? "ahead of" : "behind";
  return clearSign(edge) === 0 ? `${side} ${rival} by no more than luck` : `clearly ${side} ${rival}`;
}

export function forwardFinding(
  side: SideOfPlay,
  { pooled, teams }: { pooled: ForwardResult[]; teams: number },
): Finding {
  const [ours, goals, corsi] = [JUDGED_VARIANT[side], "goals", "corsi"].map(
    (id) => pooled.filter(({ predictor }) => predictor === id)[0],
  );
  const r = (result: ForwardResult) => formatNumber(result.r.value, "decimal2");
  const against = `${standingWords(ours.overGoals, `past goals (${r(goals)})`)}, and ${standingWords(ours.overCorsi, `Corsi (${r(corsi)})`)}`;
  const text = `Over ${formatCount(teams, "team-season")}, first-half ${predictorWords(ours.predictor)} correlates at ${r(ours)} with second-half ${OUTCOME_WORDS[side]}: ${against}.`;
  const [overGoals, overCorsi] = [ours.overGoals, ours.overCorsi].map(clearSign);
  if (overGoals < 0 || overCorsi < 0) return { tone: "bad", label: "We lose", text };
  if (overGoals === 0 && overCorsi === 0) return { tone: "neutral", label: "Too close to call", text };
  const beaten = [overGoals > 0 && "past goals", overCorsi > 0 && "Corsi"].filter(Boolean).join(" and ");
  return { tone: "good", label: `Beats ${beaten}`, text };
}

/** Which measure is best at the most sample sizes of one curve. */
export function curveTitle(points: readonly CurvePoint[], score: "r" | "rmse"): string {
  const leaders = groups(points, ({ games }) => games).flatMap(
    ([, same]) => greatest(same, (point) => (score === "r" ? point.r : -point.rmse)) ?? [],
  );
  const [predictor, led] =
    greatest(
      groups(leaders, (point) => point.predictor),
      ([, own]) => own.length,
    ) ?? [];
  if (!predictor || !led) return "No measure leads";
  const where =
    led.length === leaders.length ? "every sample size" : `${led.length} of ${leaders.length} sample sizes`;
  return `${PREDICTOR_NAMES[predictor]}: the ${score === "r" ? "highest correlation" : "smallest error"} at ${where}`;
}
