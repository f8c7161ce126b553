import { group, mean } from "d3-array";
import { type Game, PERIOD_SECONDS } from "#lib/hockey/game.ts";
import { stateAt } from "./game-state.ts";
import {
  qualityBin,
  SHIFT_STARTS,
  type ShiftForecast,
  type ShiftHistory,
  strengthIndex,
} from "./shift-forecast.ts";
import type { Attack, Substint } from "./substints.ts";
import { goalSwing, type WinModel } from "./win-probability.ts";

export interface RatedShift {
  start: number;
  end: number;
  xgax: number;
}

/** How one skater's shifts in one game went, against their forecasts. */
export interface SkaterGame {
  /** Index into the game's roster. */
  spot: number;
  seconds: number;
  netXg: number;
  xgax: number;
  wpax: number;
  shifts: RatedShift[];
}

/** What was known that morning, and the history that this game is added to. */
export interface ShiftContext {
  forecast: ShiftForecast;
  model: WinModel;
  history: ShiftHistory;
}

/** A newcomer is taken for a depth player. */
const NEWCOMER_USAGE = 0.85;
/** The weight of the latest game in a skater's usage. */
const USAGE_STEP = 0.15;

/** Skaters whom a faulty chart does not name count as average. */
function meanUsage(total: number, skaters: number): number {
  return skaters > 0 ? total / skaters : 1;
}

function updateUsage(history: ShiftHistory, game: Game, skaters: SkaterGame[]): void {
  const peersOf = ({ spot }: SkaterGame) => `${game.roster[spot].side} ${game.roster[spot].position === "D"}`;
  for (const peers of group(skaters, peersOf).values()) {
    const usual = mean(peers, (peer) => peer.seconds) ?? 1;
    for (const { spot, seconds } of peers) {
      const { playerId } = game.roster[spot];
      const before = history.usage[playerId] ?? NEWCOMER_USAGE;
      history.usage[playerId] = before + USAGE_STEP * (seconds / usual - before);
    }
  }
}

/** Rates every shift of a game, then adds the game to the history. */
export function rateShifts(
  game: Game,
  substints: Substint[],
  { forecast, model, history }: ShiftContext,
): SkaterGame[] {
  const usage = game.roster.map(({ playerId }) => history.usage[playerId] ?? NEWCOMER_USAGE);
  const skaters = game.roster.map(
    (_, spot): SkaterGame => ({ spot, seconds: 0, netXg: 0, xgax: 0, wpax: 0, shifts: [] }),
  );
  const startOf = new Uint8Array(skaters.length);
  const { cells, qualities } = history;
  const totalUsage = ({ skaters: spots }: Attack) => spots.reduce((total, spot) => total + usage[spot], 0);

  function rateSide(substint: Substint, isHome: boolean, swingFor: number, swingAgainst: number): void {
    const own = isHome ? substint.home : substint.away;
    const opposing = isHome ? substint.away : substint.home;
    const { start, end } = substint;
    const seconds = end - start;
    const strength = strengthIndex(own, opposing, isHome ? substint.homeGoalieIn : substint.awayGoalieIn);
    const opponents = qualityBin(strength, true, meanUsage(totalUsage(opposing), opposing.skaters.length));
    const ownUsage = totalUsage(own);
    qualities[opponents] += seconds;
    for (const spot of own.skaters) {
      const skater = skaters[spot];
      const last = skater.shifts.at(-1);
      const continues = last?.end === start && start % PERIOD_SECONDS !== 0;
      const shift = continues ? last : { start, end, xgax: 0 };
      if (!continues) {
        skater.shifts.push(shift);
        startOf[spot] = substint.startsAtFaceoff ? SHIFT_STARTS.indexOf(own.zone) : 0;
      }
      const teammates = qualityBin(
        strength,
        false,
        meanUsage(ownUsage - usage[spot], own.skaters.length - 1),
      );
      const cell = forecast.cellOf(strength, startOf[spot], own.lead, teammates, opponents);
      const extraFor = own.xg - forecast.xgf[cell] * seconds;
      const extraAgainst = opposing.xg - forecast.xga[cell] * seconds;
      shift.end = end;
      shift.xgax += extraFor - extraAgainst;
      skater.seconds += seconds;
      skater.netXg += own.xg - opposing.xg;
      skater.xgax += extraFor - extraAgainst;
      skater.wpax += extraFor * swingFor - extraAgainst * swingAgainst;
      qualities[teammates] += seconds;
      cells[3 * cell] += seconds;
      cells[3 * cell + 1] += own.xg;
      cells[3 * cell + 2] += opposing.xg;
    }
  }

  for (const substint of substints) {
    const state = stateAt((substint.start + substint.end) / 2, substint.home.lead, substint);
    const [homeSwing, awaySwing] = [goalSwing(model, state, 1), goalSwing(model, state, -1)];
    rateSide(substint, true, homeSwing, awaySwing);
    rateSide(substint, false, awaySwing, homeSwing);
  }
  const played = skaters.filter((skater) => skater.seconds > 0);
  updateUsage(history, game, played);
  return played;
}
