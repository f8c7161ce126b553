// The ways in which a league's table is set out.
import { groups } from "d3-array";
import type { StandingsRow } from "./table.ts";

export const GROUPINGS = ["wild-card", "division", "conference", "league"] as const;
export type Grouping = (typeof GROUPINGS)[number];

export interface StandingsBlock {
  /** Null for a table's only block. */
  title: string | null;
  rows: StandingsRow[];
}

/** Those that tell this table's teams apart, the one that shows the playoff race first. */
export function groupingsOf(rows: readonly StandingsRow[]): Grouping[] {
  const parts = (field: "division" | "conference") =>
    rows.every((row) => row[field]) && new Set(rows.map((row) => row[field])).size > 1;
  const offered: Record<Grouping, boolean> = {
    "wild-card": rows.some(({ playoffPlace }) => playoffPlace?.wildCard),
    division: parts("division"),
    conference: parts("conference"),
    league: true,
  };
  return GROUPINGS.filter((grouping) => offered[grouping]);
}

function by(rows: StandingsRow[], field: "division" | "conference"): StandingsBlock[] {
  return groups(rows, (row) => row[field])
    .map(([title, own]) => ({ title, rows: own }))
    .sort((a, b) => String(a.title).localeCompare(String(b.title), "en"));
}

/** A table for each conference, or one for the league, each in blocks. */
export function groupStandings(rows: StandingsRow[], grouping: Grouping) {
  if (grouping === "league") return [{ conference: null, blocks: [{ title: null, rows }] }];
  return by(rows, "conference").map(({ title: conference, rows: own }) => {
    if (grouping === "conference") return { conference, blocks: [{ title: null, rows: own }] };
    if (grouping === "division") return { conference, blocks: by(own, "division") };
    const leaders = own.filter(({ playoffPlace }) => playoffPlace && !playoffPlace.wildCard);
    const chasing = { title: "Wild card", rows: own.filter((row) => !leaders.includes(row)) };
    return { conference, blocks: [...by(leaders, "division"), chasing] };
  });
}
