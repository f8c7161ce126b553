// Plain ways to forecast a game, for ours to be set against. Each knows only the results of earlier days.

import { groups } from "d3-array";
import { SIDES, type Side } from "#lib/hockey/game.ts";
import type { League } from "#lib/hockey/league.ts";
import { logit, sigmoid } from "#lib/stats/sigmoid.ts";
import type { StudyGame } from "../inputs.ts";

export const BASELINES = {
  constant: { label: "Home ice alone", noun: "home ice alone" },
  points: { label: "Points percentage", noun: "points percentage" },
  elo: { label: "Elo", noun: "Elo ratings" },
} as const;
export type Baseline = keyof typeof BASELINES;

/** The home side's share of wins starts from this, counted as so many games. */
const HOME_PRIOR = { share: 0.54, games: 500 };
/** A team's record starts from this many games at the league's average. */
export const POINTS_PRIOR_GAMES = 35;
/** `k` is in Elo's points, of which 400 multiply the odds by ten. */
export const ELO = { k: 6, summerCarry: 0.7 };
const ELO_POINT = Math.LN10 / 400;

export type Result = Pick<
  StudyGame,
  "gameId" | "season" | "type" | "date" | "homeScore" | "awayScore" | "ending"
> &
  Record<Side, string>;

/** By game's id, the home side's chance. `games` are in order of play, and name each side by its franchise. */
export function baselineForecasts(games: readonly Result[], { points }: Pick<League, "points">) {
  const forecasts = new Map<number, Record<Baseline, number>>();
  const teams = new Map<string, { elo: number; points: number; gp: number }>(
    games.flatMap((game) => SIDES.map((side) => [game[side], { elo: 0, points: 0, gp: 0 }] as const)),
  );
  const sidesOf = (game: Result) => SIDES.flatMap((side) => teams.get(game[side]) ?? []);
  const share = (team: { points: number; gp: number }) =>
    (team.points / points.regulationWin + POINTS_PRIOR_GAMES / 2) / (team.gp + POINTS_PRIOR_GAMES);
  let [homeWins, played, season] = [HOME_PRIOR.share * HOME_PRIOR.games, HOME_PRIOR.games, games[0]?.season];

  for (const [, day] of groups(games, ({ date }) => date)) {
    if (day[0].season !== season) {
      const kept = ELO.summerCarry ** (day[0].season - season);
      for (const team of teams.values()) Object.assign(team, { elo: kept * team.elo, points: 0, gp: 0 });
      season = day[0].season;
    }
    const constant = homeWins / played;
    const said = day.map((game) => {
      const [home, away] = sidesOf(game);
      return {
        constant,
        points: sigmoid(logit(constant) + logit(share(home)) - logit(share(away))),
        elo: sigmoid(logit(constant) + ELO_POINT * (home.elo - away.elo)),
      };
    });
    day.forEach((game, at) => {
      forecasts.set(game.gameId, said[at]);
      const [home, away] = sidesOf(game);
      const margin = game.homeScore - game.awayScore;
      const moved =
        ELO.k * (0.8 + 0.67 * Math.log(Math.abs(margin) || 1)) * (Number(margin > 0) - said[at].elo);
      home.elo += moved;
      away.elo -= moved;
      if (game.type !== "regular") return;
      const [winner, loser] = margin > 0 ? [home, away] : [away, home];
      winner.points += game.ending === "regulation" ? points.regulationWin : points.extraTimeWin;
      loser.points += game.ending === "regulation" ? 0 : points.extraTimeLoss;
      home.gp++;
      away.gp++;
      homeWins += Number(margin > 0);
      played++;
    });
  }
  return forecasts;
}
