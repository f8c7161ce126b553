// Whether a player plays, and in what share of a team's games: logistic regressions on the same few facts.
import type { Season } from "#lib/hockey/season.ts";
import { buildDesignMatrix } from "#lib/stats/design-matrix.ts";
import { fitLogistic } from "#lib/stats/logistic.ts";
import { sigmoid } from "#lib/stats/sigmoid.ts";
import { ageIn } from "./ageing.ts";
import type { Form } from "./form.ts";
import { type LeagueSeason, linesById } from "./league-season.ts";
import { PROJECTION_SETTINGS } from "./settings.ts";

export type Kind = "skaters" | "goalies";
export type Coefficients = Record<Kind, ArrayLike<number>>;

/** The NHL's before 2023-24, in the order of `factsOf`. A league's own seasons move the first two. */
export const USUAL_AVAILABILITY = {
  plays: {
    skaters: [1.66, 1.86, 0.48, -0.31, 1.36, 0.93, 1.4, -1.62],
    goalies: [1.27, 1.58, 1.71, -0.39, 0.53, 0, 0.24, -1.14],
  },
  share: {
    skaters: [-0.27, 0.94, 1.13, -0.12, 0.59, 1.08, 0.49, -0.08],
    goalies: [-0.82, 0.83, 0.76, -0.22, 0.55, 0, -0.03, -0.24],
  },
  restShare: {
    skaters: [0.36, 1.38, 0.35, -0.74, 0.14, 1.87, -0.04, -0.08],
    goalies: [-1.18, 1.3, 0.87, -0.44, 1.11, 0, 0, -0.15],
  },
} satisfies Record<string, Coefficients>;

/** How firmly the usual coefficients are held. */
const PENALTY = 3;

export const kindOf = ({ group }: Form): Kind => (group === "G" ? "goalies" : "skaters");

export function factsOf(form: Form, now: LeagueSeason, target: Season): number[] {
  const { latest, lastSeason, regular, recent, teamGames } = form.record;
  const age = ageIn(form, target) ?? PROJECTION_SETTINGS.ageing.peak;
  const missed = lastSeason === now.season ? latest.gamesMissed : now.teamGames;
  return [
    1,
    Math.min(recent.games / teamGames.recent, 1),
    Math.min(regular.games / teamGames.regular, 1),
    Math.log1p(missed),
    form.group === "G" ? 10 * form.war : Math.log(form.scoring),
    Math.log(form.time),
    Math.max(26 - age, 0) / 5,
    Math.max(age - 30, 0) / 5,
  ];
}

export function chanceOf(coefficients: Coefficients, form: Form, facts: readonly number[]): number {
  const own = coefficients[kindOf(form)];
  return sigmoid(facts.reduce((total, fact, at) => total + fact * own[at], 0));
}

export interface AvailabilityCase {
  kind: Kind;
  facts: number[];
  /** Of a team's games. */
  share: number;
}

export function availabilityCases(
  forms: readonly Form[],
  now: LeagueSeason,
  next: LeagueSeason,
): AvailabilityCase[] {
  const lines = linesById(next);
  return forms.map((form) => ({
    kind: kindOf(form),
    facts: factsOf(form, now, next.season),
    share: Math.min((lines.get(form.record.latest.playerId)?.regular.games ?? 0) / next.teamGames, 1),
  }));
}

function fitShares(cases: readonly AvailabilityCase[], usual: Coefficients): Coefficients {
  const fit = (kind: Kind) => {
    const own = cases.filter((one) => one.kind === kind);
    const priorMean = usual[kind];
    return fitLogistic({
      design: buildDesignMatrix(own.length, priorMean.length, (row, put) => {
        for (const [column, fact] of own[row].facts.entries()) put(column, fact);
      }),
      labels: own.map(({ share }) => share),
      penalty: Array.from(priorMean, () => PENALTY),
      priorMean,
    });
  };
  return { skaters: fit("skaters"), goalies: fit("goalies") };
}

/** The chance of playing at all next season, and the share of games for one who does. */
export function learnAvailability(cases: readonly AvailabilityCase[]) {
  const appearances = cases.map((one) => ({ ...one, share: Math.ceil(one.share) }));
  const played = cases.filter(({ share }) => share > 0);
  return {
    plays: fitShares(appearances, USUAL_AVAILABILITY.plays),
    share: fitShares(played, USUAL_AVAILABILITY.share),
  };
}
