import type { ScheduledGame, SeasonSchedule } from "../fixture.ts";
import type { Side } from "../game.ts";
import type { League } from "../league.ts";
import type { TieBreak } from "./format.ts";
import { outcomeOf, recordsByOutcome, type TeamRecord } from "./outcomes.ts";
import { USUAL_TIE_BREAKS } from "./shipped-formats.ts";

/** The tie-breaks that are a count of results. More is better. */
const COUNTED: Partial<Record<TieBreak, (record: TeamRecord) => number>> = {
  fewer_games: ({ gp }) => -gp,
  regulation_wins: ({ regulationWins }) => regulationWins,
  regulation_and_overtime_wins: ({ regulationAndOvertimeWins }) => regulationAndOvertimeWins,
  wins: ({ wins }) => wins,
};

/** More than twice any count in a season, so that counts can be the digits of one number. */
const RADIX = 512;

/**
 * Puts a league in order, from the games played. Teams are indexes into `schedule.teams`. Points and the leading
 * tie-breaks are summed as one number, to which a simulated season adds its own results. Only teams level on that
 * are looked at game by game.
 */
export class Ranking {
  /** The regular season's unplayed games, in order, and each one's teams. */
  readonly remaining: ScheduledGame[];
  readonly home: Uint8Array;
  readonly away: Uint8Array;
  /** As of the last `rank`: each team's points, and the teams from first to last. */
  readonly points: Int32Array;
  readonly order: Uint8Array;
  /** A team's key is its points and leading tie-breaks as one number. These are what each outcome adds to it. */
  readonly homeKeys: Float64Array;
  readonly awayKeys: Float64Array;
  readonly playedKeys: Float64Array;
  readonly keyPerPoint: number;

  /** The played games. */
  private readonly games: { home: number; away: number; homeScore: number; awayScore: number }[];
  private readonly gamesOf: number[][];
  private readonly playedOutcomes: number[];
  private readonly records: Record<Side, TeamRecord[]>;
  private readonly laterTieBreaks: TieBreak[];

  constructor({ teams, games, format }: SeasonSchedule, points: League["points"]) {
    const indexes = new Map(teams.map(({ id }, index) => [id, index]));
    const regular = games.filter(({ type }) => type === "regular");
    const played = regular.filter(({ result }) => result);
    this.remaining = regular.filter(({ result }) => !result);
    this.games = played.map(({ home, away, result }) => ({
      home: indexes.get(home.id) as number,
      away: indexes.get(away.id) as number,
      homeScore: result?.homeScore ?? 0,
      awayScore: result?.awayScore ?? 0,
    }));
    this.home = Uint8Array.from(this.remaining, ({ home }) => indexes.get(home.id) as number);
    this.away = Uint8Array.from(this.remaining, ({ away }) => indexes.get(away.id) as number);
    this.gamesOf = teams.map(() => []);
    for (const [at, { home, away }] of this.games.entries()) {
      this.gamesOf[home].push(at);
      this.gamesOf[away].push(at);
    }

    const tieBreaks = format?.tieBreaks ?? USUAL_TIE_BREAKS;
    const uncounted = tieBreaks.findIndex((tieBreak) => !COUNTED[tieBreak]);
    const leading = uncounted < 0 ? tieBreaks : tieBreaks.slice(0, uncounted);
    const keyOf = (record: TeamRecord) =>
      leading.reduce((key, tieBreak) => key * RADIX + (COUNTED[tieBreak]?.(record) ?? 0), record.points);
    this.laterTieBreaks = tieBreaks.slice(leading.length);
    this.keyPerPoint = RADIX ** leading.length;
    this.records = { home: recordsByOutcome(points, "home"), away: recordsByOutcome(points, "away") };
    this.homeKeys = Float64Array.from(this.records.home, keyOf);
    this.awayKeys = Float64Array.from(this.records.away, keyOf);

    this.playedOutcomes = played.map(({ result }) => outcomeOf(result));
    this.playedKeys = new Float64Array(teams.length);
    for (const [at, outcome] of this.playedOutcomes.entries()) {
      this.playedKeys[this.games[at].home] += this.homeKeys[outcome];
      this.playedKeys[this.games[at].away] += this.awayKeys[outcome];
    }
    this.points = new Int32Array(teams.length);
    this.order = new Uint8Array(teams.length);
  }

  /** Returns `order`. */
  rank(): Uint8Array {
    const { playedKeys: keys, order } = this;
    for (let team = 0; team < keys.length; team++) {
      this.points[team] = Math.round(keys[team] / this.keyPerPoint);
      let place = team;
      for (; place > 0 && keys[order[place - 1]] < keys[team]; place--) order[place] = order[place - 1];
      order[place] = team;
    }
    for (let first = 0, end = 1; end <= order.length; end++) {
      if (end < order.length && keys[order[end]] === keys[order[first]]) continue;
      if (end - first > 1) order.set(this.untie([...order.subarray(first, end)], this.laterTieBreaks), first);
      first = end;
    }
    return order;
  }

  /** Teams that nothing parts stay in the order of their abbreviations. */
  private untie(tied: number[], [tieBreak, ...rest]: TieBreak[]): number[] {
    if (tied.length === 1 || !tieBreak) return tied;
    const values = tied.map((team) => this.valueOf(tieBreak, team, tied));
    const level = (value: number) => tied.filter((_, at) => values[at] === value);
    return [...new Set(values)].sort((a, b) => b - a).flatMap((value) => this.untie(level(value), rest));
  }

  private valueOf(tieBreak: TieBreak, team: number, tied: number[]): number {
    const recordAt = (at: number) =>
      this.records[this.games[at].home === team ? "home" : "away"][this.playedOutcomes[at]];
    const own = this.gamesOf[team];
    const total = (games: number[], value: (at: number) => number) =>
      games.reduce((sum, at) => sum + value(at), 0);

    if (tieBreak === "head_to_head") {
      const meetings = tied.flatMap((other) => (other === team ? [] : this.evenMeetings(own, other)));
      return total(meetings, (at) => recordAt(at).points) / (meetings.length || 1);
    }
    return total(own, (at) => {
      const { home, homeScore, awayScore } = this.games[at];
      const [scored, allowed] = home === team ? [homeScore, awayScore] : [awayScore, homeScore];
      return COUNTED[tieBreak]?.(recordAt(at)) ?? (tieBreak === "goals" ? scored : scored - allowed);
    });
  }

  /** Those of `games` against `other`, less the first in the city that had more of them. */
  private evenMeetings(games: number[], other: number): number[] {
    const here = games.filter((at) => this.games[at].away === other);
    const there = games.filter((at) => this.games[at].home === other);
    return [
      ...here.slice(Number(here.length > there.length)),
      ...there.slice(Number(there.length > here.length)),
    ];
  }
}
