import { sum } from "d3-array";
import { FULL_SKATERS } from "#lib/hockey/game.ts";
import type { Season } from "#lib/hockey/season.ts";
import { ratio } from "#lib/stats/ratio.ts";
import type { RapmPrior } from "../rapm.ts";
import { hoursIn, type Phase } from "./box-score.ts";
import { type Features, featuresOf } from "./features.ts";
import { type BoxedPlayer, type BoxLine, playersOf } from "./ledger.ts";
import type { OnIcePart } from "./player-war.ts";
import { type Careers, priorOf, WEIGHTS } from "./prior.ts";

/** The time in which each part is earned. */
export const PHASE_OF_PART: Record<OnIcePart, Phase> = {
  offence: "even",
  defence: "even",
  powerPlay: "pp",
  penaltyKill: "pk",
};

/** The attacking and the defending part of each regression. */
export const REGRESSION_PARTS = {
  even: ["offence", "defence"],
  special: ["powerPlay", "penaltyKill"],
} as const;
export type Regression = keyof typeof REGRESSION_PARTS;
export const REGRESSIONS = Object.keys(REGRESSION_PARTS) as Regression[];

/** All that the priors of one fit rest on. */
export interface Evidence {
  season: Season;
  /** As they stood before the season. */
  careers: Careers;
  players: BoxedPlayer[];
  features: Map<number, Features>;
  /** Without one fold's games, so that cross-validation's priors have not seen the games that they are tested on. */
  featuresWithout(fold: number): Map<number, Features>;
  /** The league's xG per 60 in each part's situation, of which a skill is a share. */
  leagueRates: Record<OnIcePart, number>;
}

export function evidenceOf(lines: readonly BoxLine[], season: Season, careers: Careers): Evidence {
  const players = playersOf(lines);
  const [even, pp] = (["even", "pp"] as const).map((phase) => {
    const skaters = players.filter(({ role }) => role !== "G");
    const hours = sum(skaters, ({ box, role }) => hoursIn(box, phase, role)) / FULL_SKATERS;
    const xg = sum(skaters, ({ box }) => box[phase].xg);
    return ratio(xg, hours);
  });
  const byFold: Map<number, Features>[] = [];
  return {
    season,
    careers,
    players,
    features: featuresOf(players),
    featuresWithout: (fold) => (byFold[fold] ??= featuresOf(playersOf(lines, fold))),
    leagueRates: { offence: even, defence: even, powerPlay: pp, penaltyKill: pp },
  };
}

export function rapmPrior(evidence: Evidence, regression: Regression, weights = WEIGHTS.timed): RapmPrior {
  const { season, careers, features, featuresWithout, leagueRates } = evidence;
  return ({ playerId, attacking }, withoutFold) => {
    const part = REGRESSION_PARTS[regression][attacking ? 0 : 1];
    const own = (withoutFold === undefined ? features : featuresWithout(withoutFold)).get(
      playerId,
    ) as Features;
    return leagueRates[part] * priorOf(part, weights[part], own, careers[playerId], season);
  };
}
