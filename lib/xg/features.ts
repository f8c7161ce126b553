import { dayNumber } from "#lib/hockey/days.ts";
import {
  EVENT_TYPES,
  type Game,
  type GameEvent,
  type Hand,
  isUnblockedAttempt,
  otherSide,
  PERIOD_SECONDS,
  type RosterSpot,
  SHOT_TYPES,
  type Side,
} from "#lib/hockey/game.ts";
import { angleToNet, attackSign, distanceToNet, RINK } from "#lib/hockey/rink.ts";
import { mergedGap, mergedSecond } from "./merged-clock.ts";
import { type Placed, PlaySoFar } from "./play.ts";
import { allocateShots } from "./shot-columns.ts";
import { SHOT_KINDS, type ShotKind, type Shots } from "./shots.ts";

/** A rink map, on game coordinates. */
export type Locate = (x: number, y: number) => readonly [number, number];

const MISSING = Number.NaN;
const RECENT_SECONDS = 30;

/** One attempt, as the shooter's side sees it. */
interface Attempt {
  event: GameEvent;
  side: Side;
  sign: 1 | -1;
  x: number;
  y: number;
  /** On the merged clock. */
  second: number;
}

/** A row for every unblocked attempt. Each is written before its event joins the play that later rows read. */
export function buildShots(game: Game, locate?: Locate): Shots {
  const shots = allocateShots(game.events.filter(isUnblockedAttempt).length);
  shots.gameId.fill(game.id);
  shots.season.fill(game.season);
  shots.day.fill(dayNumber(game.date));
  shots.homeTeamId.fill(game.home.id);
  shots.awayTeamId.fill(game.away.id);
  shots.isPlayoffs.fill(Number(game.type === "playoffs"));

  const roster = new Map(game.roster.map((spot) => [spot.playerId, spot]));
  const play = new PlaySoFar();
  let row = 0;
  game.events.forEach((event, eventIndex) => {
    const placed = place(event, locate);
    play.enterPeriod(event.period);
    if (isUnblockedAttempt(event)) {
      const attempt = asAttempt(placed, play);
      shots.eventIndex[row] = eventIndex;
      writeShot(shots, row, attempt);
      writePlayers(shots, row, attempt, roster);
      writeSituation(shots, row, attempt, play);
      writePriorEvents(shots, row, attempt, play);
      writePressure(shots, row, attempt, play);
      row++;
    }
    play.add(placed);
  });
  return shots;
}

function place(event: GameEvent, locate?: Locate): Placed {
  if (event.x === null || event.y === null) return { event, x: MISSING, y: MISSING };
  if (!locate) return { event, x: event.x, y: event.y };
  const [x, y] = locate(event.x, event.y);
  return { event, x, y };
}

function asAttempt({ event, x, y }: Placed, play: PlaySoFar): Attempt {
  const side = event.side ?? "home";
  const sign = attackSign(side);
  const second = mergedSecond(event.second, play.events.at(-1)?.event.second ?? MISSING);
  // Adding 0 turns -0 into 0.
  return { event, side, sign, x: x * sign + 0, y: y * sign + 0, second };
}

function kindOf({ event, side, x }: Attempt): ShotKind {
  if (event.penaltyShot) return "penalty_shot";
  if (!(side === "home" ? event.awayGoalieIn : event.homeGoalieIn)) return "empty_net";
  return Number.isNaN(x) ? "imputed" : "modelled";
}

function writeShot(shots: Shots, row: number, attempt: Attempt): void {
  const { event, x, y } = attempt;
  shots.kind[row] = SHOT_KINDS.indexOf(kindOf(attempt));
  shots.goal[row] = Number(event.type === "goal");
  shots.onGoal[row] = Number(event.type !== "miss");
  shots.x[row] = x;
  shots.y[row] = y;
  shots.distance[row] = distanceToNet(x, y);
  shots.angle[row] = angleToNet(x, y);
  shots.shotType[row] = SHOT_TYPES.indexOf(event.shotType ?? "wrist");
}

function isLeft(hand: Hand | null | undefined): number {
  return hand ? Number(hand === "L") : MISSING;
}

function writePlayers(
  shots: Shots,
  row: number,
  { event, y }: Attempt,
  roster: Map<number, RosterSpot>,
): void {
  shots.shooterId[row] = event.playerId ?? 0;
  shots.goalieId[row] = event.goalieId ?? 0;
  const shooter = roster.get(shots.shooterId[row]);
  shots.shooterIsDefence[row] = Number(shooter?.position === "D");
  shots.shootsLeft[row] = isLeft(shooter?.hand);
  shots.catchesLeft[row] = isLeft(roster.get(shots.goalieId[row])?.hand);
  // Positive y is the shooter's left and the goalie's right.
  shots.offWing[row] = y * (1 - 2 * shots.shootsLeft[row]);
  shots.gloveSide[row] = y * (1 - 2 * shots.catchesLeft[row]);
}

function writeSituation(shots: Shots, row: number, attempt: Attempt, play: PlaySoFar): void {
  const { event, side, sign, second } = attempt;
  const isHome = side === "home";
  shots.isHome[row] = Number(isHome);
  shots.ownSkaters[row] = isHome ? event.homeSkaters : event.awaySkaters;
  shots.opposingSkaters[row] = isHome ? event.awaySkaters : event.homeSkaters;
  shots.ownNetEmpty[row] = Number(!(isHome ? event.homeGoalieIn : event.awayGoalieIn));
  shots.lead[row] = play.goals[side] - play.goals[otherSide(side)];
  shots.period[row] = event.period;
  shots.timeLeft[row] = mergedGap(event.period * PERIOD_SECONDS - second);

  const strength = play.strengthAt(event, second);
  shots.strengthGap[row] = mergedGap(second - strength.since);
  shots.formerEdge[row] = strength.formerHomeEdge * sign + 0;

  const faceoff = play.events[0]?.event.type === "faceoff" ? play.events[0] : undefined;
  shots.faceoffGap[row] = gapSince(faceoff, attempt);
  shots.faceoffX[row] = faceoff ? faceoff.x * sign : MISSING;
  shots.faceoffWon[row] = isSameSide(faceoff, attempt);
  shots.afterIcing[row] = Number(play.afterIcing);
}

function writePriorEvents(shots: Shots, row: number, attempt: Attempt, play: PlaySoFar): void {
  const { event, sign, x, y } = attempt;
  const prior = play.events.at(-1);
  const priorX = prior ? prior.x * sign : MISSING;
  const priorY = prior ? prior.y * sign : MISSING;
  shots.exactGap[row] = prior ? Math.max(0, event.second - prior.event.second) : PERIOD_SECONDS;
  shots.priorType[row] = typeOf(prior);
  shots.priorSameSide[row] = isSameSide(prior, attempt);
  shots.priorX[row] = priorX;
  shots.priorY[row] = priorY;
  shots.priorDistance[row] = Math.sqrt((x - priorX) ** 2 + (y - priorY) ** 2);
  shots.priorGap[row] = gapSince(prior, attempt);
  shots.priorLateral[row] = Math.abs(y - priorY);
  shots.priorTurn[row] = turnFrom(prior, attempt);
  shots.priorNetDistance[row] = distanceToNet(priorX, priorY);
  shots.priorByShooter[row] = Number(event.playerId !== null && prior?.event.playerId === event.playerId);

  const earlier = play.events.at(-2);
  shots.earlierType[row] = typeOf(earlier);
  shots.earlierSameSide[row] = isSameSide(earlier, attempt);
  shots.earlierX[row] = earlier ? earlier.x * sign : MISSING;
  shots.earlierGap[row] = gapSince(earlier, attempt);
}

function writePressure(shots: Shots, row: number, attempt: Attempt, play: PlaySoFar): void {
  const { side, sign, second } = attempt;
  const own = play.attempts[side];
  const last = own.at(-1);
  shots.attemptType[row] = typeOf(last);
  shots.attemptShotType[row] = last?.event.shotType ? SHOT_TYPES.indexOf(last.event.shotType) : MISSING;
  shots.attemptNetDistance[row] = last ? distanceToNet(last.x * sign, last.y) : MISSING;
  shots.attemptTurn[row] = turnFrom(last, attempt);
  shots.attemptGap[row] = gapSince(last, attempt);
  shots.attemptsInPlay[row] = own.length;
  shots.recentAttempts[row] = own.filter(({ event }) => second - event.second <= RECENT_SECONDS).length;
  shots.counterGap[row] = gapSince(play.attempts[otherSide(side)].at(-1), attempt);
  shots.zoneTime[row] = mergedGap(second - play.zoneSince[side]);
}

function typeOf(placed: Placed | undefined): number {
  return placed ? EVENT_TYPES.indexOf(placed.event.type) : MISSING;
}

function isSameSide(placed: Placed | undefined, { side }: Attempt): number {
  return placed?.event.side ? Number(placed.event.side === side) : MISSING;
}

function gapSince(placed: Placed | undefined, { second }: Attempt): number {
  return placed ? mergedGap(second - placed.event.second) : MISSING;
}

function turnFrom(placed: Placed | undefined, { sign, x, y }: Attempt): number {
  if (!placed) return MISSING;
  const from = Math.atan2(placed.y * sign, RINK.goalLine - placed.x * sign);
  return Math.abs(Math.atan2(y, RINK.goalLine - x) - from);
}
