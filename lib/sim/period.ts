import { otherSide, REGULATION_SECONDS, SIDES, type Side } from "#lib/hockey/game.ts";
import { clamp } from "#lib/stats/clamp.ts";
import { byOdds, type Odds } from "./draws.ts";
import { callMinor, foul } from "./infractions.ts";
import { leadOf, type Match, record, skatersAllowed } from "./match.ts";
import { dropPuck, enterZone, hit, stoppage, turnover } from "./puck-play.ts";
import { attempt } from "./shooting.ts";

/** Chances per second. They were set so that a game's totals come out near the NHL's. */
const RATE = {
  attempt: 0.038,
  rebound: 0.05,
  atEmptyNet: 0.012,
  zoneEntry: 0.17,
  zoneExit: 0.052,
};
const INCIDENTS: Odds<(match: Match) => void> = [
  [hit, 0.0142],
  [turnover, 0.0095],
  [stoppage, 0.0074],
  [foul, 0.0022],
];
const INCIDENT_RATE = INCIDENTS.reduce((total, [, rate]) => total + rate, 0);

/**
 * The 5v5 xG per 60 gained by each whole `RATE.attempt` added, measured, so that planted impacts are in xG.
 * It is below an average side's xG because a shot tends to end the attack.
 */
const XG_PER_ATTEMPT_RATE = 2.08;
const HOME_ICE = 0.035;
/** Seconds left at which a side behind by one, two or three pulls its goalie. */
const PULL_WITH = [0, 105, 165, 60];
const EARLIEST_PULL = Math.max(...PULL_WITH);

function attemptRate(match: Match, side: Side): number {
  const own = side === "home" ? match.home : match.away;
  const opposing = side === "home" ? match.away : match.home;
  const impact = own.bench.offence - opposing.bench.defence + own.strength - opposing.strength;
  const lead = clamp(own.goals - opposing.goals, -2, 2);
  const scoreEffect = lead * (match.sheet.period.number === 3 ? 0.08 : 0.035);
  const extraSkaters = own.bench.skaters.length - opposing.bench.skaters.length;
  const context =
    (side === "home" ? HOME_ICE : -HOME_ICE) - scoreEffect + (extraSkaters > 0 ? 0.02 * extraSkaters : 0);
  return RATE.attempt * Math.max(0.1, 1 + impact / XG_PER_ATTEMPT_RATE + context);
}

/** Moves the puck between zones. An extra skater keeps it in longer, and gets it in more often. */
function flow(match: Match): void {
  const { random, attacker } = match;
  const homeExtraSkaters = match.home.bench.skaters.length - match.away.bench.skaters.length;
  if (!attacker) {
    if (random() >= RATE.zoneEntry) return;
    const side = random() < 0.5 + 0.18 * Math.sign(homeExtraSkaters) ? "home" : "away";
    enterZone(match, match.delayed ? otherSide(match.delayed.offender) : side);
    return;
  }
  const extraSkaters = attacker === "home" ? homeExtraSkaters : -homeExtraSkaters;
  if (random() < RATE.zoneExit * (extraSkaters > 0 ? 0.55 : extraSkaters < 0 ? 2 : 1)) match.attacker = null;
}

/** At most one thing happens in a second. */
function playSecond(match: Match): void {
  const { random, attacker, second, home, away } = match;
  if (attacker && second <= match.reboundUntil) {
    if (random() < RATE.rebound) attempt(match, attacker, "rebound");
    return;
  }
  const atEmptyNet = home.bench.goalie ? (away.bench.goalie ? null : "home") : "away";
  if (attacker && random() < attemptRate(match, attacker)) {
    attempt(match, attacker, second <= match.rushUntil ? "rush" : "cycle");
  } else if (atEmptyNet && !match.delayed && random() < RATE.atEmptyNet) attempt(match, atEmptyNet, "rush");
  else if (random() < INCIDENT_RATE) byOdds(random, INCIDENTS)(match);
  else flow(match);
}

function wantsExtraAttacker(match: Match, side: Side): boolean {
  if (match.delayed) return match.delayed.offender !== side;
  const left = REGULATION_SECONDS - match.second;
  if (left <= 0 || left > EARLIEST_PULL || left > (PULL_WITH[-leadOf(match, side)] ?? 0)) return false;
  if (match.faceoff) return match.faceoff === side;
  return !match[side].bench.goalie || match.attacker === side;
}

/** Seconds early that a unit will come off: gladly at a whistle, hardly ever in its own end. */
function eagerness(match: Match, side: Side): number {
  if (match.faceoff) return 20;
  if (match.second < match.reboundUntil) return Number.NEGATIVE_INFINITY;
  return match.attacker === null ? 0 : match.attacker === side ? -10 : -22;
}

function changeLines(match: Match): void {
  const { home, away, second } = match;
  while (home.minors.length > 0 && home.minors[0].until <= second) home.minors.shift();
  while (away.minors.length > 0 && away.minors[0].until <= second) away.minors.shift();
  const hosts = skatersAllowed(match, home, away);
  const guests = skatersAllowed(match, away, home);
  home.bench.change(second, hosts, guests, wantsExtraAttacker(match, "home"), eagerness(match, "home"));
  away.bench.change(second, guests, hosts, wantsExtraAttacker(match, "away"), eagerness(match, "away"));
}

/** Plays the period that the scoresheet has open. Overtime ends at a goal. */
export function playPeriod(match: Match): void {
  const { sheet } = match;
  const end = sheet.periodStart + sheet.periodLength;
  const suddenDeath = sheet.period.periodType === "OT";
  match.faceoff = "centre";
  changeLines(match);
  record(match, "period-start");
  for (;;) {
    if (match.faceoff) dropPuck(match);
    match.second++;
    playSecond(match);
    if (suddenDeath && leadOf(match, "home") !== 0) break;
    const { delayed, second } = match;
    if (delayed && (match.faceoff || second >= delayed.at || second === end))
      callMinor(match, delayed.offender);
    if (second === end) break;
    changeLines(match);
  }
  record(match, "period-end");
  for (const side of SIDES) match[side].bench.clear(match.second);
}
