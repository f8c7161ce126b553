import { MAJOR_SECONDS, MINOR_SECONDS, otherSide, SIDES, type Side } from "#lib/hockey/game.ts";
import { between, byOdds, type Odds, weighted } from "./draws.ts";
import { eitherSide, type Match, record, recordAt } from "./match.ts";
import type { Player } from "./players.ts";
import { puckSpot, roughPlayer } from "./puck-play.ts";
import { freeShot } from "./shooting.ts";

const MOST_MINORS_AT_ONCE = 2;
const MINORS: Odds<string> = Object.entries({
  tripping: 14,
  hooking: 11,
  roughing: 7,
  interference: 8,
  holding: 7,
  slashing: 7,
  "high-sticking": 6,
  "cross-checking": 5,
});

function book(
  match: Match,
  side: Side,
  players: Player[],
  typeCode: string,
  descKey: string,
  seconds: number,
) {
  recordAt(match, "penalty", side, puckSpot(match, side), {
    typeCode,
    descKey,
    duration: seconds / 60,
    committedByPlayerId: players[0].id,
    drawnByPlayerId: players[1].id,
  });
}

export function callMinor(match: Match, side: Side): void {
  const { bench, minors } = match[side];
  const player = roughPlayer(match, side);
  const victim = weighted(match.random, match[otherSide(side)].bench.skaters, (skater) => skater.trigger);
  book(match, side, [player, victim], "MIN", byOdds(match.random, MINORS), MINOR_SECONDS);
  minors.push({ player, until: match.second + MINOR_SECONDS });
  bench.box(player, match.second + MINOR_SECONDS);
  match.delayed = null;
  match.faceoff = otherSide(side);
}

function fight(match: Match): void {
  const fighters = { home: roughPlayer(match, "home"), away: roughPlayer(match, "away") };
  for (const side of SIDES) {
    book(match, side, [fighters[side], fighters[otherSide(side)]], "MAJ", "fighting", MAJOR_SECONDS);
    match[side].bench.box(fighters[side], match.second + MAJOR_SECONDS);
  }
  match.faceoff = "neutral";
}

function penaltyShot(match: Match, offender: Side): void {
  const side = otherSide(offender);
  const [shooter] = match[side].bench.skaters;
  book(match, offender, [roughPlayer(match, offender), shooter], "PS", "ps-hooking-on-breakaway", 0);
  match.faceoff = freeShot(match, side, shooter) ? "centre" : side;
}

/** A foul: a minor called now or when the offending side next touches the puck, a fight or a penalty shot. */
export function foul(match: Match): void {
  const { random, home, away } = match;
  const side = eitherSide(random);
  if (match.delayed || match[side].minors.length === MOST_MINORS_AT_ONCE) return;
  const roll = random();
  const settled = home.bench.goalie && away.bench.goalie;
  if (settled && roll < 0.006) penaltyShot(match, side);
  else if (
    roll < 0.04 &&
    home.bench.hasNobodyBoxed(match.second) &&
    away.bench.hasNobodyBoxed(match.second)
  ) {
    fight(match);
  } else if (settled && roll < 0.32) {
    record(match, "delayed-penalty", { eventOwnerTeamId: match[side].id });
    match.delayed = { offender: side, at: match.second + Math.round(between(random, 3, 22)) };
    match.attacker = otherSide(side);
    match.reboundUntil = 0;
  } else callMinor(match, side);
}
