import type { ReactNode } from "react";
import { ProvenanceProvider } from "#components/figure/provenance.tsx";
import { EmptyState } from "#components/layout/empty-state.tsx";
import { Note } from "#components/layout/note.tsx";
import type { LeagueView } from "#lib/db/published.ts";
import { formatDate } from "#lib/format/format.ts";
import type { StoredStudy } from "#lib/validation/study.ts";

interface Props<Report> {
  view: Pick<LeagueView, "league" | "snapshot">;
  stored: StoredStudy<Report>;
  children: (report: Report) => ReactNode;
}

/** Draws a report under its own data date, or says why there is none. */
export function StudyResult<Report>({ view: { league, snapshot }, stored, children }: Props<Report>) {
  if (stored.state === "pending") {
    return (
      <EmptyState title="Not computed yet">
        The worker computes this study after the games are published. Try again in a few minutes; the{" "}
        <a href="/status" className="link">
          status page
        </a>{" "}
        shows how far it has come.
      </EmptyState>
    );
  }
  if (stored.state === "needs") {
    return <EmptyState title="Not enough data for this study">It needs {stored.needs}.</EmptyState>;
  }
  const { dataThrough, outdated, report } = stored;
  return (
    <ProvenanceProvider value={{ credit: league.credit, release: snapshot.releaseName, dataThrough }}>
      {dataThrough < snapshot.lastGameDate ? (
        <Note title="Newer games are not in this study yet.">
          It covers games through {formatDate(dataThrough)}; the rest of the site runs through{" "}
          {formatDate(snapshot.lastGameDate)}.
        </Note>
      ) : (
        outdated && (
          <Note title="This study is due to be computed again.">
            A game has been corrected or added since it ran, so its figures may differ a little from the rest
            of the site.
          </Note>
        )
      )}
      {children(report)}
    </ProvenanceProvider>
  );
}
