import { dayNumber } from "#lib/hockey/days.ts";
import type { Game, ShiftSource } from "#lib/hockey/game.ts";
import { statesOf } from "./game-state.ts";
import { netRatings } from "./net-rating.ts";
import { RapmSampler } from "./rapm-sample.ts";
import {
  factorEffects,
  fadedHistory,
  noShiftHistory,
  ShiftForecast,
  type ShiftHistory,
} from "./shift-forecast.ts";
import { rateShifts, type SkaterGame } from "./shift-performance.ts";
import { type SkaterTotals, tallySkaters } from "./skater-tally.ts";
import { substintsOf, type ValuedGame } from "./substints.ts";
import { UnitTally } from "./units.ts";
import { Ledger } from "./war/ledger.ts";
import { fitWinModel, type WinCurve, type WinModel, winByLead, winCurve } from "./win-probability.ts";
import { countGame, fadedCounts, type WinCounts } from "./win-rates.ts";

/** Raise it when a change here alters what is stored, so that every season is rated again. */
export const RATINGS_VERSION = 4;

/** All that one season hands to the next. Plain JSON. */
export interface RatingHistory {
  wins: WinCounts;
  shifts: ShiftHistory;
}

export interface RatedGame {
  winCurve: WinCurve;
  /** Empty for a game without shifts. */
  skaters: SkaterGame[];
}

/** Decay applied to earlier games at each season's end. */
export const KEPT_OVER_SUMMER = 0.7;
const DAYS_BETWEEN_WIN_FITS = 7;

const noGames = (): Record<ShiftSource, number> => ({ recorded: 0, estimated: 0, none: 0 });

/** Takes a season's games in order of play. Each is rated only on games of earlier days. */
export class SeasonRater {
  private readonly history: RatingHistory;
  private readonly even = new RapmSampler("5v5");
  private readonly special = new RapmSampler("pp");
  private readonly ledger = new Ledger();
  private readonly units = new UnitTally();
  private readonly skaters = new Map<number, SkaterTotals>();
  private readonly lastPlayed = new Map<number, number>();
  private readonly attempts = { placed: 0, unplaced: 0 };
  private readonly coverage = { regular: noGames(), playoffs: noGames() };
  private morning?: { day: number; forecast: ShiftForecast; model: WinModel; fittedOn: number };

  /** A season that is read again only for a later one's longer span can do without its units. */
  constructor(
    { wins, shifts }: RatingHistory = { wins: {}, shifts: noShiftHistory() },
    private readonly withUnits = true,
  ) {
    this.history = {
      wins: fadedCounts(wins, KEPT_OVER_SUMMER),
      shifts: fadedHistory(shifts, KEPT_OVER_SUMMER),
    };
  }

  add(valued: ValuedGame): RatedGame {
    const { game } = valued;
    const day = dayNumber(game.date);
    const { model, forecast } = this.knownOn(day);
    this.coverage[game.type][game.shiftSource]++;
    const states = statesOf(game);
    countGame(this.history.wins, game, states);

    const playedYesterday = this.notePlayed(game, day);
    const { substints, unplaced } = substintsOf(valued);
    const skaters = rateShifts(game, substints, { forecast, model, history: this.history.shifts });
    if (substints.length > 0) {
      this.attempts.unplaced += unplaced;
      for (const { home, away } of substints) this.attempts.placed += home.attempts + away.attempts;
      if (this.withUnits) this.units.add(game, substints);
    }
    if (substints.length > 0 && game.type === "regular") {
      this.even.add(game, substints, playedYesterday);
      this.special.add(game, substints, playedYesterday);
      tallySkaters(this.skaters, game, substints, skaters);
    }
    if (game.type === "regular") this.ledger.add(valued, substints);
    return { winCurve: winCurve(model, game, states), skaters };
  }

  /** The season so far. It shares state with the rater, so use it before adding more. */
  finish() {
    const { baselines, rated } = netRatings(this.skaters.values());
    return {
      history: this.history,
      even: this.even.finish(),
      special: this.special.finish(),
      books: this.ledger.finish(),
      units: this.units.finish(),
      skaters: rated,
      baselines,
      attempts: this.attempts,
      coverage: this.coverage,
      shiftFactors: factorEffects(this.history.shifts),
      winByLead: winByLead(fitWinModel(this.history.wins)),
    };
  }

  private knownOn(day: number) {
    const last = this.morning;
    if (last?.day === day) return last;
    const fresh = last && day - last.fittedOn < DAYS_BETWEEN_WIN_FITS;
    const { model, fittedOn } = fresh ? last : { model: fitWinModel(this.history.wins), fittedOn: day };
    this.morning = { day, forecast: new ShiftForecast(this.history.shifts), model, fittedOn };
    return this.morning;
  }

  private notePlayed({ home, away }: Game, day: number) {
    const [hosts, guests] = [home, away].map(({ id }) => this.lastPlayed.get(id) === day - 1);
    this.lastPlayed.set(home.id, day).set(away.id, day);
    return { home: hosts, away: guests };
  }
}

export type RatedSeason = ReturnType<SeasonRater["finish"]>;
