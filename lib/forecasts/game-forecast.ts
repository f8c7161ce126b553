// One game's forecast, from what had been learned by its morning.

import { sum } from "d3-array";
import type { Side } from "#lib/hockey/game.ts";
import type { ForecastSettings } from "#lib/walk/forecast-settings.ts";
import type { Drivers, LikelyGoalie } from "./forecast.ts";
import { type GameToForecast, MEASURES } from "./games.ts";
import { type Candidate, candidatesOf, savesOf, startChances } from "./goalies.ts";
import { lineupGain } from "./lineups.ts";
import { type ForecastState, teamState } from "./state.ts";
import { netOf, paceOf } from "./team-filter.ts";

export type Term = keyof ForecastSettings["edge"];
/** What the coefficients multiply: the home side's less the visitors'. */
export type Terms = Record<Term, number>;

/** What the schedule says of a side's game. */
export interface Rest {
  backToBack: boolean;
  /** No unplayed game of its own comes first, so its last starter is known. */
  isNext: boolean;
}

export interface GameForecast {
  game: GameToForecast;
  morning: Terms;
  /** With the line-ups and the starting goalies known. Null until the game is played. */
  faceoff: Terms | null;
  goalies: Record<Side, LikelyGoalie[]>;
  leagueGoals: number;
  /** How many more goals than the league's the two teams' games have held. */
  pace: number;
  bootstrap: boolean;
}

/** A goalie less likely to start than this is not named. */
const LEAST_CHANCE = 0.01;

function sideForecast(
  state: ForecastState,
  game: GameToForecast,
  side: Side,
  { backToBack, isNext }: Rest,
  settings: ForecastSettings,
) {
  const { form, crease, roster } = teamState(state, game[side], settings);
  const candidates = candidatesOf(state.book, crease, game[side].franchise);
  const startedLast = candidates.map(({ playerId, share }) =>
    isNext ? Number(playerId === crease.lastStarter) : backToBack ? share : 0,
  );
  const chances = startChances(candidates, startedLast, backToBack);
  const usualSaves = sum(candidates, ({ share, saves }) => share * saves);
  const usualShare = sum(candidates, ({ share }) => share * share);
  const goalieTerms = ({ saves, share }: Omit<Candidate, "playerId">) => ({
    usualSaves,
    starterSaves: saves - usualSaves,
    starterShare: share - usualShare,
  });
  const lineup = lineupGain(state.skaterBook, roster);
  const termsWith = (goalie: Omit<Candidate, "playerId">): Terms => ({
    homeIce: 0,
    backToBack: -Number(backToBack),
    xg: netOf(form, "xg"),
    shooters: netOf(form, "shooters"),
    attempts: netOf(form, "attempts"),
    goals: netOf(form, "goals"),
    lineup,
    ...goalieTerms(goalie),
  });

  const likely = {
    saves: sum(candidates, ({ saves }, at) => chances[at] * saves),
    share: sum(candidates, ({ share }, at) => chances[at] * share),
  };
  const starterId = game.play?.[side].goalies.find(({ started }) => started)?.playerId;
  const starter =
    starterId === undefined
      ? likely
      : (candidates.find(({ playerId }) => playerId === starterId) ?? {
          saves: savesOf(state.book, starterId),
          share: candidates[candidates.length - 1].share,
        });
  const goalies = candidates.flatMap((candidate, at) => {
    const { playerId } = candidate;
    if (playerId === null || chances[at] < LEAST_CHANCE) return [];
    return [{ playerId, chance: chances[at], edge: driversOf(termsWith(candidate), settings).goaltending }];
  });
  return {
    morning: termsWith(likely),
    faceoff: {
      ...termsWith(starter),
      lineup: lineupGain(state.skaterBook, roster, game.play?.[side].skaters),
    },
    goalies: goalies.sort((a, b) => b.chance - a.chance),
    pace: paceOf(form),
  };
}

export function forecastGame(
  state: ForecastState,
  game: GameToForecast,
  { neutralIce, ...rest }: Record<Side, Rest> & { neutralIce: boolean },
  settings: ForecastSettings,
): GameForecast {
  const home = sideForecast(state, game, "home", rest.home, settings);
  const away = sideForecast(state, game, "away", rest.away, settings);
  function gap(when: "morning" | "faceoff"): Terms {
    const terms = home[when];
    for (const term of Object.keys(terms) as Term[]) terms[term] -= away[when][term];
    return { ...terms, homeIce: Number(!neutralIce) };
  }
  return {
    game,
    morning: gap("morning"),
    faceoff: game.play && gap("faceoff"),
    goalies: { home: home.goalies, away: away.goalies },
    leagueGoals: state.leagueGoals,
    pace: home.pace + away.pace,
    bootstrap: game.play?.bootstrap ?? state.bootstrap,
  };
}

export function driversOf(terms: Terms, { edge }: ForecastSettings): Drivers {
  const worth = (names: readonly Term[]) => sum(names, (term) => edge[term] * terms[term]);
  return {
    skaters: worth(MEASURES),
    goaltending: worth(["usualSaves", "starterSaves", "starterShare"]),
    homeIce: worth(["homeIce"]),
    rest: worth(["backToBack"]),
    lineups: worth(["lineup"]),
  };
}

/** What both sides together are expected to score in regulation. */
export function goalsOf({ leagueGoals, pace }: GameForecast, { scores }: ForecastSettings): number {
  return leagueGoals * Math.exp((scores.pace * pace) / leagueGoals);
}
