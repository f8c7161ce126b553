import { type PlayoffRound, winsNeeded } from "#lib/hockey/standings/format.ts";
import { clamp } from "#lib/stats/clamp.ts";
import { logit, sigmoid } from "#lib/stats/sigmoid.ts";
import { STEPS } from "./draws.ts";

/** Gaps in strength are tabulated in columns of four steps, out to six units of log-odds each way. */
const COLUMN_BITS = 2;
const HALF = (6 * STEPS) >> COLUMN_BITS;
/** In log-odds: more than any luck can overturn. */
const CERTAIN = 20;
const MOST_WINS = 16;

export function columnOf(gap: number): number {
  return Math.max(0, Math.min(2 * HALF - 1, HALF + (gap >> COLUMN_BITS)));
}

const GAPS = Float64Array.from(
  { length: 2 * HALF },
  (_, column) => ((column - HALF + 0.5) * 2 ** COLUMN_BITS - 0.5) / STEPS,
);

/** The chance that the team with home ice wins a series, by its score and by the gap in strength. */
export class SeriesChances {
  private readonly chancesByScore = new Map<number, Float64Array>();
  private readonly edgesByScore = new Array<Int16Array | undefined>(MOST_WINS ** 2);
  /** Of winning one game, by venue. */
  private readonly single: Record<string, Float64Array>;

  /** `homeIce` is in steps. */
  constructor(
    private readonly round: PlayoffRound,
    homeIce: number,
  ) {
    const withEdge = (edge: number) => GAPS.map((gap) => sigmoid(gap + edge / STEPS));
    this.single = { H: withEdge(homeIce), A: withEdge(-homeIce) };
  }

  /** By `columnOf` a gap: the log-odds in steps, so that one draw of a game's luck can settle the series. */
  edges(wins: number, losses: number): Int16Array {
    const score = wins * MOST_WINS + losses;
    this.edgesByScore[score] ??= this.tabulateEdges(wins, losses);
    return this.edgesByScore[score];
  }

  /** The chance of the series once the next game is won or lost, over runs with these gaps. */
  afterNext(wins: number, losses: number, gaps: Int16Array) {
    const next = this.single[this.round.venues[wins + losses]];
    const [ahead, behind] = [this.chances(wins + 1, losses), this.chances(wins, losses + 1)];
    let [won, afterWin, afterLoss] = [0, 0, 0];
    for (const gap of gaps) {
      const column = columnOf(gap);
      won += next[column];
      afterWin += next[column] * ahead[column];
      afterLoss += (1 - next[column]) * behind[column];
    }
    return { ifWin: afterWin / won, ifLoss: afterLoss / (gaps.length - won) };
  }

  private tabulateEdges(wins: number, losses: number): Int16Array {
    const inSteps = (chance: number) =>
      Math.round(STEPS * clamp(logit(Math.min(1, chance)), -CERTAIN, CERTAIN));
    return new Int16Array(this.chances(wins, losses).map(inSteps));
  }

  private chances(wins: number, losses: number): Float64Array {
    if (Math.max(wins, losses) >= winsNeeded(this.round))
      return new Float64Array(GAPS.length).fill(Number(wins > losses));
    const score = wins * MOST_WINS + losses;
    const known = this.chancesByScore.get(score);
    if (known) return known;
    const next = this.single[this.round.venues[wins + losses]];
    const [ahead, behind] = [this.chances(wins + 1, losses), this.chances(wins, losses + 1)];
    const chances = new Float64Array(GAPS.length);
    for (let at = 0; at < chances.length; at++)
      chances[at] = next[at] * ahead[at] + (1 - next[at]) * behind[at];
    this.chancesByScore.set(score, chances);
    return chances;
  }
}
