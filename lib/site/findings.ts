import type { LeagueView } from "#lib/db/published.ts";
import { headOf, listStudies, type StudyHead } from "#lib/db/studies/queries.ts";
import { STUDIES } from "#lib/validation/registry.ts";
import type { Finding } from "#lib/validation/study.ts";

/** The model's health at a glance: by study's id, its main result or why it has none. No report is read. */
export function findingsOf(heads: readonly StudyHead[]): Partial<Record<string, Finding>> {
  const findingOf = (head: StudyHead | undefined): Finding | undefined => {
    if (!head)
      return { tone: "neutral", label: "Not computed yet", text: "The worker has yet to run this study." };
    if (head.needs) return { tone: "neutral", label: "Not enough data", text: `It needs ${head.needs}.` };
    return head.finding ?? undefined;
  };
  return Object.fromEntries(STUDIES.map((study) => [study.id, findingOf(headOf(heads, study))]));
}

export async function queryFindings(view: LeagueView) {
  return findingsOf(await listStudies(view));
}
