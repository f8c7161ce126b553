import { bisectRight, groups, range, sum } from "d3-array";
import { ageAtStart } from "#lib/ekf/ageing.ts";
import { ROLES, type Role } from "#lib/ekf/settings.ts";
import { ROLE_SIGN } from "#lib/ekf/state.ts";
import type { Season } from "#lib/hockey/season.ts";
import { clusterBootstrap } from "#lib/stats/cluster-bootstrap.ts";
import { type Estimate, estimateOf } from "#lib/stats/estimate.ts";
import { seededRandom } from "#lib/stats/random.ts";
import { logit, sigmoid } from "#lib/stats/sigmoid.ts";
import { addTallies, NO_SHOTS, type Tally } from "../calibration/tally.ts";
import type { StudyInputs } from "../inputs.ts";
import { NEEDS_OUT_OF_SAMPLE, type Study } from "../study.ts";
import { estimateFields, seasonField } from "../words.ts";
import { tallyRows } from "./tally-rows.ts";

const FEWEST_PLAYERS = 8;
const GROUPS = 5;
const LEADERS = 6;
const AGE_STARTS = [24, 28, 32, 35];
export const AGE_BANDS = ["23 or under", "24 to 27", "28 to 31", "32 to 34", "35 or over"];

/** A player's season. Both figures are goals gained (or saved) per unit of `information`, which is about log odds. */
export interface Outcome {
  forecast: number;
  realised: number;
  /** Σ p(1 − p) over the shots: the inverse of `realised`'s variance. */
  information: number;
}

export interface SlopeCheck {
  /** The season forecast; null for all of them. */
  season: Season | null;
  players: number;
  slope: Estimate;
}

export interface RoleChecks {
  /** All seasons together first. Empty without two in a row. */
  slopes: SlopeCheck[];
  /** From the lowest forecasts to the highest, with about as much information in each. */
  groups: { forecast: number; realised: Estimate }[];
  /** Against fully adjusted xG, in the order of `AGE_BANDS`. */
  ages: Tally[];
  /** In their first season, against fully adjusted xG. */
  newcomers: Tally;
  /** The best of the latest season, allowing for uncertainty. */
  leaders: number[];
}

export type FilterReport = Record<Role, RoleChecks>;

function weightedMean(outcomes: readonly Outcome[], field: "forecast" | "realised"): number {
  return sum(outcomes, (one) => one.information * one[field]) / sum(outcomes, (one) => one.information);
}

/** Takes out what the players had in common, which belongs to the season and not to them. */
export function centred(outcomes: readonly Outcome[]): Outcome[] {
  const [forecast, realised] = [weightedMean(outcomes, "forecast"), weightedMean(outcomes, "realised")];
  return outcomes.map((one) => ({
    ...one,
    forecast: one.forecast - forecast,
    realised: one.realised - realised,
  }));
}

/** Weighted least squares on centred outcomes, with an interval from a bootstrap over them. */
export function nextSeasonSlope(outcomes: readonly Outcome[]): Estimate {
  const sums = outcomes.map(({ forecast, realised, information }) => [
    information * forecast * realised,
    information * forecast ** 2,
  ]);
  return clusterBootstrap(sums, ([together, spread]) => [together / spread], seededRandom(1))[0];
}

function groupOutcomes(outcomes: readonly Outcome[]): RoleChecks["groups"] {
  const total = sum(outcomes, (one) => one.information);
  let below = 0;
  const groupOf = ({ information }: Outcome) => {
    below += information;
    return Math.floor((GROUPS * (below - information / 2)) / total);
  };
  return groups(
    outcomes.toSorted((a, b) => a.forecast - b.forecast),
    groupOf,
  ).map(([, own]) => ({
    forecast: weightedMean(own, "forecast"),
    realised: estimateOf(weightedMean(own, "realised"), sum(own, (one) => one.information) ** -0.5),
  }));
}

async function checkSeason(inputs: StudyInputs, season: Season, role: Role, birthDates: Map<number, string>) {
  const shots = await inputs.shots(season);
  const sign = ROLE_SIGN[role];
  const [ids, without] =
    role === "shooter" ? [shots.shooterId, shots.xg.goalie_adj] : [shots.goalieId, shots.xg.shooter_adj];
  const talentIn = async (one: Season) => (await inputs.talent(one)).filter((player) => player.role === role);
  const follows = inputs.seasons.includes(season - 1);
  const lastSeason = new Map(
    (follows ? await talentIn(season - 1) : []).map((one) => [one.playerId, one.mean]),
  );
  const seen = new Set<number>();
  for (const earlier of inputs.seasons.filter((one) => follows && one < season)) {
    for (const { playerId } of await talentIn(earlier)) seen.add(playerId);
  }

  const outcomes: Outcome[] = [];
  const ages = AGE_BANDS.map(() => NO_SHOTS);
  let newcomers = NO_SHOTS;
  for (const [id, rows] of groups(range(shots.length), (row) => ids[row])) {
    if (id === 0) continue;
    const tally = tallyRows(shots.goal, rows, (row) => without[row]);
    const [talent, birthDate] = [lastSeason.get(id), birthDates.get(id)];
    const adjusted = tallyRows(shots.goal, rows, (row) => shots.xg.fully_adj[row]);
    if (follows && !seen.has(id)) newcomers = addTallies(newcomers, adjusted);
    if (birthDate) {
      const band = bisectRight(AGE_STARTS, ageAtStart(birthDate, season));
      ages[band] = addTallies(ages[band], adjusted);
    }
    if (talent === undefined) continue;
    const edge = (goals: number) => (sign * (goals - tally.xg)) / tally.variance;
    const due = sum(rows, (row) => sigmoid(logit(without[row]) + sign * talent));
    outcomes.push({ forecast: edge(due), realised: edge(tally.goals), information: tally.variance });
  }
  const atLeast = ({ mean, variance }: { mean: number; variance: number }) => mean - Math.sqrt(variance);
  const leaders = (await talentIn(season)).sort((a, b) => atLeast(b) - atLeast(a)).slice(0, LEADERS);
  return {
    season,
    shots: shots.length,
    outcomes: outcomes.length < FEWEST_PLAYERS ? [] : centred(outcomes),
    ages,
    newcomers,
    leaders: leaders.map(({ playerId }) => playerId),
  };
}

function pool(seasons: readonly Awaited<ReturnType<typeof checkSeason>>[]): RoleChecks {
  const all = seasons.flatMap(({ outcomes }) => outcomes);
  return {
    slopes: [{ season: null, outcomes: all }, ...seasons]
      .filter(({ outcomes }) => outcomes.length > 0)
      .map(({ season, outcomes }) => ({
        season,
        players: outcomes.length,
        slope: nextSeasonSlope(outcomes),
      })),
    groups: groupOutcomes(all),
    ages: AGE_BANDS.map((_, band) => seasons.map(({ ages }) => ages[band]).reduce(addTallies)),
    newcomers: seasons.map(({ newcomers }) => newcomers).reduce(addTallies),
    leaders: seasons[seasons.length - 1].leaders,
  };
}

export const filterStudy: Study<FilterReport> = {
  id: "filter",
  title: "Checks on the talent filter: next season's slope, age and newcomers",
  version: 2,
  async run(inputs) {
    const birthDates = await inputs.birthDates();
    const seasons = await inputs.eachSeason(async (season) => ({
      shooter: await checkSeason(inputs, season, "shooter", birthDates),
      goalie: await checkSeason(inputs, season, "goalie", birthDates),
    }));
    if (seasons.every(({ shooter }) => shooter.shots === 0)) return NEEDS_OUT_OF_SAMPLE;
    return {
      shooter: pool(seasons.map((one) => one.shooter)),
      goalie: pool(seasons.map((one) => one.goalie)),
    };
  },
  tables: (report) => ({
    slopes: ROLES.flatMap((role) =>
      report[role].slopes.map(({ season, players, slope }) => ({
        ...{ role, season: seasonField(season), players },
        ...estimateFields("slope", slope),
      })),
    ),
    ages: ROLES.flatMap((role) =>
      report[role].ages.map(({ shots, goals, xg }, band) => ({
        role,
        age: AGE_BANDS[band],
        shots,
        goals,
        xg,
      })),
    ),
  }),
};
