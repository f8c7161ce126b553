import { sum } from "d3-array";
import { ROLES, type Role } from "#lib/ekf/settings.ts";
import { ROLE_SIGN } from "#lib/ekf/state.ts";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";
import { clamp } from "#lib/stats/clamp.ts";
import { clusterBootstrap } from "#lib/stats/cluster-bootstrap.ts";
import { correlation } from "#lib/stats/correlation.ts";
import type { Estimate } from "#lib/stats/estimate.ts";
import { correlationInterval } from "#lib/stats/fisher-z.ts";
import { seededRandom } from "#lib/stats/random.ts";
import { sigmoid } from "#lib/stats/sigmoid.ts";
import { shooterMultipliers } from "#lib/xg/rivals/shot-multiplier.ts";
import { concatShots } from "#lib/xg/shot-columns.ts";
import type { ScoredShots, StudyInputs } from "./inputs.ts";
import { Needs, type Study } from "./study.ts";
import { estimateFields } from "./words.ts";

/** Ways to turn what a player did into goals on next season's shots. */
const READS = ["talent", "none", "percentage", "surplus", "multiplier"] as const;
export type Read = (typeof READS)[number];

export const READ_NAMES: Record<Role, Partial<Record<Read, string>>> = {
  shooter: {
    talent: "Slotline's talent estimate",
    none: "xG alone",
    percentage: "Shooting percentage",
    surplus: "Goals minus xG",
    multiplier: "Shot multiplier",
  },
  goalie: {
    talent: "Slotline's talent estimate",
    none: "xG alone",
    percentage: "Save percentage",
    surplus: "xG minus goals",
  },
};

/** Attempts in each of two seasons of 82 games. A shorter season asks for proportionally fewer. */
export const FEWEST_ATTEMPTS: Record<Role, number> = { shooter: 100, goalie: 800 };
const FULL_SCHEDULE = 82;
const SMALLEST_SCALE = 0.25;
const FEWEST_PLAYERS = 8;

export interface ForecastTest {
  role: Role;
  players: number;
  /** Errors are in goals over the season; `overTalent` is an error less the talent estimate's. */
  results: { read: Read; rmse: number; overTalent: Estimate }[];
}

export interface Stability {
  role: Role;
  /** The first of the two. */
  season: Season;
  players: number;
  /** The estimate against itself a season on, which would be high even if talent did not exist. */
  talent: Estimate;
  percentage: Estimate;
  /** Against next season's goals over xG, which nothing in the first season has seen. */
  talentToGoals: Estimate;
  percentageToGoals: Estimate;
}

export interface TalentReport {
  forecasts: ForecastTest[];
  stability: Stability[];
}

function recordsOf(shots: ScoredShots, role: Role, fewest: number) {
  const records = new Map<number, { rows: number[]; goals: number; onGoal: number; xg: number }>();
  (role === "shooter" ? shots.shooterId : shots.goalieId).forEach((id, row) => {
    const record = records.get(id) ?? { rows: [], goals: 0, onGoal: 0, xg: 0 };
    records.set(id, record);
    record.rows.push(row);
    record.goals += shots.goal[row];
    record.onGoal += shots.onGoal[row];
    record.xg += shots.xg.unadjusted[row];
  });
  return new Map(
    [...records].filter(([id, { rows, onGoal }]) => id !== 0 && onGoal > 0 && rows.length >= fewest),
  );
}

async function seasonOf(inputs: StudyInputs, season: Season, role: Role) {
  const games = inputs.games.filter(
    (game) => game.season === season && game.type === "regular" && !game.bootstrap,
  );
  const schedule = (2 * games.length) / (new Set(games.map((game) => game.homeTeamId)).size || 1);
  const fewest = FEWEST_ATTEMPTS[role] * clamp(schedule / FULL_SCHEDULE, SMALLEST_SCALE, 1);
  const shots = await inputs.shots(season);
  const talent = (await inputs.talent(season)).filter((one) => one.role === role);
  return {
    shots,
    records: recordsOf(shots, role, fewest),
    talent: new Map(talent.map((one) => [one.playerId, one.mean])),
  };
}

/** The players of one role who were busy in `season` and in the one before it. */
async function testPair(inputs: StudyInputs, season: Season, role: Role) {
  const [before, after] = [await seasonOf(inputs, season - 1, role), await seasonOf(inputs, season, role)];
  const earlier = role === "shooter" ? inputs.seasons.filter((one) => one < season).slice(-2) : [];
  const { byShooter } = shooterMultipliers(concatShots(await Promise.all(earlier.map(inputs.shots))), season);
  const sign = ROLE_SIGN[role];
  const { baseLogit, environment } = after.shots;

  const players = [...after.records].flatMap(([id, next]) => {
    const last = before.records.get(id);
    if (!last) return [];
    const talent = sign * (before.talent.get(id) ?? 0);
    const forecasts: Record<Read, number> = {
      talent: sum(next.rows, (row) => sigmoid(baseLogit[row] + environment[row] + talent)),
      none: next.xg,
      percentage: (last.goals / last.onGoal) * next.onGoal,
      surplus: Math.max(0, next.xg + ((last.goals - last.xg) / last.rows.length) * next.rows.length),
      multiplier: next.xg * (byShooter[id] ?? 1),
    };
    return { last, next, forecasts, talent, nextTalent: sign * (after.talent.get(id) ?? 0) };
  });
  if (players.length < FEWEST_PLAYERS) return [];

  type Reading = (player: (typeof players)[number]) => number;
  const r = (first: Reading, second: Reading) =>
    correlationInterval(correlation(players.map(first), players.map(second)), players.length);
  const talent: Reading = (player) => player.talent;
  const percentage: Reading = ({ last }) => last.goals / last.onGoal;
  const finishing: Reading = ({ next }) => next.goals / next.xg;
  // Every read is scaled to the group's goals, so that none is marked down for a league-wide change.
  const goals = sum(players, ({ next }) => next.goals);
  const scales = READS.map((read) => goals / sum(players, ({ forecasts }) => forecasts[read]));
  return {
    squaredErrors: players.map(({ forecasts, next }) =>
      READS.map((read, at) => (scales[at] * forecasts[read] - next.goals) ** 2),
    ),
    stability: {
      role,
      season: season - 1,
      players: players.length,
      talent: r(talent, ({ nextTalent }) => nextTalent),
      percentage: r(percentage, ({ next }) => next.goals / next.onGoal),
      talentToGoals: r(talent, finishing),
      percentageToGoals: r(percentage, finishing),
    },
  };
}

function forecastTest(role: Role, squaredErrors: number[][]): ForecastTest {
  const players = squaredErrors.length;
  const rmse = (total: number) => Math.sqrt(total / players);
  const overTalent = clusterBootstrap(
    squaredErrors,
    (totals) => Array.from(totals, (total) => rmse(total) - rmse(totals[READS.indexOf("talent")])),
    seededRandom(1),
  );
  const results = READS.map((read, at) => ({
    read,
    rmse: rmse(sum(squaredErrors, (errors) => errors[at])),
    overTalent: overTalent[at],
  }));
  return { role, players, results: results.filter(({ read }) => read in READ_NAMES[role]) };
}

export const talentStudy: Study<TalentReport> = {
  id: "talent",
  title: "Talent from one season to the next, against the conventional reads",
  version: 1,
  async run(inputs) {
    const seasons = await inputs.eachSeason(async (season) =>
      inputs.seasons.includes(season - 1)
        ? Promise.all(ROLES.map((role) => testPair(inputs, season, role)))
        : [],
    );
    const pairs = seasons.flat(2);
    if (pairs.length === 0) {
      return new Needs(`two consecutive seasons, with ${FEWEST_PLAYERS} players who were busy in both`);
    }
    return {
      forecasts: ROLES.flatMap((role) => {
        const errors = pairs.flatMap((pair) => (pair.stability.role === role ? pair.squaredErrors : []));
        return errors.length > 0 ? forecastTest(role, errors) : [];
      }),
      stability: pairs.map(({ stability }) => stability),
    };
  },
  tables: ({ forecasts, stability }) => ({
    forecasts: forecasts.flatMap(({ role, players, results }) =>
      results.map(({ read, rmse, overTalent }) => ({
        role,
        players,
        read,
        rmse,
        ...estimateFields("over_talent", overTalent),
      })),
    ),
    stability: stability.map((pair) => ({
      role: pair.role,
      first_season: seasonLabel(pair.season),
      players: pair.players,
      ...estimateFields("talent_to_talent", pair.talent),
      ...estimateFields("percentage_to_percentage", pair.percentage),
      ...estimateFields("talent_to_finishing", pair.talentToGoals),
      ...estimateFields("percentage_to_finishing", pair.percentageToGoals),
    })),
  }),
};
