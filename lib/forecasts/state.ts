// All that the forecaster has learned, as plain JSON, and how a day of games changes it.

import { SIDES } from "#lib/hockey/game.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { ForecastSettings } from "#lib/walk/forecast-settings.ts";
import { type ForecastTeam, type GamePlay, type GameToForecast, regulationGoals } from "./games.ts";
import { type Crease, fadeGoalies, type GoalieBook, learnGoalies, newGoalieBook } from "./goalies.ts";
import {
  learnLineup,
  newSkaterBook,
  type Roster,
  rosterAfterSummer,
  type SkaterBook,
  type SkaterProjection,
} from "./lineups.ts";
import {
  crossSummers,
  gainOf,
  type LeagueForm,
  learnLeague,
  learnTeams,
  newLeagueForm,
  newTeamForm,
  type TeamForm,
} from "./team-filter.ts";

/** The release's level of scoring counts as this many games, and the league's own follows about this many. */
const GOALS_PRIOR_GAMES = 40;
const GOALS_MEMORY = 500;

export interface TeamState {
  form: TeamForm;
  crease: Crease;
  roster: Roster;
  /** In this season. */
  gp: number;
  /** Of its latest game. */
  season: Season;
}

export interface ForecastState {
  season: Season;
  /** By franchise. */
  teams: Record<string, TeamState>;
  league: LeagueForm;
  book: GoalieBook;
  skaterBook: SkaterBook;
  /** In regulation, by both sides of an average game. */
  leagueGoals: number;
  /** The latest games' xG came from the bootstrap. */
  bootstrap: boolean;
}

/** The state on the eve of a season, from that at the end of the last one played, which is left as it is. */
export function openSeason(
  season: Season,
  projections: readonly SkaterProjection[],
  settings: ForecastSettings,
  before?: ForecastState,
): ForecastState {
  const skaterBook = newSkaterBook(projections);
  if (!before) {
    const { leagueGoals } = settings.scores;
    return {
      season,
      teams: {},
      league: newLeagueForm(),
      book: newGoalieBook(),
      skaterBook,
      leagueGoals,
      bootstrap: false,
    };
  }
  const state = { ...structuredClone(before), season, skaterBook };
  const teams = Object.values(state.teams);
  for (const team of teams) {
    crossSummers(team.form, season - before.season, settings.learning);
    team.roster = rosterAfterSummer(team.roster, settings.learning.summerCarry ** (season - before.season));
    team.gp = 0;
  }
  fadeGoalies(
    state.book,
    teams.map(({ crease }) => crease),
    season - before.season,
  );
  return state;
}

/** A team that has never played is an average one, of which nothing is known. */
export function teamState(state: ForecastState, team: ForecastTeam, settings: ForecastSettings): TeamState {
  return (
    state.teams[team.franchise] ?? {
      form: newTeamForm(settings.learning),
      crease: { starts: {}, lastStarter: null },
      roster: [],
      gp: 0,
      season: state.season,
    }
  );
}

export function learnDay(
  state: ForecastState,
  games: readonly (GameToForecast & { play: GamePlay })[],
  neutralIce: boolean,
  settings: ForecastSettings,
): void {
  for (const { play } of games) {
    learnLeague(state.league, play, neutralIce);
    const weight = Math.min(GOALS_PRIOR_GAMES + state.league.games, GOALS_MEMORY);
    state.leagueGoals += (regulationGoals(play) - state.leagueGoals) / weight;
    state.bootstrap = play.bootstrap;
  }
  for (const game of games) {
    const [home, away] = SIDES.map((side) => {
      const team = teamState(state, game[side], settings);
      state.teams[game[side].franchise] = team;
      team.gp++;
      team.season = state.season;
      learnGoalies(state.book, team.crease, game[side].franchise, game.play[side].goalies);
      return team.form;
    });
    for (const side of SIDES) {
      const { roster } = state.teams[game[side].franchise];
      const others = Object.values(state.teams)
        .map((team) => team.roster)
        .filter((other) => other !== roster);
      learnLineup(
        state.skaterBook,
        roster,
        others,
        game.play[side].skaters,
        gainOf({ home, away }, side, "play"),
      );
    }
    learnTeams({ home, away }, state.league, game.play, neutralIce, settings.learning);
  }
}
