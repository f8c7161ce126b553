import type { SeasonSchedule } from "#lib/hockey/fixture.ts";
import { winsNeeded } from "#lib/hockey/standings/format.ts";
import type { Seeding } from "#lib/hockey/standings/seeding.ts";
import { roundTo } from "#lib/stats/round-to.ts";
import { type Draws, RUNS } from "./draws.ts";
import type { SeriesOdds, Stakes } from "./odds.ts";
import { columnOf, SeriesChances } from "./series-chances.ts";
import type { TrueStrengths } from "./strengths.ts";

/** Plays the playoffs from where they stand. Teams are indexes into the schedule's. */
export class Playoffs {
  /** At `winner * teams + loser`: the playoff games already won. */
  private readonly wins: Uint8Array;
  /** By round. */
  private readonly odds: SeriesChances[];
  /** By round, then series. */
  private readonly luck: Int16Array[][];
  private readonly winners: Uint8Array;
  private readonly strengths: Int16Array[];

  constructor(
    private readonly schedule: SeasonSchedule,
    private readonly seeding: Seeding,
    { strengths, draws, homeIce }: { strengths: TrueStrengths; draws: Draws; homeIce: number },
  ) {
    const { teams, games } = schedule;
    const { rounds } = seeding.playoffs;
    const indexOf = (id: number) => teams.findIndex((team) => team.id === id);
    this.strengths = strengths.values;
    this.wins = new Uint8Array(teams.length ** 2);
    for (const { type, home, away, result } of games) {
      if (type !== "playoffs" || !result) continue;
      const [winner, loser] = result.homeScore > result.awayScore ? [home, away] : [away, home];
      this.wins[indexOf(winner.id) * teams.length + indexOf(loser.id)]++;
    }
    this.winners = new Uint8Array(2 ** (rounds.length - 1));
    this.odds = rounds.map((round) => new SeriesChances(round, strengths.inSteps(homeIce)));
    this.luck = rounds.map((_, round) => {
      const count = this.winners.length >> round;
      return Array.from({ length: count }, (_, at) => draws.series(count + at));
    });
  }

  /** Plays one run from its first round, and adds one at `team * stages + stage` for each stage that a team reaches. */
  play(firstRound: Uint8Array, run: number, reached: Int32Array): void {
    const { luck, winners } = this;
    const stages = luck.length + 1;
    for (let at = 0; at < firstRound.length; at++) reached[firstRound[at] * stages]++;
    for (let round = 0; round < luck.length; round++) {
      const bracket = round === 0 ? firstRound : this.seeding.advance(round, winners);
      for (let at = 0; at < luck[round].length; at++) {
        const won = this.highWins(round, at, bracket[2 * at], bracket[2 * at + 1], run);
        winners[at] = bracket[2 * at + 1 - won];
        reached[winners[at] * stages + round + 1]++;
      }
    }
  }

  /**
   * The bracket that follows from a first round, with the stakes of each series' next game. Null if playoff games
   * have been played that have no place in it.
   */
  bracket(firstRound: Uint8Array, isSeeded: boolean): { series: SeriesOdds[]; stakes: Stakes[] } | null {
    const { teams } = this.schedule;
    const series: SeriesOdds[] = [];
    const stakes: Stakes[] = [];
    let through = new Set(isSeeded ? firstRound : []);
    for (const [round, format] of this.seeding.playoffs.rounds.entries()) {
      const bracket = round === 0 ? firstRound : this.seeding.advance(round, this.winners);
      const isPaired = !format.reseed || through.size === bracket.length;
      const decided = new Set<number>();
      for (const at of this.luck[round].keys()) {
        const [high, low] = bracket.subarray(2 * at);
        const [highWins, lowWins] = [this.winsOver(high, low), this.winsOver(low, high)];
        const isSet = highWins + lowWins > 0 || (isPaired && through.has(high) && through.has(low));
        let count = 0;
        for (let run = 0; run < RUNS; run++) count += this.highWins(round, at, high, low, run);
        const chance = count / RUNS;
        this.winners[at] = chance >= 0.5 ? high : low;
        if (Math.max(highWins, lowWins) >= winsNeeded(format)) decided.add(this.winners[at]);
        else if (isSet) stakes.push(...this.nextStakes(round, high, low));
        const [highId, lowId] = [teams[high].id, teams[low].id];
        series.push({ round, highId, lowId, highWins, lowWins, chance, isSet });
      }
      through = decided;
    }
    const placed = series.reduce((sum, { highWins, lowWins }) => sum + highWins + lowWins, 0);
    return placed === this.wins.reduce((sum, wins) => sum + wins, 0) ? { series, stakes } : null;
  }

  private winsOver(team: number, other: number): number {
    return this.wins[team * this.strengths.length + other];
  }

  /** 1 or 0. */
  private highWins(round: number, at: number, high: number, low: number, run: number): number {
    const edges = this.odds[round].edges(this.winsOver(high, low), this.winsOver(low, high));
    const gap = this.strengths[high][run] - this.strengths[low][run];
    return ~(edges[columnOf(gap)] + this.luck[round][at][run]) >>> 31;
  }

  /** None until the series' next game is on the schedule. */
  private nextStakes(round: number, high: number, low: number): Stakes[] {
    const { teams, games } = this.schedule;
    const ids = [teams[high].id, teams[low].id];
    const next = games.find(
      ({ type, result, home, away }) =>
        type === "playoffs" && !result && ids.includes(home.id) && ids.includes(away.id),
    );
    if (!next) return [];
    const gaps = this.strengths[high].map((strength, run) => strength - this.strengths[low][run]);
    const { ifWin, ifLoss } = this.odds[round].afterNext(
      this.winsOver(high, low),
      this.winsOver(low, high),
      gaps,
    );
    const sides = [
      { ifWin: roundTo(ifWin, 4), ifLoss: roundTo(ifLoss, 4) },
      { ifWin: roundTo(1 - ifLoss, 4), ifLoss: roundTo(1 - ifWin, 4) },
    ];
    return [
      { gameId: next.id, home: sides[ids.indexOf(next.home.id)], away: sides[ids.indexOf(next.away.id)] },
    ];
  }
}
