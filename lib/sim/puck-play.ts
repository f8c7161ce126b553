import { otherSide, type Side } from "#lib/hockey/game.ts";
import { RINK } from "#lib/hockey/rink.ts";
import { onIce, type Spot } from "./chances.ts";
import { between, byOdds, type Odds, oneOf, weighted } from "./draws.ts";
import { eitherSide, type Match, recordAt, whistle } from "./match.ts";
import type { Player } from "./players.ts";

const RUSH_SECONDS = 4;
const NEUTRAL_DOT_X = 20;
const PUCK_OUT_OF_PLAY: Odds<string> = Object.entries({
  "puck-in-netting": 5,
  "puck-in-benches": 2,
  "puck-in-crowd": 2,
  "puck-frozen": 2,
  "hand-pass": 1,
});

/** Somewhere in the zone that the puck is in, mostly by the boards, as `side` sees the ice. */
export function puckSpot({ random, attacker }: Match, side: Side): Spot {
  const y = (random() < 0.5 ? -1 : 1) * RINK.halfWidth * random() ** 0.4;
  if (!attacker) return onIce(between(random, -RINK.blueLine, RINK.blueLine), y);
  return onIce((attacker === side ? 1 : -1) * (RINK.halfLength - 72 * random() ** 1.5), y);
}

export function roughPlayer(match: Match, side: Side): Player {
  return weighted(match.random, match[side].bench.skaters, (player) => player.roughness);
}

export function hit(match: Match): void {
  const side = eitherSide(match.random);
  recordAt(match, "hit", side, puckSpot(match, side), {
    hittingPlayerId: roughPlayer(match, side).id,
    hitteePlayerId: oneOf(match.random, match[otherSide(side)].bench.skaters).id,
  });
}

export function enterZone(match: Match, side: Side): void {
  match.attacker = side;
  match.rushUntil = match.second + RUSH_SECONDS;
}

/** A giveaway or takeaway. Outside its own end, the side that gains the puck goes straight on the attack. */
export function turnover(match: Match): void {
  const gainer = match.delayed ? otherSide(match.delayed.offender) : eitherSide(match.random);
  const given = match.random() < 0.55;
  const side = given ? otherSide(gainer) : gainer;
  const playerId = oneOf(match.random, match[side].bench.skaters).id;
  recordAt(match, given ? "giveaway" : "takeaway", side, puckSpot(match, side), { playerId });
  if (match.attacker === otherSide(gainer)) match.attacker = null;
  else enterZone(match, gainer);
}

export function stoppage(match: Match): void {
  const { random, attacker } = match;
  if (!attacker && random() < 0.7) whistle(match, "offside", "neutral");
  else if (attacker && random() < 0.43) whistle(match, "icing", attacker);
  else whistle(match, byOdds(random, PUCK_OUT_OF_PLAY), attacker ?? "neutral");
}

function centreOf(skaters: Player[]): number {
  return (skaters.find((player) => player.role === "C") ?? skaters[0]).id;
}

export function dropPuck(match: Match): void {
  const { random, faceoff } = match;
  const winner = random() < 0.51 ? "home" : "away";
  const zone = faceoff === "home" || faceoff === "away" ? faceoff : null;
  const x = zone
    ? RINK.faceoffX * (zone === winner ? 1 : -1)
    : oneOf(random, [-NEUTRAL_DOT_X, NEUTRAL_DOT_X]);
  const spot =
    faceoff === "centre" ? { x: 0, y: 0 } : { x, y: oneOf(random, [-RINK.faceoffY, RINK.faceoffY]) };
  recordAt(match, "faceoff", winner, spot, {
    winningPlayerId: centreOf(match[winner].bench.skaters),
    losingPlayerId: centreOf(match[otherSide(winner)].bench.skaters),
  });
  match.attacker = zone === winner || random() < 0.5 ? zone : null;
  match.faceoff = null;
  match.rushUntil = match.reboundUntil = 0;
}
