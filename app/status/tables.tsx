import { DataTable } from "#components/table/data-table.tsx";
import type { Run } from "#lib/db/operations/queries.ts";
import type { LeagueStatus, Status } from "#lib/db/operations/status.ts";
import { formatMoment } from "#lib/format/format.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { forReaders, runTitle } from "#lib/site/status-words.ts";
import { describeDrift } from "#lib/validation/drift.ts";

const DRIFT_VERDICTS = {
  too_early: { verdict: "Too early", tone: "neutral" },
  steady: { verdict: "Steady", tone: "good" },
  alarm: { verdict: "Alarm", tone: "bad" },
};

const OUTCOMES = {
  running: { outcome: "Running", tone: "neutral" },
  succeeded: { outcome: "Succeeded", tone: "good" },
  interrupted: { outcome: "Interrupted", tone: "warn" },
  failed: { outcome: "Failed", tone: "bad" },
};

export function LeagueTable({ leagues }: { leagues: LeagueStatus[] }) {
  return (
    <DataTable
      id="leagues"
      label="Published data"
      empty="Nothing is published yet"
      columns={[
        { id: "name", label: "League", href: "/{league}" },
        { id: "dataThrough", label: "Data through", format: "date" },
        { id: "verdict", label: "Drift", tone: "tone" },
        { id: "games", label: "Games", format: "integer" },
        { id: "release", label: "Model" },
        { id: "published", label: "Published", display: "publishedText" },
        { id: "finding", label: "Drift in detail" },
      ]}
      rows={leagues.map(({ drift, publishedAt, ...league }) => ({
        ...league,
        ...DRIFT_VERDICTS[drift.state],
        name: LEAGUES[league.league].name,
        published: publishedAt.toISOString(),
        publishedText: formatMoment(publishedAt),
        finding: describeDrift(drift),
      }))}
    />
  );
}

// The page is public, so error messages and the server's folders stay out of these two.
export function RunTable({ runs }: { runs: Run[] }) {
  return (
    <DataTable
      id="runs"
      label="Recent work"
      empty="No job has run in the last week"
      columns={[
        { id: "job", label: "Job" },
        { id: "outcome", label: "Outcome", tone: "tone" },
        { id: "started", label: "Started", display: "startedText" },
        { id: "seconds", label: "Seconds", format: "decimal1" },
      ]}
      rows={runs.map((run) => ({
        ...OUTCOMES[run.outcome],
        job: runTitle(run),
        started: run.startedAt.toISOString(),
        startedText: formatMoment(run.startedAt),
        seconds: run.finishedAt && (run.finishedAt.getTime() - run.startedAt.getTime()) / 1000,
      }))}
    />
  );
}

export function SetAsideTable({ files }: { files: Status["setAside"]["latest"] }) {
  return (
    <DataTable
      id="files"
      label="Files set aside"
      columns={[
        { id: "name", label: "File" },
        { id: "cause", label: "Cause", wrap: true },
      ]}
      rows={files.map(forReaders)}
    />
  );
}
