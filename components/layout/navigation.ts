export interface NavigationEntry {
  /** Below `/{league}`. */
  path: string;
  label: string;
  /** Not offered for a league that has no shifts. */
  needsShifts?: boolean;
}

/** The site's sections, in the masthead's order. */
const NAVIGATION: readonly NavigationEntry[] = [
  { path: "/games", label: "Games" },
  { path: "/skaters", label: "Skaters" },
  { path: "/goalies", label: "Goalies" },
  { path: "/teams", label: "Teams" },
  { path: "/lines", label: "Lines", needsShifts: true },
  { path: "/ratings", label: "Ratings", needsShifts: true },
  { path: "/talent", label: "Talent" },
  { path: "/compare", label: "Compare" },
  { path: "/calibration", label: "Calibration" },
  { path: "/validation", label: "Validation" },
  { path: "/methods", label: "Methods" },
];

export function offeredSections(hasShifts: boolean): NavigationEntry[] {
  return NAVIGATION.filter((entry) => hasShifts || !entry.needsShifts);
}
