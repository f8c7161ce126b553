import type { Strength } from "#lib/hockey/strength.ts";
import type { SkaterRating } from "#lib/ratings/skater-ratings.ts";
import type { PlayerWar } from "#lib/ratings/war/player-war.ts";
import type { Subject } from "#lib/totals/subject.ts";
import type { Sum, Sums } from "#lib/totals/sums.ts";
import type { Metric, MetricGroup } from "./metric.ts";

/** What a formula is given, by the dataset that stores it. */
export interface DatasetRows {
  totals: Sums;
  ratings: SkaterRating;
  war: PlayerWar;
}
export type DatasetId = keyof DatasetRows;

export interface Sample {
  /** In the plural: `faceoffs`. */
  of: string;
  count(sums: Sums): number;
}

/** A metric as it is written down. `catalogue.ts` works out the rest from what `value` reads. */
export interface Definition<Id extends string = string, Dataset extends DatasetId = DatasetId>
  extends Pick<
    Metric,
    "label" | "name" | "definition" | "formula" | "format" | "good" | "group" | "subjects"
  > {
  id: Id;
  dataset: Dataset;
  /** A `total` adds up over games and has a per-60 form, a `tally` has none, and a `ratio` does not add up. */
  kind: "total" | "tally" | "ratio";
  /** The one strength that a rating is about, if it is not about all of them. */
  strength?: Strength;
  /** A rating that comes from a fit, which seasons cannot be added up to give. */
  isFitted?: boolean;
  /** What a ratio is out of, if not ice time. Its leaders need enough of that. */
  sample?: Sample;
  /** For one subject, must read the same sums whatever their values. NaN or null is a blank. */
  value(row: DatasetRows[Dataset], subject: Subject): number | null;
}

/** What a league's feed lets us call its attempts. */
export interface Wording {
  recordsMisses: boolean;
  /** What gets an xG value: `unblocked attempts`, or `shots on goal`. */
  valued: string;
  /** What Corsi is made of. */
  attempts: string;
}

type Words = "label" | "name" | "definition" | "formula";
export type Entry<Id extends string> = { id: Id } & Pick<Definition, Words> &
  Partial<Omit<Definition, "id" | "dataset" | "value">>;

/** A metric that is simply a stored sum takes the sum's name as its id, and needs no `value`. */
type TotalsEntry<Id extends string> =
  (Entry<Id> & Pick<Definition<Id, "totals">, "value">) | (Entry<Id> & { id: Sum; value?: undefined });

/** A group's metrics on the stored sums. Unless one says otherwise, it is a whole-number total of which more is better. */
export function define<const Id extends string>(
  group: MetricGroup,
  subjects: readonly Subject[],
  entries: TotalsEntry<Id>[],
): Definition<Id, "totals">[] {
  const usual = {
    group,
    subjects,
    dataset: "totals",
    kind: "total",
    format: "integer",
    good: "high",
  } as const;
  return entries.map((entry) => ({
    ...usual,
    ...entry,
    value: entry.value ?? ((sums) => sums[entry.id as Sum]),
  }));
}

export const SHARE = { kind: "ratio", format: "percent1" } as const;

export function share(own: number, opposing: number): number {
  return own / (own + opposing);
}

export function per60(total: number, seconds: number): number {
  return (total * 3600) / seconds;
}
