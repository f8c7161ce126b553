// Whose xG lies closer to goals: in the same season, and in the next?
import { group, mean } from "d3-array";
import type { Measure, PeerTotals, TotalsKind } from "#lib/hockey/peers/table.ts";
import { compact } from "#lib/hockey/peers/text.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { Strength } from "#lib/hockey/strength.ts";
import { compareCorrelations, type Observation } from "#lib/stats/compare-correlations.ts";
import type { Estimate } from "#lib/stats/estimate.ts";
import { seededRandom } from "#lib/stats/random.ts";
import { VARIANTS } from "#lib/xg/variants.ts";
import { exposure, hasPlayed, leastMinutes } from "./agreement.ts";
import { type OurRow, sumOf } from "./our-totals.ts";
import type { Pair } from "./pairs.ts";

interface ContestRules {
  kind: TotalsKind;
  measure: Measure;
  outcome: Measure;
  /** Seasons from the xG to the goals. */
  ahead: 0 | 1;
}

export const CONTESTS = {
  team_offence: { kind: "teams", measure: "xgf", outcome: "gf", ahead: 0 },
  team_defence: { kind: "teams", measure: "xga", outcome: "ga", ahead: 0 },
  next_team_offence: { kind: "teams", measure: "xgf", outcome: "gf", ahead: 1 },
  next_team_defence: { kind: "teams", measure: "xga", outcome: "ga", ahead: 1 },
  next_goals: { kind: "individual", measure: "ixg", outcome: "goals", ahead: 1 },
  next_offence: { kind: "on-ice", measure: "xgf", outcome: "gf", ahead: 1 },
  next_defence: { kind: "on-ice", measure: "xga", outcome: "ga", ahead: 1 },
} as const satisfies Record<string, ContestRules>;
export type ContestId = keyof typeof CONTESTS;
export const CONTEST_IDS = Object.keys(CONTESTS) as ContestId[];

/** `goals` are those of the xG's own season, so it enters only contests that look ahead. */
const ENTRANTS = ["peer", ...VARIANTS, "goals"] as const;
export type Entrant = (typeof ENTRANTS)[number];

/** A bootstrap over fewer teams than this says little. */
export const FEWEST_TEAMS = 10;

interface ContestKey {
  id: ContestId;
  source: string;
  strength: Strength;
}

/** One season's observations. `season` is that of the xG. */
export interface Sample extends ContestKey {
  season: Season;
  rows: (Observation & { teamId: number })[];
}

export interface Contest extends ContestKey {
  seasons: Season[];
  count: number;
  /** `edge` is over the peer. */
  results: { entrant: Entrant; correlation: Estimate; edge: Estimate }[];
}

/**
 * `later` holds the goals. Values are centred on their season and position: telling a defenceman from a
 * forward, or a high-scoring year from a low one, earns nothing.
 */
export function sampleOf(
  id: ContestId,
  table: PeerTotals,
  pairs: readonly Pair[],
  later: ReadonlyMap<number, OurRow>,
): Sample {
  const { kind, measure, outcome, ahead } = CONTESTS[id];
  const least = leastMinutes(table);
  const rows = pairs.flatMap((pair) => {
    const [theirs, next] = [pair.theirs.values[measure], later.get(pair.ours.id)];
    if (theirs === undefined || !next || !hasPlayed(kind, pair, least) || next.minutes < least) return [];
    const per = exposure(kind, pair);
    const sums = [...VARIANTS.map((variant) => sumOf(measure, variant)), ...(ahead ? [outcome] : [])];
    const goals = next.timedSums[outcome] / (kind === "teams" ? next.games[0] : next.minutes / 60);
    const values = [goals, theirs / per.theirs, ...sums.map((name) => pair.ours.sums[name] / per.ours)];
    return { position: pair.position, teamId: next.teamIds[0], values };
  });
  const centred = [...group(rows, ({ position }) => position).values()].flatMap((alike) => {
    const means = alike[0].values.map((_, at) => mean(alike, ({ values }) => values[at]) ?? 0);
    return alike.map(({ teamId, values }) => {
      const [outcome, ...predictors] = values.map((value, at) => value - means[at]);
      return { teamId, outcome, predictors };
    });
  });
  return { id, source: table.source, strength: table.strength, season: table.season, rows: centred };
}

/** Pools each contest's seasons. Teammates, and a team's seasons, go together, so whole teams are resampled. */
export function judgeContests(samples: readonly Sample[]): Contest[] {
  const filled = samples.filter(({ rows }) => rows.length > 0);
  const byContest = group(filled, ({ id, source, strength }) => `${id} ${compact(source)} ${strength}`);
  return [...byContest.values()].flatMap((seasons) => {
    const [{ id, source, strength }] = seasons;
    const rows = seasons.flatMap((sample) => sample.rows);
    const teams = [...group(rows, ({ teamId }) => teamId).values()];
    if (teams.length < FEWEST_TEAMS) return [];
    const results = compareCorrelations(teams, 0, seededRandom(1)).map((result, at) => ({
      entrant: ENTRANTS[at],
      ...result,
    }));
    if (results.some(({ edge }) => !Number.isFinite(edge.value))) return [];
    return {
      id,
      source,
      strength,
      seasons: seasons.map(({ season }) => season),
      count: rows.length,
      results,
    };
  });
}
