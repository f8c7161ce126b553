import { group, sum } from "d3-array";
import { FULL_SKATERS } from "#lib/hockey/game.ts";
import { ratio } from "#lib/stats/ratio.ts";
import type { SkaterTotals } from "./skater-tally.ts";

/** Goals above an average skater of the position, given the same ice time. Net Rating is their sum. */
export interface NetRatingParts {
  netOffence: number;
  netDefence: number;
  /** The chances against that are forgiven, or charged, for the pace that goes with his ice time. */
  netPace: number;
  netPowerPlay: number;
  netPenaltyKill: number;
  /** Of their sum, from the luck in which chances came. */
  netVariance: number;
}

/** The standard that forwards, or defenders, are held to. Rates are xG per 60. */
export interface PositionBaseline {
  position: "F" | "D";
  xgf: number;
  xga: number;
  powerPlay: number;
  penaltyKill: number;
  /** The mean share of a team's 5v5 time, and the chances at both ends that a whole extra share brings. */
  share: number;
  paceSlope: number;
}

const PENALTY_KILLERS = 4;

const hoursAt = ({ play }: SkaterTotals, situation: keyof SkaterTotals["play"]) =>
  play[situation].seconds / 3600;
const shareOf = ({ play, team }: SkaterTotals) => ratio(play["5v5"].seconds, team.seconds);

function baselineOf(position: PositionBaseline["position"], peers: SkaterTotals[]): PositionBaseline {
  const rate = (situation: keyof SkaterTotals["play"], end: "xgf" | "xga") =>
    ratio(
      sum(peers, (peer) => peer.play[situation][end]),
      sum(peers, (peer) => hoursAt(peer, situation)),
    );
  const share = ratio(
    sum(peers, (peer) => hoursAt(peer, "5v5") * shareOf(peer)),
    sum(peers, (peer) => hoursAt(peer, "5v5")),
  );
  // The least-squares slope of pace on share, weighted by ice time.
  const paceSlope = ratio(
    sum(peers, (peer) => (shareOf(peer) - share) * (peer.play["5v5"].xgf + peer.play["5v5"].xga)),
    sum(peers, (peer) => (shareOf(peer) - share) ** 2 * hoursAt(peer, "5v5")),
  );
  return {
    position,
    xgf: rate("5v5", "xgf"),
    xga: rate("5v5", "xga"),
    powerPlay: rate("pp", "xgf"),
    penaltyKill: rate("pk", "xga"),
    share,
    paceSlope,
  };
}

function partsOf(skater: SkaterTotals, baseline: PositionBaseline): NetRatingParts {
  const { play } = skater;
  const hours = hoursAt(skater, "5v5");
  // Half of any extra pace is chances against.
  const extraAgainst = (baseline.paceSlope * (shareOf(skater) - baseline.share)) / 2;
  // What happens on the ice is shared equally among the skaters there.
  return {
    netOffence: (play["5v5"].xgf - baseline.xgf * hours) / FULL_SKATERS,
    netDefence: (baseline.xga * hours - play["5v5"].xga) / FULL_SKATERS,
    netPace: (extraAgainst * hours) / FULL_SKATERS,
    netPowerPlay: (play.pp.xgf - baseline.powerPlay * hoursAt(skater, "pp")) / FULL_SKATERS,
    netPenaltyKill: (baseline.penaltyKill * hoursAt(skater, "pk") - play.pk.xga) / PENALTY_KILLERS,
    netVariance:
      (play["5v5"].xgfVariance + play["5v5"].xgaVariance + play.pp.xgfVariance) / FULL_SKATERS ** 2 +
      play.pk.xgaVariance / PENALTY_KILLERS ** 2,
  };
}

/** Rates one season's skaters, each against the others at his position. */
export function netRatings(skaters: Iterable<SkaterTotals>) {
  const baselines: PositionBaseline[] = [];
  const rated: (SkaterTotals & NetRatingParts)[] = [];
  for (const [position, peers] of group(skaters, (skater) => (skater.position === "D" ? "D" : "F"))) {
    const baseline = baselineOf(position, peers);
    baselines.push(baseline);
    for (const skater of peers) rated.push({ ...skater, ...partsOf(skater, baseline) });
  }
  return { baselines, rated };
}
