// A Kalman filter of what each team's skaters make and allow in a game, beyond the league's average.

import { otherSide, SIDES, type Side } from "#lib/hockey/game.ts";
import type { ForecastSettings } from "#lib/walk/forecast-settings.ts";
import { type GamePlay, MEASURES, type Measure, TEAM_UNITS, type TeamUnit } from "./games.ts";

type Learning = ForecastSettings["learning"];
type Speed = "play" | "shooters";
type Amounts = Record<TeamUnit, Record<Measure, number>>;

const SPEEDS = ["play", "shooters"] as const;
const CELLS = TEAM_UNITS.flatMap((unit) =>
  MEASURES.map((measure) => ({
    unit,
    measure,
    speed: measure === "shooters" ? measure : ("play" as Speed),
  })),
);

/** The league's averages follow about this many games. */
const LEAGUE_MEMORY = 600;
/** The home side's advantage in each measure starts from none, counted as this many games. */
const HOME_PRIOR_GAMES = 100;

export interface TeamForm {
  made: Amounts;
  allowed: Amounts;
  variance: Record<Speed, number>;
}

export interface LeagueForm {
  games: number;
  /** Of one side. */
  mean: Amounts;
  /** What the home side makes beyond the mean, and the visitors short of it. */
  atHome: Amounts;
}

function noAmounts(): Amounts {
  const none = () => ({ xg: 0, shooters: 0, attempts: 0, goals: 0 });
  return { even: none(), special: none() };
}

export function newTeamForm({ play, shooters }: Learning): TeamForm {
  const variance = { play: play.priorVariance, shooters: shooters.priorVariance };
  return { made: noAmounts(), allowed: noAmounts(), variance };
}

export function newLeagueForm(): LeagueForm {
  return { games: 0, mean: noAmounts(), atHome: noAmounts() };
}

/** Pulls a team toward average, and its variance toward that of a team never seen. */
export function crossSummers(team: TeamForm, summers: number, learning: Learning): void {
  const kept = learning.summerCarry ** summers;
  for (const { unit, measure } of CELLS) {
    team.made[unit][measure] *= kept;
    team.allowed[unit][measure] *= kept;
  }
  for (const speed of SPEEDS) {
    team.variance[speed] = kept ** 2 * team.variance[speed] + (1 - kept ** 2) * learning[speed].priorVariance;
  }
}

export function learnLeague(league: LeagueForm, { home, away }: GamePlay, neutralIce: boolean): void {
  league.games = Math.min(league.games + 1, LEAGUE_MEMORY);
  for (const { unit, measure } of CELLS) {
    const [byHome, byAway] = [home.made[unit][measure], away.made[unit][measure]];
    const [mean, atHome] = [league.mean[unit], league.atHome[unit]];
    mean[measure] += ((byHome + byAway) / 2 - mean[measure]) / league.games;
    if (neutralIce) continue;
    atHome[measure] += ((byHome - byAway) / 2 - atHome[measure]) / (league.games + HOME_PRIOR_GAMES);
  }
}

/** The weight that a side's form gives to one game between these teams. */
export function gainOf(teams: Record<Side, TeamForm>, side: Side, speed: Speed): number {
  return teams[side].variance[speed] / (teams.home.variance[speed] + teams.away.variance[speed] + 1);
}

/** Shares each surprise between the side that made it and the side that allowed it, by how little each is known. */
export function learnTeams(
  teams: Record<Side, TeamForm>,
  league: LeagueForm,
  play: GamePlay,
  neutralIce: boolean,
  learning: Learning,
): void {
  const gain = (side: Side, speed: Speed) => gainOf(teams, side, speed);
  for (const side of SIDES) {
    const venue = neutralIce ? 0 : side === "home" ? 1 : -1;
    for (const { unit, measure, speed } of CELLS) {
      const [made, allowed] = [teams[side].made[unit], teams[otherSide(side)].allowed[unit]];
      const usual = league.mean[unit][measure] + venue * league.atHome[unit][measure];
      const surprise = play[side].made[unit][measure] - usual - made[measure] - allowed[measure];
      made[measure] += gain(side, speed) * surprise;
      allowed[measure] += gain(otherSide(side), speed) * surprise;
    }
  }
  for (const speed of SPEEDS) {
    const gains = { home: gain("home", speed), away: gain("away", speed) };
    for (const side of SIDES) {
      const { variance } = teams[side];
      variance[speed] = (1 - gains[side]) * variance[speed] + learning[speed].walkVariance;
    }
  }
}

/** What a team makes less what it allows, in a game against an average one. */
export function netOf({ made, allowed }: TeamForm, measure: Measure): number {
  return made.even[measure] + made.special[measure] - allowed.even[measure] - allowed.special[measure];
}

/** How many more goals than the league's a team's games hold, judged half by its goals and half by its chances. */
export function paceOf({ made, allowed }: TeamForm): number {
  const total = ({ xg, shooters, goals }: Amounts[TeamUnit]) => (xg + shooters + goals) / 2;
  return total(made.even) + total(made.special) + total(allowed.even) + total(allowed.special);
}
