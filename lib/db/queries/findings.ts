import { STUDIES } from "#lib/validation/registry.ts";
import type { Finding } from "#lib/validation/study.ts";
import type { LeagueView } from "../published.ts";
import { headOf, listStudies } from "./studies.ts";

/** The model's health at a glance: by study's id, its main result or why it has none. No report is read. */
export async function queryFindings(view: LeagueView): Promise<Partial<Record<string, Finding>>> {
  const heads = await listStudies(view);
  const findings = STUDIES.map(({ id, version }): [string, Finding | undefined] => {
    const head = headOf(heads, { id, version });
    if (!head)
      return [
        id,
        { tone: "neutral", label: "Not computed yet", text: "The worker has yet to run this study." },
      ];
    if (head.needs)
      return [id, { tone: "neutral", label: "Not enough data", text: `It needs ${head.needs}.` }];
    return [id, head.finding ?? undefined];
  });
  return Object.fromEntries(findings);
}
