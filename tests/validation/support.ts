import { groups } from "d3-array";
import { logit } from "#lib/stats/sigmoid.ts";
import { aggregateDay } from "#lib/totals/aggregate.ts";
import { emptyTallies } from "#lib/totals/score-venue.ts";
import type { StudyInputs } from "#lib/validation/inputs.ts";
import { byVariant, outOfSampleShots } from "#lib/validation/scored-shots.ts";
import { Needs, type Study } from "#lib/validation/study.ts";
import { walkRival } from "#lib/walk/rivals.ts";
import { buildShots } from "#lib/xg/features.ts";
import { findRival } from "#lib/xg/rivals/registry.ts";
import { pick } from "#lib/xg/shot-columns.ts";
import { throughJson } from "#tests/support/values.ts";
import { linesIn } from "../totals/support.ts";
import { byDay, league, smallRelease } from "../walk/support.ts";

/** What a study reads, from scored games in memory: those of `walkGames`, or of `scoredByTruth`. */
export function inputsOf(scored, overrides: Partial<StudyInputs> = {}): StudyInputs {
  const games = scored.map(({ game, segment, bootstrap }) => ({
    ...{ gameId: game.id, season: game.season, type: game.type, date: game.date, venue: game.venue },
    ...{ homeTeamId: game.home.id, awayTeamId: game.away.id },
    ...{ homeAbbrev: game.home.abbrev, awayAbbrev: game.away.abbrev },
    ...{ shiftSource: game.shiftSource, repairs: game.repairs, segment, bootstrap },
  }));
  const seasons = [...new Set<number>(games.map((game) => game.season))];
  const of = (season) => scored.filter(({ game }) => game.season === season);
  const shots = new Map(seasons.map((season) => [season, outOfSampleShots(games, of(season))]));
  return {
    league,
    release: smallRelease(),
    seasons,
    games,
    shots: async (season) => shots.get(season),
    rivals: async () => new Map(),
    peers: async () => [],
    gameSums: async (subject, season, strength, sums) => gameSumsOf(scored, subject, season, strength, sums),
    async talent(season) {
      const points = of(season).flatMap(({ talent }) => talent);
      return [...new Map(points.map((point) => [`${point.role} ${point.playerId}`, point])).values()];
    },
    trainingGames: async (season) => of(season),
    async *importedGames(season) {
      yield* of(season).map(({ game }) => game);
    },
    async eachSeason(work) {
      const results = [];
      for (const season of seasons) results.push(throughJson((await work(season, results.at(-1))) ?? null));
      return results;
    },
    ...overrides,
  } as StudyInputs;
}

function gameSumsOf(scored, subject, season, strength, sums) {
  const counts = ({ game, bootstrap }) => game.season === season && game.type === "regular" && !bootstrap;
  const [rows, tallies] = [[], emptyTallies()];
  scored.forEach((one, place) => {
    if (!counts(one)) return;
    const [sheet] = aggregateDay([one], league, tallies);
    for (const line of linesIn(sheet, subject, { strength }, sums))
      rows.push([line.id, line.teamId, place, ...sums.map((sum) => line[sum])]);
  });
  const columns = ["id", "teamId", "game", ...sums].map((name, at) => [
    name,
    (at < 3 ? Int32Array : Float64Array).from(rows.map((row) => row[at])),
  ]);
  return { length: rows.length, ...Object.fromEntries(columns) };
}

/** Simulated games valued at the simulator's own chances, with no fitting: a model that is exactly right. */
export function scoredByTruth({ games, truth }) {
  return byDay(games).flatMap((day, index) =>
    day.map((game) => {
      const shots = buildShots(game);
      const chances = Array.from(shots.eventIndex, (at) =>
        truth.chances.get(game.id).get(game.events[at].id),
      );
      const xg = byVariant((variant) =>
        Float64Array.from(chances, (chance: { unadjusted: number; probability: number }) =>
          variant === "unadjusted" ? chance.unadjusted : chance.probability,
        ),
      );
      const zeros = new Float64Array(shots.length);
      const terms = { environment: zeros, shooterTalent: zeros, goalieTalent: zeros, geometryLogit: zeros };
      const values = { ...terms, baseLogit: xg.unadjusted.map(logit), xg, xgOnGoal: xg.fully_adj };
      return {
        game,
        shots,
        offsets: zeros,
        values,
        talent: [],
        segment: Math.floor(index / 40),
        bootstrap: false,
      };
    }),
  );
}

/** The same inputs, with these rivals walked over the games. */
export async function withRivals(inputs: StudyInputs, scored, ids: string[]): Promise<StudyInputs> {
  const games = scored.map(({ game: { date, season }, shots }) => ({ date, season, shots }));
  const walks = new Map();
  const seasons = groups(games, ({ season }) => season).map(([, own]) => own);
  for (const id of ids) {
    walks.set(id, []);
    for await (const season of walkRival({ league, release: inputs.release, rival: findRival(id), seasons }))
      walks.get(id).push(season);
  }
  return {
    ...inputs,
    async rivals(season) {
      const { attempt } = await inputs.shots(season);
      const valuesOf = (id) => walks.get(id).find((one) => one.season === season).probabilities;
      return new Map(ids.map((id) => [id, new Float32Array(pick(valuesOf(id), attempt))]));
    },
  };
}

/** A study's report as a page gets it. */
export async function reportOf<Report extends object>(
  study: Study<Report>,
  inputs: StudyInputs,
): Promise<Report> {
  const outcome = await study.run(inputs);
  if (outcome instanceof Needs) throw new Error(`The study needs ${outcome.what}`);
  return throughJson(outcome);
}
