import type { PgTable } from "drizzle-orm/pg-core";
import type { LeagueView } from "#lib/db/published.ts";
import type { ScoredGameRow } from "#lib/db/snapshots/play-order.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { StudyInputs } from "#lib/validation/inputs.ts";

type Tables = Record<string, PgTable>;

/** The runner fills in these columns where a table has them, and `season` only in a dataset per season. */
type FilledIn = "snapshotId" | "season" | "key";

type Row<Full> = Omit<Full, FilledIn> & Partial<Full>;

/** One part's rows, by table. */
export type Rows<T extends Tables> = { [Name in keyof T]: Row<T[Name]["$inferInsert"]>[] };

/** One of several results that share a dataset's tables, but are keyed, computed and fail apart: a study, a rival. */
export interface Member {
  id: string;
  version?: number;
  reads?: readonly string[];
}

export interface DatasetInputs extends StudyInputs {
  /** Read-only, and unchanged by what the run stores. */
  view: LeagueView;
  games: readonly ScoredGameRow[];
  /** The seasons to compute, oldest first: the first stale one and those after it. */
  due: readonly Season[];
  /** Whether the first due season was stored as of the first `count` games, and only later days have been added. */
  canResumeAt(count: number): boolean;
  /** Changes when a season's part would, were there no games after that day. For work to keep from one run to the next. */
  keyThrough(season: Season, date: string): string;
}

/** Anything derived from a snapshot's games. */
export interface Dataset<T extends Tables = Tables, M extends Member = Member> {
  /** Stored, and the name of its job. */
  id: string;
  /** Shown with its progress. */
  label: string;
  /** Raise it when the method or the rows' shape changes. */
  version: number;
  /**
   * What it reads besides the games: other datasets' ids, `peers`, or `fixtures` (schedules and formats). With
   * `fixtures`, it also has a part for a coming season that has only a schedule.
   */
  reads?: readonly string[];
  /** A season's part may depend on that season and earlier ones, so a night computes only the latest. */
  per: "season" | "snapshot";
  /** Computed in the transaction that publishes the games, so every night waits for it. */
  withGames?: true;
  /** Each has a `snapshot_id` column and, in a dataset per season, a `season` column. */
  tables: T;
  /** `column` is the tables' column that holds a member's id. */
  members?: { column: string; list: readonly M[] };
  /** Yields the rows of each due season in turn, or the snapshot's once. It writes nothing. */
  compute(inputs: DatasetInputs, member: M): AsyncIterable<Rows<T>>;
}

/** Checks the rows that `compute` yields against the tables' types. */
export function defineDataset<T extends Tables, M extends Member>(dataset: Dataset<T, M>): Dataset {
  return dataset;
}

export function membersOf({ members }: Dataset): readonly Member[] {
  return members?.list ?? [{ id: "" }];
}

/** All that a dataset or any of its members reads. */
export function sourcesOf(dataset: Dataset, members = membersOf(dataset)): string[] {
  return [dataset, ...members].flatMap(({ reads }) => reads ?? []);
}

/** Whether a source is another dataset, and not something imported. */
export function isDataset(source: string): boolean {
  return source !== "peers" && source !== "fixtures";
}

/** Puts each dataset after those that it reads. */
export function inDependencyOrder(datasets: readonly Dataset[]): Dataset[] {
  const ordered = new Set<Dataset>();
  function visit(id: string, readers: string[]) {
    const dataset = datasets.find((one) => one.id === id);
    if (!dataset) throw new Error(`${readers.at(-1)} reads ${id}, which is not a dataset`);
    if (readers.includes(id)) throw new Error(`Datasets read each other: ${[...readers, id].join(", ")}`);
    for (const source of sourcesOf(dataset).filter(isDataset)) visit(source, [...readers, id]);
    ordered.add(dataset);
  }
  for (const { id } of datasets) visit(id, []);
  return [...ordered];
}
