import type { Metadata } from "next";
import { DatabaseAway } from "#app/_shared/database-away.tsx";
import { ProgressBars } from "#app/_shared/no-data.tsx";
import { AutoRefresh } from "#components/layout/auto-refresh.tsx";
import { Command } from "#components/layout/empty-state.tsx";
import { Note } from "#components/layout/note.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { Section } from "#components/layout/section.tsx";
import { StatTile, StatTiles } from "#components/layout/stat-tile.tsx";
import { Verdict } from "#components/layout/verdict.tsx";
import { isDatabaseAway } from "#lib/db/away.ts";
import { queryStatus } from "#lib/db/operations/status.ts";
import { readSite } from "#lib/db/read.ts";
import { formatCount, formatDate, formatMoment, formatNumber } from "#lib/format/format.ts";
import { healthOf } from "#lib/site/health.ts";
import { runTitle } from "#lib/site/status-words.ts";
import { ArchiveSections } from "./archive.tsx";
import { FeedSections } from "./feeds.tsx";
import { LeagueTable, RunTable, SetAsideTable } from "./tables.tsx";

export const metadata: Metadata = { title: "Status" };

const clock = (moment: Date) => `${moment.toISOString().slice(11, 16)} UTC`;

export default async function StatusPage() {
  const status = await readSite((db) => queryStatus(db)).catch((error) => {
    if (!isDatabaseAway(error)) throw error;
  });
  if (!status) return <DatabaseAway />;
  const { leagues, feeds, workers, nextRun, progress, runs, failures, setAside, archive } = status;
  const health = healthOf(status);
  const [last] = runs;
  return (
    <>
      <PageHeader
        title="Site status"
        lede="How far the data goes, and whether the work behind it is running."
      >
        {health.status === "ok" ? (
          <Verdict tone="good">Nothing needs attention</Verdict>
        ) : (
          <Note tone="warn" title="Needs attention:">
            {health.problems.join("; ")}. On the server, <Command>slotline status</Command> gives the details.
          </Note>
        )}
      </PageHeader>
      <StatTiles>
        <StatTile
          label="Last run"
          value={last ? clock(last.startedAt) : "None"}
          detail={last ? `${formatDate(last.startedAt.getTime())}, ${runTitle(last)}` : "In the last week"}
        />
        <StatTile
          label="Next run"
          value={nextRun ? clock(nextRun) : "None"}
          detail={
            nextRun
              ? `${formatDate(nextRun.getTime())}, ${formatCount(workers, "worker")} running`
              : "No worker is running"
          }
        />
        <StatTile
          label="Failures"
          value={formatNumber(failures.length)}
          detail="Jobs whose latest run did not finish"
        />
        <StatTile
          label="Files set aside"
          value={formatNumber(setAside.total)}
          detail="Files that could not be read"
        />
        <StatTile
          label="Games not archived"
          value={formatNumber(archive?.missing.total)}
          detail={archive ? `Checked ${formatMoment(archive.checkedAt)}` : "Not checked yet"}
        />
      </StatTiles>
      {progress.length > 0 && (
        <Section title="Under way">
          <ProgressBars steps={progress} />
        </Section>
      )}
      <Section
        title="Published data"
        lede="Drift compares the latest season's goals with the goals that the model expected."
      >
        <LeagueTable leagues={leagues} />
      </Section>
      {archive && <ArchiveSections archive={archive} />}
      {feeds.length > 0 && <FeedSections feeds={feeds} />}
      <Section title="Recent work" lede="The latest run of each job in the last week.">
        <RunTable runs={runs} />
      </Section>
      {setAside.total > 0 && (
        <Section
          title="Files set aside"
          lede={`The latest ${setAside.latest.length} of ${formatNumber(setAside.total)}. Each import tries them again, until they are mended or deleted.`}
        >
          <SetAsideTable files={setAside.latest} />
        </Section>
      )}
      <AutoRefresh seconds={progress.length > 0 ? 2 : 15} />
    </>
  );
}
