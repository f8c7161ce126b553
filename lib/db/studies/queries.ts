import { and, eq, inArray } from "drizzle-orm";
import type { StoredStudy, Study } from "#lib/validation/study.ts";
import { unpackJson } from "../packed-json.ts";
import type { LeagueView } from "../published.ts";
import { studies, studyFields } from "./schema.ts";

export type StudyHead = typeof studies.$inferSelect;

export function listStudies({ db, snapshot }: LeagueView): Promise<StudyHead[]> {
  return db.select().from(studies).where(eq(studies.snapshotId, snapshot.id));
}

/** A study's stored run. One made by another version of the study does not count. */
export function headOf(heads: readonly StudyHead[], { id, version }: Pick<Study, "id" | "version">) {
  return heads.find((head) => head.study === id && head.version === version);
}

export function isOutdated({ snapshot }: LeagueView, { revision }: StudyHead): boolean {
  return revision !== null && revision !== snapshot.revision;
}

/** A study's report, or just some of its fields. */
export async function queryStudy<
  Report extends object,
  Field extends keyof Report & string = keyof Report & string,
>(
  view: LeagueView,
  study: Study<Report>,
  fields?: readonly Field[],
): Promise<StoredStudy<Pick<Report, Field>>> {
  const head = headOf(await listStudies(view), study);
  if (!head) return { state: "pending" };
  const { needs, dataThrough } = head;
  if (needs !== null) return { state: "needs", needs, dataThrough };
  const rows = await view.db
    .select({ field: studyFields.field, packed: studyFields.packed })
    .from(studyFields)
    .where(
      and(
        eq(studyFields.snapshotId, view.snapshot.id),
        eq(studyFields.study, study.id),
        fields && inArray(studyFields.field, fields),
      ),
    )
    .orderBy(studyFields.field);
  const report = Object.fromEntries(rows.map(({ field, packed }) => [field, unpackJson(packed)]));
  return {
    state: "ready",
    report: report as Pick<Report, Field>,
    dataThrough,
    outdated: isOutdated(view, head),
  };
}
