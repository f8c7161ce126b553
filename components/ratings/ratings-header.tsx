import type { ReactNode } from "react";
import { PageHeader } from "#components/layout/page-header.tsx";
import { SubNav } from "#components/layout/sub-nav.tsx";
import type { League } from "#lib/hockey/league.ts";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";

const PAGES = [
  { path: "", label: "Impact" },
  { path: "/shifts", label: "Shift performance" },
  { path: "/win-probability", label: "Win probability" },
];

interface Props {
  league: League;
  season?: Season;
  /** Without shifts there is only one page, and so no tabs. */
  hasShifts?: boolean;
  title: string;
  lede: ReactNode;
}

export function RatingsHeader({ league, season, hasShifts = true, title, lede }: Props) {
  const query = season === undefined ? "" : `?season=${seasonLabel(season)}`;
  return (
    <PageHeader eyebrow={`${league.name} ratings`} title={title} lede={lede}>
      {hasShifts && (
        <SubNav
          label="Ratings"
          items={PAGES.map(({ path, label }) => ({ href: `/${league.id}/ratings${path}${query}`, label }))}
        />
      )}
    </PageHeader>
  );
}
