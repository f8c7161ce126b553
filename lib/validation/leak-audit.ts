import { range, sum } from "d3-array";
import { formatNumber } from "#lib/format/format.ts";
import { EVENT_TYPES } from "#lib/hockey/game.ts";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";
import { type Estimate, estimateOf, mapEstimate } from "#lib/stats/estimate.ts";
import { familyZ } from "#lib/stats/normal.ts";
import { MERGED_SECONDS } from "#lib/xg/merged-clock.ts";
import { rowsWhere } from "#lib/xg/shot-columns.ts";
import type { ScoredShots, StudyInputs } from "./inputs.ts";
import { compareSeason } from "./model-table.ts";
import { type Finding, NEEDS_OUT_OF_SAMPLE, type Study, seasonResults } from "./study.ts";
import { estimateFields, listSeasons } from "./words.ts";

/** One rival, fitted with the merged clock and with the exact one. */
const CLOCK_RIVALS = ["trees", "trees-exact-clock"] as const;
const LONGEST_GAP = 7;
/** Gaps up to this are the quickest rebounds, which are the hardest to save. */
export const QUICK_SECONDS = 1;
/** In each of the two groups of gaps. */
const FEWEST_XG = 10;

/** Attempts at one recorded gap after the same team's saved shot. */
export interface GapCount {
  gap: number;
  shots: number;
  goals: number;
  xg: number;
}

export interface ClockSeason {
  season: Season;
  gaps: GapCount[];
  /** Goals per xG on the quickest rebounds over the same on the slower ones of the merged span. */
  quickness: Estimate | null;
  standing: "leaks" | "no_sign" | "unsure";
  /** What the exact clock adds to the same trees at 5v5. */
  gain: { shots: number; merged: number; exact: number; auc: Estimate; logLoss: Estimate } | null;
  /** The mean value that each clock gives to rebounds that scored, and that did not. */
  rebounds: { clock: "merged" | "exact"; goals: number; others: number }[];
}

export interface LeakReport {
  seasons: ClockSeason[];
}

function gapCounts(shots: ScoredShots, rows: readonly number[]): GapCount[] {
  return range(LONGEST_GAP + 1).map((gap) => {
    const own = rows.filter((row) => shots.exactGap[row] === gap);
    const total = (column: ArrayLike<number>) => sum(own, (row) => column[row]);
    return { gap, shots: own.length, goals: total(shots.goal), xg: total(shots.xg.fully_adj) };
  });
}

/**
 * A goalie has less time to recover from a quicker rebound, so from the same place it cannot truly score less.
 * When it clearly does, non-goals are being stamped early. `family` is how many seasons are looked over.
 */
export function judgeClock(
  gaps: readonly GapCount[],
  family: number,
): Pick<ClockSeason, "quickness" | "standing"> {
  const [quick, slow] = [
    gaps.slice(0, QUICK_SECONDS + 1),
    gaps.slice(QUICK_SECONDS + 1, MERGED_SECONDS + 1),
  ].map(
    // Half a goal keeps the logarithm finite.
    (some) => ({ goals: 0.5 + sum(some, ({ goals }) => goals), xg: sum(some, ({ xg }) => xg) }),
  );
  if (Math.min(quick.xg, slow.xg) < FEWEST_XG) return { quickness: null, standing: "unsure" };
  const error = Math.sqrt(1 / quick.goals + 1 / slow.goals);
  const logRatio = estimateOf(Math.log(quick.goals / quick.xg / (slow.goals / slow.xg)), error);
  return {
    quickness: mapEstimate(logRatio, Math.exp),
    standing: logRatio.value < -familyZ(family) * error ? "leaks" : "no_sign",
  };
}

async function auditSeason(inputs: StudyInputs, season: Season) {
  const [shots, rivals] = [await inputs.shots(season), await inputs.rivals(season)];
  if (shots.length === 0) return null;
  const saved = EVENT_TYPES.indexOf("shot");
  const afterSave = rowsWhere(
    shots,
    (row) => shots.priorType[row] === saved && shots.priorSameSide[row] === 1,
  );
  const rebounds = afterSave.filter((row) => shots.exactGap[row] <= MERGED_SECONDS);
  const comparison = await compareSeason(inputs, season, "5v5", CLOCK_RIVALS);
  const [merged, exact] = comparison?.models ?? [];
  const meanValue = (values: Float32Array, goal: number) => {
    const own = rebounds.filter((row) => shots.goal[row] === goal);
    return sum(own, (row) => values[row]) / own.length;
  };
  return {
    season,
    gaps: gapCounts(shots, afterSave),
    gain:
      comparison && exact
        ? {
            shots: comparison.shots,
            merged: merged.auc,
            exact: exact.auc,
            auc: exact.difference.auc,
            logLoss: exact.difference.logLoss,
          }
        : null,
    rebounds: (["merged", "exact"] as const).flatMap((clock, at) => {
      const values = rivals.get(CLOCK_RIVALS[at]);
      return values ? { clock, goals: meanValue(values, 1), others: meanValue(values, 0) } : [];
    }),
  };
}

export function leakFinding({ seasons }: LeakReport): Finding {
  const having = (standing: ClockSeason["standing"]) => seasons.filter((one) => one.standing === standing);
  const refusal = `Published values treat every gap of 0 to ${MERGED_SECONDS} seconds as one`;
  const leaking = having("leaks");
  if (leaking.length > 0) {
    const ratio = formatNumber(leaking[leaking.length - 1].quickness?.value, "decimal2");
    const when = leaking.length > 1 ? "in the latest of them, " : "";
    const text = `The recorded clock gives goals away in ${listSeasons(leaking)}: ${when}the quickest rebounds scored only ${ratio} times as often as slower ones of the same value. ${refusal}, which hides that pattern from them.`;
    return { tone: "warn", label: "Leak found and refused", text };
  }
  const clean = having("no_sign");
  if (clean.length === 0) {
    const text = `No season has enough quick rebounds to test the clock. ${refusal} regardless.`;
    return { tone: "neutral", label: "Too few shots to say", text };
  }
  const text = `In ${listSeasons(clean)}, the quickest rebounds do not score clearly less than slower ones, as they would if the clock gave goals away. ${refusal} regardless.`;
  return { tone: "good", label: "No clear leak", text };
}

export const leakStudy: Study<LeakReport> = {
  id: "leaks",
  title: "The leak audit: the clock",
  version: 1,
  reads: ["rivals"],
  async run(inputs) {
    const audits = await seasonResults(inputs, auditSeason);
    if (audits.length === 0) return NEEDS_OUT_OF_SAMPLE;
    return { seasons: audits.map((audit) => ({ ...audit, ...judgeClock(audit.gaps, audits.length) })) };
  },
  tables: ({ seasons }) => ({
    gaps: seasons.flatMap(({ season, gaps }) =>
      gaps.map((count) => ({ season: seasonLabel(season), ...count })),
    ),
    exact_clock: seasons.flatMap(({ season, gain }) =>
      gain
        ? {
            season: seasonLabel(season),
            shots: gain.shots,
            auc_merged: gain.merged,
            auc_exact: gain.exact,
            ...estimateFields("auc_difference", gain.auc),
            ...estimateFields("log_loss_difference", gain.logLoss),
          }
        : [],
    ),
  }),
  finding: leakFinding,
};
