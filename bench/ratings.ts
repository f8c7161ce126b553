// Times the ratings, WAR and projections of an NHL-sized season. Run: npx tsx bench/ratings.ts
import { range, sum } from "d3-array";
import { parseNhlGame } from "#lib/feeds/nhl/game.ts";
import { type LeagueSeason, noCounts, type PlayerSeason } from "#lib/ratings/projections/league-season.ts";
import { Projector } from "#lib/ratings/projections/projector.ts";
import { SEASONS_REMEMBERED } from "#lib/ratings/projections/records.ts";
import { SeasonRater } from "#lib/ratings/season.ts";
import { rateSkaters } from "#lib/ratings/skater-ratings.ts";
import { seasonWar } from "#lib/ratings/war/season-war.ts";
import { simulateSeasons } from "#lib/sim/league.ts";

const TARGET_SECONDS = 10;

const [{ games }] = simulateSeasons({ teams: 32, games: 1312 });
const valued = Array.from(games, ({ playByPlay, shiftChart, chances }) => {
  const game = parseNhlGame(playByPlay, shiftChart);
  const xg = Float64Array.from(game.events, ({ id }) => chances.get(id)?.unadjusted ?? 0);
  return { game, xg, unadjustedXg: xg };
});

const started = performance.now();
const rater = new SeasonRater();
for (const game of valued) rater.add(game);
const season = rater.finish();
const gathered = performance.now();
const { season: year } = valued[0].game;
const rated = rateSkaters([{ season: year, ...season }]);
const war = seasonWar(season.books, rated);
const valuedAt = performance.now();

const birthDates = new Map(
  valued.flatMap(({ game }) => game.roster.map((spot) => [spot.playerId, spot.birthDate] as const)),
);
const goals = valued.flatMap(({ game }) => game.events.filter(({ type }) => type === "goal"));
const players = war.rows.map(
  ({ playerId, position, teamId, games, seconds, ...row }): PlayerSeason => ({
    ...{ playerId, position, teamId, gamesMissed: 0, gamesByTeam: [{ teamId, games }] },
    birthDate: birthDates.get(playerId) ?? `${year - 20 - (playerId % 15)}-01-01`,
    regular: {
      ...noCounts(),
      ...{ games, timedGames: games, seconds },
      goals: sum(goals, (goal) => Number(goal.playerId === playerId)),
      primaryAssists: sum(goals, (goal) => Number(goal.assistIds.includes(playerId))),
    },
    playoffs: noCounts(),
    wins: { onIceWar: row.war, finishingWar: 0, penaltiesWar: 0, goaltendingWar: 0 },
  }),
);
const teams = season.books.teams.map(({ teamId, games }) => ({
  teamId,
  games,
  gamesLeft: 41,
  points: games,
}));

// The same season stands in for a full record, and for one half played after it.
const projecting = performance.now();
const projector = new Projector();
for (const at of range(SEASONS_REMEMBERED + 1)) {
  const progress = at < SEASONS_REMEMBERED ? 1 : 0.5;
  projector.add({
    season: year + at,
    teamGames: 82,
    length: 82,
    progress,
    teams,
    players,
  } satisfies LeagueSeason);
}
const projections = [
  ...projector.projectRest(),
  ...projector.projectSeason(year + SEASONS_REMEMBERED + 1, 82),
];
const { length: compared } = projector.comparables();
const laps = {
  "Stints, box scores, lines, shift forecasts and win probability": gathered - started,
  [`RAPM and WAR of ${players.length} players, with penalty search and errors`]: valuedAt - gathered,
  [`${projections.length} projections, and comparables for ${compared} players`]:
    performance.now() - projecting,
};
const seconds = sum(Object.values(laps)) / 1000;

console.table({
  ...Object.fromEntries(Object.entries(laps).map(([work, ms]) => [work, { seconds: ms / 1000 }])),
  "A season's WAR and projections, without its month-ends": { seconds, target: TARGET_SECONDS },
});
if (seconds > TARGET_SECONDS) throw new Error(`A season took more than ${TARGET_SECONDS} s`);
