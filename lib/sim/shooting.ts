import { otherSide, type Side } from "#lib/hockey/game.ts";
import { distanceToNet, RINK } from "#lib/hockey/rink.ts";
import { logit, sigmoid } from "#lib/stats/sigmoid.ts";
import {
  asRecorded,
  type Buildup,
  chanceLogit,
  emptyNetLogit,
  farOut,
  netFront,
  onIce,
  type Spot,
  shotSpot,
  shotTypeAt,
} from "./chances.ts";
import { between, weighted } from "./draws.ts";
import { leadOf, type Match, recordAt, situationCode, skatersAllowed, whistle } from "./match.ts";
import { isForward, type Player } from "./players.ts";
import type { Details } from "./scoresheet.ts";

const REBOUND_SECONDS = 4;
const FREE_SHOT_LOGIT = logit(0.31);

interface Shot {
  side: Side;
  shooter: Player;
  spot: Spot;
  shotType: string;
  logit: number;
  situationCode: string;
  /** Teammates who may be given an assist. */
  helpers: Player[];
}

function assists(match: Match, helpers: Player[]): Details {
  if (helpers.length === 0 || match.random() < 0.06) return {};
  const playmaking = (player: Player) =>
    Math.exp(0.25 * player.gifts.offence) * (isForward(player) ? 1 : 0.7);
  const first = weighted(match.random, helpers, playmaking);
  if (match.random() < 0.19) return { assist1PlayerId: first.id };
  const others = helpers.filter((player) => player !== first);
  return { assist1PlayerId: first.id, assist2PlayerId: weighted(match.random, others, playmaking).id };
}

/** A leaky clock runs early on all but goals, though never past the last event or change. */
function stampOfNonGoal({ second, clockLeak, sheet, home, away }: Match): number {
  const changed = Math.max(home.bench.lastChange, away.bench.lastChange);
  return Math.min(second, Math.max(second - clockLeak, sheet.lastSecond + 1, changed + 1));
}

/** Decides an unblocked attempt and writes it down. */
function resolve(match: Match, shot: Shot): "goal" | "shot-on-goal" | "missed-shot" {
  const { random, sheet } = match;
  const { side, shooter, spot } = shot;
  const { goalie } = match[otherSide(side)].bench;
  const probability = sigmoid(shot.logit + (goalie ? shooter.shooting - goalie.saving : 0));
  const result = random() < probability ? "goal" : goalie && random() < 0.7 ? "shot-on-goal" : "missed-shot";
  const counts = sheet.period.periodType !== "SO";
  if (counts && result === "goal") match[side].goals++;

  const details: Details = { shotType: shot.shotType };
  if (goalie) details.goalieInNetId = goalie.id;
  if (result === "goal")
    Object.assign(details, { scoringPlayerId: shooter.id }, assists(match, shot.helpers));
  else details.shootingPlayerId = shooter.id;
  sheet.placed(side, asRecorded(spot, match.arenaBias), details);
  const second = result === "goal" ? match.second : stampOfNonGoal(match);
  const eventId = sheet.write(result, second, shot.situationCode, details);
  if (counts) match.chances.set(eventId, { unadjusted: sigmoid(shot.logit), probability });
  return result;
}

function afterGoal(match: Match, side: Side): void {
  const conceding = match[otherSide(side)];
  if (match.delayed?.offender === otherSide(side)) match.delayed = null;
  else if (conceding.minors.length > match[side].minors.length) {
    conceding.bench.box(conceding.minors[0].player, match.second);
    conceding.minors.shift();
  }
  const chased = conceding.bench.goalie && leadOf(match, side) >= 4 && match.sheet.period.number < 3;
  if (chased && match.random() < 0.5) conceding.bench.relieveGoalie();
  match.faceoff = "centre";
}

function block(match: Match, side: Side, shooter: Player, { x, y }: Spot): void {
  const { skaters } = match[otherSide(side)].bench;
  const blocker = weighted(match.random, skaters, (player) => (isForward(player) ? 1 : 2.4));
  const share = between(match.random, 0.2, 0.6);
  const spot = onIce(x + (RINK.goalLine - x) * share, y * (1 - share));
  const details = { zoneCode: "D", blockingPlayerId: blocker.id, shootingPlayerId: shooter.id };
  recordAt(match, "blocked-shot", side, spot, details);
}

/** Log odds added by the room that a power play, or fewer skaters, leaves a shooter. */
function openIce(match: Match, side: Side): number {
  const own = skatersAllowed(match, match[side], match[otherSide(side)]);
  const opposing = skatersAllowed(match, match[otherSide(side)], match[side]);
  return own < opposing ? 0.15 : 0.47 * (own - opposing) + (own === 3 ? 0.8 : 0);
}

/** One attempt in open play. */
export function attempt(match: Match, side: Side, buildup: Buildup): void {
  const { random } = match;
  const { skaters } = match[side].bench;
  const defenceShare = buildup === "cycle" ? 0.92 : 0.3;
  const shooter = weighted(
    random,
    skaters,
    (player) => player.trigger * (isForward(player) ? 1 : defenceShare),
  );
  const netEmpty = !match[otherSide(side)].bench.goalie;
  const spot =
    netEmpty && match.attacker !== side ? farOut(random) : shotSpot(random, buildup, !isForward(shooter));
  const distance = distanceToNet(spot.x, spot.y);
  match.reboundUntil = 0;
  if (spot.x > RINK.blueLine && random() < Math.min(0.42, 0.06 + 0.0062 * distance)) {
    block(match, side, shooter, spot);
    return;
  }

  const shotType = shotTypeAt(random, spot);
  const result = resolve(match, {
    side,
    shooter,
    spot,
    shotType,
    logit: netEmpty
      ? emptyNetLogit(spot)
      : chanceLogit(spot, shotType, buildup, openIce(match, side)) + match.environment,
    situationCode: situationCode(match),
    helpers: skaters.filter((player) => player !== shooter),
  });
  if (result === "goal") afterGoal(match, side);
  else if (result === "missed-shot") return;
  else if (random() < 0.29) whistle(match, "goalie-stopped-after-sog", side);
  else match.reboundUntil = match.second + REBOUND_SECONDS;
}

/** A penalty shot or a turn in the shootout. True if it scores. */
export function freeShot(match: Match, side: Side, shooter: Player): boolean {
  const spot = netFront(match.random);
  const shot = {
    side,
    shooter,
    spot,
    shotType: match.random() < 0.7 ? "wrist" : "backhand",
    logit: FREE_SHOT_LOGIT,
    situationCode: side === "home" ? "1010" : "0101",
    helpers: [],
  };
  return resolve(match, shot) === "goal";
}
