import { Section } from "#components/layout/section.tsx";
import { DataTable } from "#components/table/data-table.tsx";
import type { ArchiveCheck } from "#lib/db/operations/queries.ts";
import { formatNumber, listWords } from "#lib/format/format.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";

const SECTIONS = [
  {
    id: "waiting",
    title: "Games waiting for a file",
    lede: "Some of their files have come, and cannot be used without the rest.",
  },
  {
    id: "missing",
    title: "Games missing from the archive",
    lede: "The site still shows them, but a backup could not restore them until their files are imported again.",
  },
] as const;

export function ArchiveSections({ archive }: { archive: ArchiveCheck }) {
  return SECTIONS.map(({ id, title, lede }) => {
    const { total, first } = archive[id];
    const cut = total > first.length ? ` These are the first ${first.length} of ${formatNumber(total)}.` : "";
    return (
      total > 0 && (
        <Section key={id} title={title} lede={lede + cut}>
          <DataTable
            id={id}
            label={title}
            pageSize={10}
            columns={[
              { id: "game", label: "Game" },
              { id: "league", label: "League" },
              { id: "lacks", label: "Lacks", wrap: true },
            ]}
            rows={first.map(({ league, gameId, lacks }) => ({
              game: String(gameId),
              league: LEAGUES[league].name,
              lacks: listWords(lacks),
            }))}
          />
        </Section>
      )
    );
  });
}
