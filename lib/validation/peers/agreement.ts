// Do two sites that watched the same games arrive at the same numbers?

import { sum } from "d3-array";
import { MEASURES, type Measure, type PeerTotals, type TotalsKind } from "#lib/hockey/peers/table.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { Strength } from "#lib/hockey/strength.ts";
import { correlationOf } from "#lib/stats/correlation.ts";
import type { Estimate } from "#lib/stats/estimate.ts";
import { correlationInterval } from "#lib/stats/fisher-z.ts";
import { roundTo } from "#lib/stats/round-to.ts";
import { sumOf } from "./our-totals.ts";
import type { Pair } from "./pairs.ts";

/** Goals saved above expected: a goalie's xG against, less goals against. */
export type Compared = Measure | "gsax";

export const FEWEST_PAIRS = 5;
/** Shown beside the standard cut, so that a reader can see what it does. */
const OTHER_MINUTES = [0, 50, 100, 500];

export interface MeasureAgreement {
  measure: Compared;
  /** Season totals over everyone compared. */
  ours: number;
  theirs: number;
  totals: number;
  /** Per game for teams; per 60 minutes for players with enough of them. */
  rates: Estimate | null;
}

export interface Agreement {
  source: string;
  kind: TotalsKind;
  season: Season;
  strength: Strength;
  compared: number;
  /** Those in the rates, and the ice time that they needed. */
  qualified: number;
  minutes: number;
  measures: MeasureAgreement[];
  /** The first measure's rates, at each least ice time. */
  cuts: { minutes: number; count: number; correlation: number }[];
  /** The first measure: rates, but totals for `gsax`. */
  points: { id: number; name: string; position: string; ours: number; theirs: number }[];
}

/** The ice time below which a player's rate is mostly noise. */
export function leastMinutes({ kind, strength }: Pick<PeerTotals, "kind" | "strength">): number {
  if (kind === "teams") return 0;
  return ["pp", "pk", "en"].includes(strength) ? 50 : 200;
}

/** What a total is divided by to make a rate: games for a team, hours for a player. */
export function exposure(kind: TotalsKind, { theirs, ours, minutes }: Pair) {
  if (kind === "teams") return { theirs: theirs.games ?? ours.games[0], ours: ours.games[0] };
  return { theirs: minutes.theirs / 60, ours: minutes.ours / 60 };
}

export function hasPlayed(kind: TotalsKind, pair: Pair, minutes: number): boolean {
  return Math.min(...Object.values(exposure(kind, pair))) > 0 && pair.minutes.theirs >= minutes;
}

function totalsOf({ theirs, ours }: Pair, measure: Compared) {
  const read = (one: Measure) => ({ theirs: theirs.values[one] ?? Number.NaN, ours: ours.sums[sumOf(one)] });
  if (measure !== "gsax") return read(measure);
  const [expected, allowed] = [read("xga"), read("ga")];
  return { theirs: expected.theirs - allowed.theirs, ours: expected.ours - allowed.ours };
}

const correlate = (rows: readonly { ours: number; theirs: number }[]) =>
  correlationOf(rows, "ours", "theirs");

export function agreementOf(table: PeerTotals, pairs: readonly Pair[]): Agreement | null {
  const { source, kind, season, strength } = table;
  const minutes = leastMinutes(table);
  const having = (measure: Compared) =>
    pairs.map((pair) => ({ pair, ...totalsOf(pair, measure) })).filter(({ theirs }) => !Number.isNaN(theirs));
  const ratesOf = (measure: Compared, least: number) =>
    having(measure)
      .filter(({ pair }) => hasPlayed(kind, pair, least))
      .map(({ pair, ours, theirs }) => {
        const per = exposure(kind, pair);
        return { pair, ours: ours / per.ours, theirs: theirs / per.theirs };
      });

  const wanted: Compared[] = [...(kind === "goalies" ? ["gsax" as const] : []), ...MEASURES[kind]];
  const measures = wanted.flatMap((measure): MeasureAgreement[] => {
    const [totals, rates] = [having(measure), ratesOf(measure, minutes)];
    if (totals.length < FEWEST_PAIRS) return [];
    return [
      {
        measure,
        ours: sum(totals, ({ ours }) => ours),
        theirs: sum(totals, ({ theirs }) => theirs),
        totals: correlate(totals),
        rates: rates.length < FEWEST_PAIRS ? null : correlationInterval(correlate(rates), rates.length),
      },
    ];
  });
  if (measures.length === 0) return null;

  const [{ measure: first }] = measures;
  const qualified = ratesOf(first, minutes);
  const cuts = (kind === "teams" ? [] : [...new Set([minutes, ...OTHER_MINUTES])].sort((a, b) => a - b))
    .map((least) => ({ least, rates: ratesOf(first, least) }))
    .filter(
      ({ rates }, at, all) => rates.length >= FEWEST_PAIRS && rates.length !== all[at + 1]?.rates.length,
    )
    .map(({ least, rates }) => ({ minutes: least, count: rates.length, correlation: correlate(rates) }));
  const points = (first === "gsax" ? having(first) : qualified).map(({ pair, ours, theirs }) => ({
    id: pair.ours.id,
    name: pair.name,
    position: pair.position,
    ours: roundTo(ours, 4),
    theirs: roundTo(theirs, 4),
  }));
  return {
    source,
    kind,
    season,
    strength,
    compared: pairs.length,
    qualified: qualified.length,
    minutes,
    measures,
    cuts,
    points,
  };
}
