import { type Game, type GameEvent, isAttempt, type Manpower, type Side } from "#lib/hockey/game.ts";
import { RINK } from "#lib/hockey/rink.ts";
import { type Stint, stintIndexOfEvents, stintsOf } from "#lib/hockey/stints.ts";
import { type Situation, situationOf } from "#lib/hockey/strength.ts";

/** A game with the shooter-adjusted xG of each event, which is 0 for all but unblocked attempts. */
export interface ValuedGame {
  game: Game;
  xg: Float64Array;
  /** The same with no shooter's talent in it. */
  unadjustedXg: Float64Array;
}

export type Zone = "offensive" | "neutral" | "defensive";

/** One side's part in a substint. */
export interface Attack {
  /** Indexes into the game's roster. */
  skaters: readonly number[];
  goalieId: number | null;
  /** How many were on, which a faulty shift chart may not list exactly. */
  count: number;
  situation: Situation;
  lead: number;
  /** Where the faceoff was, if the substint starts at one or just after. */
  zone: Zone | null;
  /** Its own power play has just run out, with no whistle since. */
  afterPowerPlay: boolean;
  xg: number;
  unadjustedXg: number;
  goals: number;
  attempts: number;
  /** Those unblocked attempts that have a place, in feet as the side attacks x = 89. */
  placed: { x: number; y: number; unadjustedXg: number }[];
}

/** A stint, cut again at faceoffs so that the score and the start hold throughout. */
export interface Substint extends Manpower, Record<Side, Attack> {
  start: number;
  end: number;
  startsAtFaceoff: boolean;
}

export interface GameSubstints {
  substints: Substint[];
  /** Attempts left out because the shifts give no stint for them, or another strength than the play-by-play. */
  unplaced: number;
}

/** How long a faceoff's zone, or an expired power play, still shapes the play. */
export const LINGER_SECONDS = 10;

function cutAtFaceoffs(stints: Stint[], faceoffs: GameEvent[]): Stint[] {
  const pieces: Stint[] = [];
  let next = 0;
  for (const stint of stints) {
    let { start } = stint;
    for (; next < faceoffs.length && faceoffs[next].second < stint.end; next++) {
      const { second } = faceoffs[next];
      if (second <= start) continue;
      pieces.push({ ...stint, start, end: second });
      start = second;
    }
    pieces.push(start === stint.start ? stint : { ...stint, start });
  }
  return pieces;
}

function zoneAt(x: number): Zone {
  return Math.abs(x) <= RINK.blueLine ? "neutral" : x > 0 ? "offensive" : "defensive";
}

function attack(stint: Stint, side: Side, skaters: number[], lead: number, zone: Zone | null): Attack {
  const count = side === "home" ? stint.homeSkaters : stint.awaySkaters;
  const goalieId = side === "home" ? stint.homeGoalieId : stint.awayGoalieId;
  const situation = situationOf(stint, side);
  return {
    skaters,
    goalieId,
    count,
    situation,
    lead,
    zone,
    afterPowerPlay: false,
    xg: 0,
    unadjustedXg: 0,
    goals: 0,
    attempts: 0,
    placed: [],
  };
}

function inContext(game: Game, stints: Stint[], faceoffs: GameEvent[]): Substint[] {
  const spotOf = new Map(game.roster.map((spot, index) => [spot.playerId, index]));
  const goals = game.events.filter((event) => event.type === "goal");
  const powerPlayEnd = { home: Number.NEGATIVE_INFINITY, away: Number.NEGATIVE_INFINITY };
  let [faceoff, goal, homeLead] = [-1, 0, 0];
  let lastStint: Stint | undefined;
  let hosts: number[] = [];
  let guests: number[] = [];

  return stints.map((stint) => {
    const { start, end, homeSkaters, awaySkaters, homeGoalieIn, awayGoalieIn } = stint;
    while (faceoff + 1 < faceoffs.length && faceoffs[faceoff + 1].second <= start) faceoff++;
    while (goal < goals.length && goals[goal].second <= start)
      homeLead += goals[goal++].side === "home" ? 1 : -1;
    if (stint.homeSkaterIds !== lastStint?.homeSkaterIds)
      hosts = stint.homeSkaterIds.map((id) => spotOf.get(id) ?? 0);
    if (stint.awaySkaterIds !== lastStint?.awaySkaterIds)
      guests = stint.awaySkaterIds.map((id) => spotOf.get(id) ?? 0);
    lastStint = stint;

    const dropped = faceoffs[faceoff]?.second ?? Number.NEGATIVE_INFINITY;
    const x = start - dropped < LINGER_SECONDS ? faceoffs[faceoff].x : null;
    const home = attack(stint, "home", hosts, homeLead, x === null ? null : zoneAt(x));
    const away = attack(stint, "away", guests, -homeLead, x === null ? null : zoneAt(-x));
    const stillPressing = Math.max(dropped, start - LINGER_SECONDS);
    home.afterPowerPlay = home.situation === "5v5" && powerPlayEnd.home > stillPressing;
    away.afterPowerPlay = away.situation === "5v5" && powerPlayEnd.away > stillPressing;
    if (home.situation === "pp") powerPlayEnd.home = end;
    if (away.situation === "pp") powerPlayEnd.away = end;
    const startsAtFaceoff = dropped === start;
    return { start, end, startsAtFaceoff, homeSkaters, awaySkaters, homeGoalieIn, awayGoalieIn, home, away };
  });
}

/** What every rating is built from. Penalty shots belong to no substint. */
export function substintsOf({ game, xg, unadjustedXg }: ValuedGame): GameSubstints {
  const faceoffs = game.events.filter((event) => event.type === "faceoff");
  const stints = cutAtFaceoffs(stintsOf(game).stints, faceoffs);
  const substints = inContext(game, stints, faceoffs);
  const substintOf = stintIndexOfEvents(game, stints);
  let unplaced = 0;
  game.events.forEach((event, index) => {
    if (!event.side || !isAttempt(event) || event.penaltyShot) return;
    const side = substints[substintOf[index]]?.[event.side];
    if (side?.situation !== situationOf(event, event.side)) {
      unplaced++;
      return;
    }
    side.attempts++;
    side.xg += xg[index];
    side.unadjustedXg += unadjustedXg[index];
    if (event.type === "goal") side.goals++;
    if (event.type === "block" || event.x === null || event.y === null) return;
    const turn = event.side === "home" ? 1 : -1;
    side.placed.push({ x: turn * event.x, y: turn * event.y, unadjustedXg: unadjustedXg[index] });
  });
  return { substints, unplaced };
}
