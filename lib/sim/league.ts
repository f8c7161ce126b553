import { parseNhlGame } from "#lib/feeds/nhl/game.ts";
import { playedGame, type ScheduledGame } from "#lib/hockey/fixture.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { assembleSchedule } from "#lib/hockey/schedule.ts";
import type { Season } from "#lib/hockey/season.ts";
import { shippedFormat } from "#lib/hockey/standings/shipped-formats.ts";
import { type Random, seededRandom } from "#lib/stats/random.ts";
import { Bench } from "./bench.ts";
import { afterOffseason, afterTrades, type Club, draftPool, foundClubs } from "./clubs.ts";
import { normal } from "./draws.ts";
import { biosOf, playByPlayOf, scheduleOf, shiftChartOf } from "./feed-files.ts";
import { playGame } from "./game.ts";
import { depthChart, lineupOf } from "./lineup.ts";
import type { Chance } from "./match.ts";
import { type Settings, type SimulationOptions, settingsOf } from "./options.ts";
import { type Player, type PlayerTruth, playerIn } from "./players.ts";
import { drawByFormat, drawByPoints, playoffs } from "./playoffs.ts";
import { type Matchup, REGULAR_SEASON_DAYS, regularSeason, TRADE_DEADLINE_DAY } from "./schedule.ts";

/** The chance that a coach redraws his lines before a game. */
const SHUFFLE = 0.25;

export interface TeamTruth {
  /** 5v5 xG per 60 added to the team's and taken from its opponents', beyond its skaters' impacts. */
  strength: number;
  /** The share by which its arena's scorer stretches every shot's distance. */
  arenaBias: number;
}

export interface SeasonTruth {
  /** Log odds added to every shot at a goalie. */
  environment: number;
  players: Map<number, PlayerTruth>;
  teams: Map<number, TeamTruth>;
}

export interface SimulatedGame {
  id: number;
  playByPlay: ReturnType<typeof playByPlayOf>;
  shiftChart: ReturnType<typeof shiftChartOf>;
  /** By event id, for every unblocked attempt outside the shootout. */
  chances: Map<number, Chance>;
}

export interface SimulatedSeason {
  season: Season;
  truth: SeasonTruth;
  skaterBios: ReturnType<typeof biosOf>;
  goalieBios: ReturnType<typeof biosOf>;
  /** Only for a season that is left unfinished. */
  schedule: ReturnType<typeof scheduleOf> | null;
  /** In order of play. Each is played when asked for; reading or skipping them changes no other season. */
  games: Iterable<SimulatedGame>;
}

interface SeasonPlan {
  season: Season;
  settings: Settings;
  environment: number;
  /** The first day that is not played, in a season that is left unfinished. */
  stopsOn: number | null;
  clubs: Club<Player>[];
  clubsAfterDeadline: Club<Player>[];
}

function teamTruth(club: Club<Player>, { season, settings }: SeasonPlan): TeamTruth {
  const scoredByEye = season <= (LEAGUES.demo.rinkMapThrough ?? 0);
  return {
    strength: club.system * settings.teamStrength,
    arenaBias: scoredByEye ? club.scorer * settings.arenaBias : 0,
  };
}

function* playSeason(random: Random, plan: SeasonPlan): Generator<SimulatedGame> {
  const { season, settings, environment, stopsOn } = plan;
  const charts = new Map<Club<Player>, Player[]>();
  const points = plan.clubs.map(() => 0);
  const results: ScheduledGame[] = [];

  function play(matchup: Matchup) {
    const isPlayoffs = matchup.type === "playoffs";
    const clubs = matchup.day < TRADE_DEADLINE_DAY ? plan.clubs : plan.clubsAfterDeadline;
    const [home, away] = [clubs[matchup.home], clubs[matchup.away]];
    const enter = (club: Club<Player>) => {
      const chart = (random() >= SHUFFLE && charts.get(club)) || depthChart(random, club.players);
      charts.set(club, chart);
      const bench = new Bench(random, lineupOf(random, chart, isPlayoffs));
      return { id: club.id, bench, strength: teamTruth(club, plan).strength, goals: 0, minors: [] };
    };
    const { arenaBias } = teamTruth(home, plan);
    const conditions = { isPlayoffs, environment, arenaBias, clockLeak: settings.clockLeak };
    const match = playGame(random, { home: enter(home), away: enter(away) }, conditions);
    const playByPlay = playByPlayOf(match, season, matchup, { home, away });
    const { id } = playByPlay;
    const homeWon = match.home.goals > match.away.goals;
    return {
      game: { id, playByPlay, shiftChart: shiftChartOf(match, id), chances: match.chances },
      winner: homeWon ? matchup.home : matchup.away,
      loser: homeWon ? matchup.away : matchup.home,
    };
  }

  for (const matchup of regularSeason(random, settings.teams, settings.games)) {
    if (stopsOn !== null && matchup.day >= stopsOn) return;
    const { game, winner, loser } = play(matchup);
    if (settings.statedFormat) results.push(playedGame(parseNhlGame(game.playByPlay), LEAGUES.demo));
    const { regulationWin, extraTimeWin, extraTimeLoss } = LEAGUES.demo.points;
    const inRegulation = game.playByPlay.gameOutcome.lastPeriodType === "REG";
    points[winner] += inRegulation ? regulationWin : extraTimeWin;
    points[loser] += inRegulation ? 0 : extraTimeLoss;
    yield game;
  }
  if (!settings.playoffs || stopsOn !== null) return;
  const table = () => assembleSchedule(season, shippedFormat("demo", season), results, []);
  const bracket = playoffs(
    settings.statedFormat
      ? drawByFormat(
          table(),
          plan.clubs.map(({ id }) => id),
        )
      : drawByPoints(points),
  );
  for (let next = bracket.next(); !next.done; ) {
    const { game, winner } = play(next.value);
    yield game;
    next = bracket.next(winner);
  }
}

/** A league with known truth, as files in the NHL feed's shape. The same options give the same files. */
export function* simulateSeasons(options: SimulationOptions = {}): Generator<SimulatedSeason> {
  const settings = settingsOf(options);
  const random = seededRandom(settings.seed);
  const draft = draftPool(random);
  let careers = foundClubs(random, draft, settings.teams, settings.firstSeason);

  for (let season = settings.firstSeason; season < settings.firstSeason + settings.seasons; season++) {
    const clubs = careers.map((club) => ({
      ...club,
      players: club.players.map((career) => playerIn(random, career, season, settings)),
    }));
    const environment = settings.environment * normal(random);
    const isUnfinished =
      season === settings.firstSeason + settings.seasons - 1 && settings.lastSeasonPlayed < 1;
    const stopsOn = isUnfinished ? REGULAR_SEASON_DAYS * settings.lastSeasonPlayed : null;
    const plan = {
      season,
      settings,
      environment,
      stopsOn,
      clubs,
      clubsAfterDeadline: afterTrades(random, clubs, 1),
    };
    const players = clubs.flatMap((club) => club.players);
    const gamesSeed = random() * 2 ** 32;
    yield {
      season,
      truth: {
        environment,
        players: new Map(players.map((player) => [player.id, player])),
        teams: new Map(clubs.map((club) => [club.id, teamTruth(club, plan)])),
      },
      skaterBios: biosOf(players, "skater"),
      goalieBios: biosOf(players, "goalie"),
      schedule: isUnfinished
        ? scheduleOf(season, regularSeason(seededRandom(gamesSeed), settings.teams, settings.games), clubs)
        : null,
      games: { [Symbol.iterator]: () => playSeason(seededRandom(gamesSeed), plan) },
    };
    careers = afterOffseason(random, draft, plan.clubsAfterDeadline, season + 1);
  }
}
