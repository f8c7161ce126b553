import { LEAGUES } from "#lib/hockey/leagues.ts";
import type { Season } from "#lib/hockey/season.ts";
import { type Random, seededRandom } from "#lib/stats/random.ts";
import { Bench } from "./bench.ts";
import { afterOffseason, afterTrades, type Club, draftPool, foundClubs } from "./clubs.ts";
import { normal, ranked } from "./draws.ts";
import { biosOf, playByPlayOf, shiftChartOf } from "./feed-files.ts";
import { playGame } from "./game.ts";
import { depthChart, lineupOf } from "./lineup.ts";
import type { Chance } from "./match.ts";
import { type Settings, type SimulationOptions, settingsOf } from "./options.ts";
import { type Player, type PlayerTruth, playerIn } from "./players.ts";
import { type Fixture, playoffs, regularSeason, TRADE_DEADLINE_DAY } from "./schedule.ts";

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
  /** In order of play. Each is played when asked for; reading or skipping them changes no other season. */
  games: Iterable<SimulatedGame>;
}

interface SeasonPlan {
  season: Season;
  settings: Settings;
  environment: number;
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
  const { season, settings, environment } = plan;
  const charts = new Map<Club<Player>, Player[]>();
  const points = plan.clubs.map(() => 0);

  function play(fixture: Fixture) {
    const isPlayoffs = fixture.type === "playoffs";
    const clubs = fixture.day < TRADE_DEADLINE_DAY ? plan.clubs : plan.clubsAfterDeadline;
    const [home, away] = [clubs[fixture.home], clubs[fixture.away]];
    const enter = (club: Club<Player>) => {
      const chart = (random() >= SHUFFLE && charts.get(club)) || depthChart(random, club.players);
      charts.set(club, chart);
      const bench = new Bench(random, lineupOf(random, chart, isPlayoffs));
      return { id: club.id, bench, strength: teamTruth(club, plan).strength, goals: 0, minors: [] };
    };
    const { arenaBias } = teamTruth(home, plan);
    const conditions = { isPlayoffs, environment, arenaBias, clockLeak: settings.clockLeak };
    const match = playGame(random, { home: enter(home), away: enter(away) }, conditions);
    const playByPlay = playByPlayOf(match, season, fixture, { home, away });
    const { id } = playByPlay;
    const homeWon = match.home.goals > match.away.goals;
    return {
      game: { id, playByPlay, shiftChart: shiftChartOf(match, id), chances: match.chances },
      winner: homeWon ? fixture.home : fixture.away,
      loser: homeWon ? fixture.away : fixture.home,
    };
  }

  for (const fixture of regularSeason(random, settings.teams, settings.games)) {
    const { game, winner, loser } = play(fixture);
    const { regulationWin, extraTimeWin, extraTimeLoss } = LEAGUES.demo.points;
    const inRegulation = game.playByPlay.gameOutcome.lastPeriodType === "REG";
    points[winner] += inRegulation ? regulationWin : extraTimeWin;
    points[loser] += inRegulation ? 0 : extraTimeLoss;
    yield game;
  }
  if (!settings.playoffs) return;
  const bracket = playoffs(ranked([...points.keys()], (club) => points[club]));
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
    const plan = { season, settings, environment, clubs, clubsAfterDeadline: afterTrades(random, clubs, 1) };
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
      games: { [Symbol.iterator]: () => playSeason(seededRandom(gamesSeed), plan) },
    };
    careers = afterOffseason(random, draft, plan.clubsAfterDeadline, season + 1);
  }
}
