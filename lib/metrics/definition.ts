import type { NumberFormat } from "./format.ts";
import type { Metric, MetricGroup, Subject } from "./metric.ts";
import type { Sums } from "./sums.ts";

/** A metric as it is written down. `catalogue.ts` works out the rest from what `value` reads. */
export interface Definition
  extends Pick<Metric, "id" | "label" | "name" | "definition" | "formula" | "good"> {
  format: NumberFormat;
  group: MetricGroup;
  subjects: readonly Subject[];
  /** A `total` adds up over games and has a per-60 form, a `tally` has none, and a `ratio` does not add up. */
  kind: "total" | "tally" | "ratio";
  /** For one subject, must read the same sums whatever their values. */
  value(sums: Sums, subject: Subject): number;
}

/** What a league's feed lets us call its attempts. */
export interface Wording {
  recordsMisses: boolean;
  /** What gets an xG value: `unblocked attempts`, or `shots on goal`. */
  valued: string;
  /** What Corsi is made of. */
  attempts: string;
}

type Entry = Omit<Definition, "group" | "subjects" | "kind" | "format" | "good"> & Partial<Definition>;

/** A group's entries. Unless one says otherwise, it is a whole-number total of which more is better. */
export function define(group: MetricGroup, subjects: readonly Subject[], entries: Entry[]): Definition[] {
  return entries.map((entry) => ({
    group,
    subjects,
    kind: "total",
    format: "integer",
    good: "high",
    ...entry,
  }));
}

export const SHARE = { kind: "ratio", format: "percent1" } as const;

export function share(own: number, opposing: number): number {
  return own / (own + opposing);
}

export function per60(total: number, seconds: number): number {
  return (total * 3600) / seconds;
}
