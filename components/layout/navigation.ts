interface MenuPage {
  /** Below `/{league}`. Pages below this one count as part of it. */
  path: string;
  label: string;
  /** The query parameter that tells this page from another of the same path. */
  param?: string;
  /** Not offered for a league that has no shifts. */
  needsShifts?: boolean;
  /** At the site's root, where the league is a query parameter. */
  siteWide?: boolean;
}

interface MenuSection {
  label: string;
  /** The section's entry leads to the first. A section with none is not offered. */
  pages: MenuPage[];
}

const MENU: MenuSection[] = [
  { label: "Overview", pages: [{ path: "", label: "Overview" }] },
  { label: "Games", pages: [{ path: "/games", label: "Games" }] },
  {
    label: "Standings",
    pages: [
      { path: "/standings", label: "Standings" },
      { path: "/odds", label: "Playoff odds" },
      { path: "/playoffs", label: "Bracket" },
      { path: "/cool-off", label: "Who will cool off" },
    ],
  },
  {
    label: "Players",
    pages: [
      { path: "/skaters", label: "Skaters" },
      { path: "/goalies", label: "Goalies" },
      { path: "/ratings", label: "Ratings" },
      { path: "/awards", label: "Awards" },
      { path: "/projections", label: "Projections" },
      { path: "/talent", label: "Talent" },
      { path: "/compare", label: "Compare" },
    ],
  },
  {
    label: "Teams",
    pages: [
      { path: "/teams", label: "Teams" },
      { path: "/rankings", label: "Power rankings" },
      { path: "/lines", label: "Lines", needsShifts: true },
      { path: "/together", label: "With or without", needsShifts: true },
      { path: "/compare", label: "Compare", param: "teams" },
    ],
  },
  {
    label: "The model",
    pages: [
      { path: "/methods", label: "Methods" },
      { path: "/validation", label: "Validation" },
      { path: "/calibration", label: "Calibration" },
      { path: "/glossary", label: "Glossary", siteWide: true },
      { path: "/data", label: "Downloads", siteWide: true },
    ],
  },
];

export function offeredSections(hasShifts: boolean): MenuSection[] {
  return MENU.map(({ label, pages }) => ({
    label,
    pages: pages.filter((page) => hasShifts || !page.needsShifts),
  })).filter(({ pages }) => pages.length > 0);
}

export function pageHref({ path, param, siteWide }: MenuPage, league: string): string {
  return siteWide ? `${path}?league=${league}` : `/${league}${path}${param ? `?${param}=` : ""}`;
}
