export interface SearchHit {
  kind: "skater" | "goalie" | "team" | "term";
  id: number | string;
  name: string;
  /** Tells namesakes apart: position, team, years. */
  detail: string;
  href: string;
}
