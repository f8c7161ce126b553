import type { ReactNode } from "react";
import { PageHeader } from "#components/layout/page-header.tsx";
import { SubNav } from "#components/layout/sub-nav.tsx";
import { filterParams } from "#lib/boards/filters.ts";
import type { League } from "#lib/hockey/league.ts";
import type { Season } from "#lib/hockey/season.ts";

const PAGES = [
  { path: "", label: "Player value" },
  { path: "/shifts", label: "Shift performance" },
  { path: "/win-probability", label: "Win probability" },
];

interface Props {
  league: League;
  season?: Season;
  to?: string;
  /** Without shifts there is only one page, and so no tabs. */
  hasShifts?: boolean;
  title: string;
  lede: ReactNode;
  answer?: string | null;
}

export function RatingsHeader({ league, season, to, hasShifts = true, title, lede, answer }: Props) {
  const query = season === undefined ? "" : `?${filterParams({ season, to })}`;
  return (
    <PageHeader eyebrow={`${league.name} ratings`} title={title} lede={lede} answer={answer}>
      {hasShifts && (
        <SubNav
          label="Ratings"
          items={PAGES.map(({ path, label }) => ({ href: `/${league.id}/ratings${path}${query}`, label }))}
        />
      )}
    </PageHeader>
  );
}
