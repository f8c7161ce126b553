import { groups, range, sum } from "d3-array";
import { ORIGINAL_SETTINGS } from "#lib/ekf/original-settings.ts";
import { type ReplayDay, replayFilter } from "#lib/ekf/replay.ts";
import type { FilterSettings, Role } from "#lib/ekf/settings.ts";
import { type FilterState, ROLE_SIGN, startFilter } from "#lib/ekf/state.ts";
import { type LogitTerms, variantValues } from "#lib/ekf/variants.ts";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";
import { type Estimate, estimateOf } from "#lib/stats/estimate.ts";
import { logLoss } from "#lib/stats/log-loss.ts";
import { sliceShots } from "#lib/xg/shot-columns.ts";
import type { ScoredShots, StudyInputs } from "../inputs.ts";
import { NEEDS_OUT_OF_SAMPLE, type Study } from "../study.ts";
import { estimateFields } from "../words.ts";

export type ConstantsId = "release" | "original" | "unboosted";

/** One season under one set of the filter's constants. */
export interface ConstantsResult {
  season: Season;
  constants: ConstantsId;
  shots: number;
  slopes: Record<Role, Estimate>;
  /** Log loss per shot that the talent terms save. */
  gain: number;
}

export interface ConstantsReport {
  results: ConstantsResult[];
}

function constantsOf({ release, league }: StudyInputs): [ConstantsId, FilterSettings][] {
  const { shooter, goalie } = ORIGINAL_SETTINGS;
  const unboosted = {
    ...ORIGINAL_SETTINGS,
    shooter: { ...shooter, trackingBoost: 0 },
    goalie: { ...goalie, trackingBoost: 0 },
  };
  const sets: [ConstantsId, FilterSettings][] = [
    ["release", release.filter],
    ["original", ORIGINAL_SETTINGS],
  ];
  return league.trackingStart === null ? sets : [...sets, ["unboosted", unboosted]];
}

function replayDays(
  { games }: StudyInputs,
  shots: ScoredShots,
  birthDates: Map<number, string>,
): ReplayDay[] {
  const played = groups(range(shots.length), (row) => shots.game[row]).map(([game, rows]) => {
    const [from, to] = [rows[0], rows[0] + rows.length];
    const { date, season } = games[game];
    return {
      date,
      season,
      birthDates,
      shots: sliceShots(shots, from, to),
      baseLogit: shots.baseLogit.subarray(from, to),
    };
  });
  return groups(played, ({ date }) => date).map(([date, own]) => ({
    date,
    season: own[0].season,
    games: own,
  }));
}

/** The coefficient of a term of the logit in a logistic regression, by one Newton step from the 1 that `xg` gave it. */
export function forwardSlope(term: Float64Array, xg: Float64Array, goals: ArrayLike<number>): Estimate {
  const information = xg.map((p) => p * (1 - p));
  const mean = sum(term, (value, row) => information[row] * value) / sum(information);
  const precision = sum(term, (value, row) => information[row] * (value - mean) ** 2);
  const score = sum(term, (value, row) => (value - mean) * (goals[row] - xg[row]));
  return estimateOf(1 + score / precision, precision ** -0.5);
}

function judge({ goal, baseLogit }: ScoredShots, byGame: LogitTerms[]) {
  const whole = (name: keyof LogitTerms) => new Float64Array(byGame.flatMap((terms) => [...terms[name]]));
  const talent = { shooter: whole("shooterTalent"), goalie: whole("goalieTalent") };
  const xg = variantValues({
    baseLogit,
    environment: whole("environment"),
    shooterTalent: talent.shooter,
    goalieTalent: talent.goalie,
  });
  const slope = (role: Role) =>
    forwardSlope(
      talent[role].map((mean) => ROLE_SIGN[role] * mean),
      xg.fully_adj,
      goal,
    );
  return {
    shots: goal.length,
    slopes: { shooter: slope("shooter"), goalie: slope("goalie") },
    gain: logLoss(xg.unadjusted, goal) - logLoss(xg.fully_adj, goal),
  };
}

interface Replayed {
  results: ConstantsResult[];
  /** Where each filter stands at the season's end. */
  states: Partial<Record<ConstantsId, FilterState>>;
}

export const constantsStudy: Study<ConstantsReport> = {
  id: "constants",
  title: "The talent filter under this release's constants and under the original ones",
  version: 1,
  async run(inputs) {
    const { trackingStart } = inputs.league;
    const birthDates = await inputs.birthDates();
    const seasons = await inputs.eachSeason<Replayed>(async (season, before) => {
      const shots = await inputs.shots(season);
      const days = replayDays(inputs, shots, birthDates);
      const states = structuredClone(before?.states ?? {});
      if (days.length === 0) return { results: [], states };
      const isTracked = trackingStart !== null && days[days.length - 1].date >= trackingStart;
      const results = constantsOf(inputs).flatMap(([constants, settings]) => {
        states[constants] ??= startFilter(settings, season);
        const terms = replayFilter(states[constants], settings, days, trackingStart);
        // Before tracking, the unboosted constants are the original ones.
        return constants === "unboosted" && !isTracked ? [] : { season, constants, ...judge(shots, terms) };
      });
      return { results, states };
    });
    const results = seasons.flatMap((one) => one.results);
    return results.length > 0 ? { results } : NEEDS_OUT_OF_SAMPLE;
  },
  tables: ({ results }) => ({
    seasons: results.map(({ season, constants, shots, slopes, gain }) => ({
      ...{ season: seasonLabel(season), constants, shots },
      ...estimateFields("shooter_slope", slopes.shooter),
      ...estimateFields("goalie_slope", slopes.goalie),
      log_loss_saved: gain,
    })),
  }),
};
