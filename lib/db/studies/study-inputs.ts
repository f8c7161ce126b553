import type { Season } from "#lib/hockey/season.ts";
import type { StudyGame, StudyInputs } from "#lib/validation/inputs.ts";
import { outOfSampleShots } from "#lib/validation/scored-shots.ts";
import { playerNames, teamNames } from "../directory/names.ts";
import { queryPlayers } from "../directory/players.ts";
import { querySchedule } from "../fixtures/queries.ts";
import { queryForecasts } from "../forecasts/queries.ts";
import { streamGames } from "../imports/game-store.ts";
import { queryOddsHistory } from "../odds/queries.ts";
import { readPeerTables } from "../peers/queries.ts";
import { readRatedLeagueSeason } from "../projections/league-seasons.ts";
import type { LeagueView } from "../published.ts";
import { queryRatedSeasons, readAllRatings } from "../ratings/queries.ts";
import { readWinCurves } from "../ratings/shift-games.ts";
import { readAllWar } from "../ratings/war.ts";
import { readRivalArtifact, readRivalValues } from "../rivals/queries.ts";
import { readTrainingGames } from "../scoring/training-store.ts";
import { listSegments, readFit } from "../snapshots/segments.ts";
import { readAttemptKeys, readGameSums, readSeasonTalent, readShotValues } from "./study-columns.ts";

function once<Value>(load: (season: Season) => Promise<Value>): (season: Season) => Promise<Value> {
  const loaded = new Map<Season, Promise<Value>>();
  return (season) => {
    const value = loaded.get(season) ?? load(season);
    loaded.set(season, value);
    return value;
  };
}

/** What studies read of one published state. `games` are its scored games, in order of play. */
export function studyInputs(view: LeagueView, games: readonly StudyGame[]): Omit<StudyInputs, "eachSeason"> {
  const { db, league, snapshot } = view;
  const idsOf = (season: Season) =>
    games.filter((game) => game.season === season).map(({ gameId }) => gameId);
  const trainingGames = (season: Season) => readTrainingGames(db, snapshot.id, idsOf(season));
  const shots = once(async (season) => {
    const values = await readShotValues(view, idsOf(season));
    const valued = (await trainingGames(season)).map(({ shots }, at) => ({ shots, values: values[at] }));
    return outOfSampleShots(games, valued);
  });
  return {
    league,
    release: snapshot.release,
    seasons: snapshot.seasons.map(({ season }) => season),
    games,
    shots,
    rivals: once(async (season) => {
      const { attempt } = await shots(season);
      const { byRival } = await readRivalValues(view, season);
      const kept = (all: Float32Array) => new Float32Array(attempt.length).map((_, row) => all[attempt[row]]);
      return new Map(Array.from(byRival, ([id, all]) => [id, kept(all)]));
    }),
    gameSums: (subject, season, strength, sums) =>
      readGameSums(view, games, { subject, season, strength }, sums),
    ratings: () => readAllRatings(view),
    war: async () => ({
      rows: await readAllWar(view),
      seasons: (await queryRatedSeasons(view)).flatMap(({ season, summary }) =>
        summary.war ? { season, summary: summary.war } : [],
      ),
    }),
    leagueSeason: (season, to) => readRatedLeagueSeason(view, season, to),
    forecasts: (season) => queryForecasts(view, { season }),
    winCurves: (season) => readWinCurves(view, season),
    seasonOdds: async (season) => ({
      schedule: await querySchedule(view, season),
      history: await queryOddsHistory(view, season),
    }),
    peers: (season) => readPeerTables(view, season),
    directory: async () => ({ players: await playerNames(view), teams: (await teamNames(view)).all }),
    attemptKeys: (season) => readAttemptKeys(view, idsOf(season)),
    talent: once((season) => readSeasonTalent(view, season)),
    birthDates: async () =>
      new Map(
        (await queryPlayers(view)).flatMap(({ id, birthDate }) => (birthDate ? [[id, birthDate]] : [])),
      ),
    async fit(segment) {
      const [{ fitKey }] = (await listSegments(view)).filter(({ index }) => index === segment);
      const artifact = await readFit(db, league.id, fitKey);
      if (!artifact) throw new Error(`The fit of segment ${segment} is not stored`);
      return artifact;
    },
    rivalFit: (rival, season) => readRivalArtifact(view, rival, season),
    trainingGames,
    importedGames: (season) => streamGames(db, league.id, idsOf(season)),
  };
}
