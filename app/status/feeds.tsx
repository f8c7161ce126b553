import { Note } from "#components/layout/note.tsx";
import { Section } from "#components/layout/section.tsx";
import { DataTable } from "#components/table/data-table.tsx";
import type { FeedStatus } from "#lib/db/feeds/queries.ts";
import { formatMoment, formatNumber } from "#lib/format/format.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";

export function FeedSections({ feeds }: { feeds: FeedStatus[] }) {
  const followed = feeds
    .filter(({ skipped }) => !skipped)
    .map((feed) => ({ ...feed, name: LEAGUES[feed.league].name }));
  const problems = followed.flatMap(({ name, problems }) =>
    problems.latest.map((problem) => ({ name, ...problem })),
  );
  const total = followed.reduce((sum, feed) => sum + feed.problems.total, 0);
  return (
    <>
      <Section title="League feeds" lede="The games in each league's schedule, and how many have come in.">
        <DataTable
          id="feeds"
          label="League feeds"
          empty="No league is being fetched"
          columns={[
            { id: "name", label: "League" },
            { id: "listed", label: "Finished", format: "integer" },
            { id: "imported", label: "Imported", format: "integer" },
            { id: "withoutShifts", label: "No shifts", format: "integer" },
            { id: "postponed", label: "Postponed", format: "integer" },
            { id: "unfinished", label: "Unfinished", format: "integer" },
            { id: "checked", label: "Schedule read", display: "checkedText" },
          ]}
          rows={followed.map(({ checkedAt, problems: _, ...feed }) => ({
            ...feed,
            checked: checkedAt?.toISOString() ?? null,
            checkedText: checkedAt ? formatMoment(checkedAt) : "Not yet",
          }))}
        />
        {feeds.map(
          ({ league, skipped }) =>
            skipped && (
              <Note key={league} title={`The ${LEAGUES[league].name} is skipped:`}>
                {skipped}
              </Note>
            ),
        )}
      </Section>
      {total > 0 && (
        <Section
          title="Could not be fetched"
          lede={`The latest ${problems.length} of ${formatNumber(total)}. The next sync tries them again.`}
        >
          <DataTable
            id="unfetched"
            label="Could not be fetched"
            columns={[
              { id: "subject", label: "What" },
              { id: "cause", label: "Cause", wrap: true },
              { id: "name", label: "League" },
            ]}
            rows={problems}
          />
        </Section>
      )}
    </>
  );
}
