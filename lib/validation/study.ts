import type { DataRecord } from "#lib/boards/records.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { InputSource, StudyInputs } from "./inputs.ts";

/** What a study returns in place of a report when the data cannot support one. */
export class Needs {
  /** Completes "It needs …": "two consecutive seasons". */
  constructor(readonly what: string) {}
}

export const NEEDS_OUT_OF_SAMPLE = new Needs(
  "games played after the league's first few, which the model was fitted on and so cannot be judged by",
);

/** A result in a word or two and in a sentence, both generated from the figures. */
export interface Finding {
  tone: "good" | "warn" | "bad" | "neutral";
  label: string;
  text: string;
}

/**
 * Scored shots in, a report out. A report is plain JSON, in which NaN comes back as null. Each top-level
 * field is stored by itself, so a page can read just the ones that it shows.
 */
export interface Study<Report extends object = object> {
  /** Stored, and part of the API's paths: do not rename one. */
  id: string;
  title: string;
  /** Raise it when the method or the report's shape changes. */
  version: number;
  /** What it reads besides the published games, so that it is computed again when that changes. */
  reads?: readonly InputSource[];
  run(inputs: StudyInputs): Promise<Report | Needs>;
  /** The report as flat tables, by name, for download. Every row of a table has the same fields. */
  tables(report: Report): Record<string, DataRecord[]>;
  /** Its main result, for the validation index. */
  finding?(report: Report): Finding;
}

export type StoredStudy<Report> =
  | { state: "pending" }
  | { state: "needs"; needs: string; dataThrough: string }
  /** `outdated` once games have been added or corrected, until it is computed again. */
  | { state: "ready"; report: Report; dataThrough: string; outdated: boolean };

/** `eachSeason`, less the seasons for which `work` has no result. */
export async function seasonResults<Result>(
  inputs: StudyInputs,
  work: (inputs: StudyInputs, season: Season) => Promise<Result | null>,
) {
  return (await inputs.eachSeason((season) => work(inputs, season))).filter((result) => result !== null);
}
