import type { ReactNode } from "react";
import { StudyDownloads } from "#components/validation/study-downloads.tsx";
import type { LeagueView } from "#lib/db/published.ts";
import { queryStudy } from "#lib/db/studies/queries.ts";
import type { Study } from "#lib/validation/study.ts";
import { StudyResult } from "./study-result.tsx";

/** Some fields of a study, for a page to draw from in several places. */
export async function openStudy<
  Report extends object,
  Field extends keyof Report & string = keyof Report & string,
>(view: LeagueView, study: Study<Report>, fields?: readonly Field[]) {
  const stored = await queryStudy(view, study, fields);
  const report = stored.state === "ready" ? stored.report : undefined;
  /** Labels by table name, keyed as `StudyDownloads` wants them. None until there is a report. */
  const tables = (labels: Record<string, string>) =>
    Object.fromEntries(
      Object.entries(report ? labels : {}).map(([name, label]) => [`${study.id}/${name}`, label]),
    );
  return {
    report,
    tables,
    /** What `draw` makes of the report, or why there is none. `lacking` replaces the notice of too little data. */
    show: (draw: (report: Pick<Report, Field>) => ReactNode, lacking?: ReactNode) =>
      (stored.state === "needs" && lacking) ||
      // Called now, not rendered later, so that what `draw` reads from the query can leave a notice.
      StudyResult({ view, stored, children: draw }),
    downloads: (labels: Record<string, string>) => (
      <div>
        <StudyDownloads league={view.league.id} tables={tables(labels)} />
      </div>
    ),
  };
}
