import { group, groups, rollup, sum } from "d3-array";
import { per60 } from "#lib/boards/definition.ts";
import { formatNumber } from "#lib/format/format.ts";
import { POSITION_GROUPS, type PositionGroup, positionGroup } from "#lib/hockey/game.ts";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";
import type { StoredRating } from "#lib/ratings/skater-ratings.ts";
import { addWar, type PlayerWar } from "#lib/ratings/war/player-war.ts";
import { compareCorrelations } from "#lib/stats/compare-correlations.ts";
import { correlationOf } from "#lib/stats/correlation.ts";
import type { Estimate } from "#lib/stats/estimate.ts";
import { type Random, seededRandom } from "#lib/stats/random.ts";
import type { StudyInputs } from "./inputs.ts";
import {
  byNextTeam,
  FEWEST_SKATERS,
  OUTCOMES,
  PREDICTORS,
  type SeasonPair,
  type SkaterGroup,
  seasonPairs,
} from "./rating-tests.ts";
import { type Finding, Needs, type Study } from "./study.ts";
import { estimateFields, seasonField } from "./words.ts";

type WarInputs = Awaited<ReturnType<StudyInputs["war"]>>;

type Reading = (rating: StoredRating, war: PlayerWar) => number;

/** The yardstick comes first. */
export const WAR_PREDICTORS = {
  share: { label: "xG share", read: PREDICTORS.raw.read },
  own: { label: "Own WAR per 60", read: (_, { war, seconds }) => per60(war, seconds) },
  onIce: { label: "WAR of everyone on the ice", read: ({ onIceForecast }) => onIceForecast ?? 0 },
} satisfies Record<string, { label: string; read: Reading }>;
export type WarPredictor = keyof typeof WAR_PREDICTORS;
const PREDICTOR_IDS = Object.keys(WAR_PREDICTORS) as WarPredictor[];

export interface ForwardTest {
  /** The first of the two seasons; null for every pair together. */
  season: Season | null;
  group: SkaterGroup;
  skaters: number;
  /** With the next season's on-ice goal difference per 60. `edge` is the correlation less xG share's. */
  results: Record<WarPredictor, { correlation: Estimate; edge: Estimate }>;
}

export interface TeamTest {
  season: Season;
  correlation: number;
  /** The spread of teams' WAR, in goals, as a share of the spread of their goal difference. */
  spread: number;
  /** `expected` is a team's WAR less the average team's, in goals. */
  teams: { abbrev: string; war: number; expected: number; goalDifference: number }[];
}

export interface WarStudy {
  teams: TeamTest[];
  forward: ForwardTest[];
  /** The correlation of WAR in consecutive seasons, among regulars. */
  repeats: { role: PositionGroup; players: number; correlation: number }[];
}

const FEWEST_TEAMS = 4;
/** A regular has at least this share of the most games that anyone at the position played. */
export const REGULAR_SHARE = 0.4;

function teamTests(
  { rows, seasons }: WarInputs,
  abbrevOf: (season: Season, id: number) => string,
): TeamTest[] {
  const totals = rollup(
    rows,
    (own) => sum(own, ({ war }) => war),
    ({ season, teamId }) => `${season} ${teamId}`,
  );
  return seasons.flatMap(({ season, summary }) => {
    const warOf = ({ teamId }: { teamId: number }) => totals.get(`${season} ${teamId}`) ?? 0;
    const perGame = sum(summary.teams, warOf) / sum(summary.teams, ({ games }) => games);
    const teams = summary.teams.map((team) => ({
      abbrev: abbrevOf(season, team.teamId),
      war: warOf(team),
      expected: (warOf(team) - perGame * team.games) * summary.goalsPerWin,
      goalDifference: team.goalsFor - team.goalsAgainst,
    }));
    const size = (field: "expected" | "goalDifference") => Math.hypot(...teams.map((team) => team[field]));
    const fit = correlationOf(teams, "war", "goalDifference");
    if (teams.length < FEWEST_TEAMS || Number.isNaN(fit)) return [];
    return { season, correlation: fit, spread: size("expected") / size("goalDifference"), teams };
  });
}

type WarOf = (playerId: number, season: Season) => PlayerWar | undefined;

function forwardTests(ratings: readonly StoredRating[], warOf: WarOf, random: Random): ForwardTest[] {
  const pairs = seasonPairs(ratings);
  const samples: [Season | null, SkaterGroup, SeasonPair[]][] = [
    [null, "all", pairs],
    ...groups(pairs, ({ now }) => now.season).map(([season, own]): (typeof samples)[number] => [
      season,
      "all",
      own,
    ]),
    [null, "moved", pairs.filter(({ moved }) => moved)],
  ];
  return samples.flatMap(([season, who, own]) => {
    if (own.length < FEWEST_SKATERS) return [];
    const teams = byNextTeam(own, ({ now, next }) => ({
      predictors: PREDICTOR_IDS.map((id) =>
        WAR_PREDICTORS[id].read(now, warOf(now.playerId, now.season) as PlayerWar),
      ),
      outcome: OUTCOMES.goals.read(next),
    }));
    const [share, alone, onIce] = compareCorrelations(teams, 0, random);
    return { season, group: who, skaters: own.length, results: { share, own: alone, onIce } };
  });
}

function repeatsOf(players: readonly PlayerWar[]): WarStudy["repeats"] {
  const byRole = group(players, ({ position }) => positionGroup(position));
  return POSITION_GROUPS.flatMap((role) => {
    const regulars = groups(byRole.get(role) ?? [], ({ season }) => season).flatMap(([, peers]) => {
      const most = Math.max(...peers.map(({ games }) => games));
      return peers.filter(({ games }) => games >= REGULAR_SHARE * most);
    });
    const byKey = new Map(regulars.map((player) => [`${player.playerId} ${player.season}`, player.war]));
    const pairs = regulars.flatMap(({ playerId, season, war }) => {
      const next = byKey.get(`${playerId} ${season + 1}`);
      return next === undefined ? [] : { war, next };
    });
    if (pairs.length < FEWEST_SKATERS) return [];
    return { role, players: pairs.length, correlation: correlationOf(pairs, "war", "next") };
  });
}

/** `0.92 to 0.96`, or one figure if they are the same. */
export function correlationRange(teams: readonly TeamTest[]): string {
  const all = teams.map((test) => test.correlation);
  return [...new Set([Math.min(...all), Math.max(...all)].map((r) => formatNumber(r, "decimal2")))].join(
    " to ",
  );
}

/** How often a predictor comes out ahead of xG share, over the pairs of seasons. */
export function recordOf(forward: readonly ForwardTest[], predictor: WarPredictor): string {
  const pairs = forward.filter(({ season }) => season !== null);
  const won = pairs.filter(({ results }) => results[predictor].edge.value > 0).length;
  return `${won} of ${pairs.length}`;
}

const CLOSE_FIT = 0.9;

function findingOf({ teams, forward }: WarStudy): Finding {
  const fits = teams.every((test) => test.correlation >= CLOSE_FIT);
  const ahead = forward.some(({ season }) => season !== null)
    ? ` At predicting a skater's next season, the WAR of everyone on the ice beats xG share in ${recordOf(forward, "onIce")} tries, and the skater's own WAR alone in ${recordOf(forward, "own")}.`
    : "";
  return {
    tone: fits ? "good" : "warn",
    label: fits ? "Adds up to the teams" : "A loose fit to the teams",
    text: `Teams' WAR correlates ${correlationRange(teams)} with their goal difference in the same season.${ahead}`,
  };
}

export const warStudy: Study<WarStudy> = {
  id: "war",
  title: "WAR against teams' results and the next season",
  version: 1,
  reads: ["ratings"],
  async run(inputs) {
    const [war, directory] = [await inputs.war(), await inputs.directory()];
    const abbrevOf = (season: Season, id: number) =>
      directory.teams.find((team) => team.season === season && team.id === id)?.abbrev ?? String(id);
    const teams = teamTests(war, abbrevOf);
    if (teams.length === 0) return new Needs(`a regular season in which ${FEWEST_TEAMS} teams have played`);
    const players = rollup(war.rows, addWar, ({ playerId, season }) => `${playerId} ${season}`);
    const warOf: WarOf = (playerId, season) => players.get(`${playerId} ${season}`);
    const ratings = (await inputs.ratings()).filter(({ playerId, season }) => warOf(playerId, season));
    return {
      teams,
      forward: forwardTests(ratings, warOf, seededRandom(1)),
      repeats: repeatsOf([...players.values()]),
    };
  },
  tables: ({ teams, forward, repeats }) => ({
    teams: teams.flatMap((test) =>
      test.teams.map(({ abbrev, war, expected, goalDifference }) => ({
        season: seasonLabel(test.season),
        team: abbrev,
        war,
        expected_goal_difference: expected,
        goal_difference: goalDifference,
      })),
    ),
    forward: forward.flatMap(({ season, group, skaters, results }) =>
      Object.entries(results).map(([predictor, { correlation, edge }]) => ({
        first_season: seasonField(season),
        group,
        skaters,
        predictor,
        ...estimateFields("correlation", correlation),
        ...estimateFields("edge", edge),
      })),
    ),
    repeats: repeats.map(({ role, ...rest }) => ({ position: role, ...rest })),
  }),
  finding: findingOf,
};
