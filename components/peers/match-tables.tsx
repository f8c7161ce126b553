import { groups } from "d3-array";
import { DataTable } from "#components/table/data-table.tsx";
import { KIND_NAMES } from "#lib/hockey/peers/table.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { STRENGTH_LABELS } from "#lib/hockey/strength.ts";
import { LEFT_OUT_REASONS } from "#lib/validation/peers/pairs.ts";
import type { TableMatch } from "#lib/validation/peers/totals-study.ts";

/** The whole list is a download. */
const MOST_NAMES = 300;

export function MatchTables({ matches }: { matches: readonly TableMatch[] }) {
  const latest = matches.toSorted((a, b) => b.season - a.season);
  const everyRow = latest.flatMap(({ source, season, leftOut }) =>
    leftOut.map(({ name, team, reason }) => ({ name, team, source, season: seasonLabel(season), reason })),
  );
  // A site's tables of one season mostly fail on the same people.
  const names = groups(everyRow, (row) => JSON.stringify(row)).map(([, [row]]) => row);
  const order = Object.keys(LEFT_OUT_REASONS);
  names.sort((a, b) => order.indexOf(a.reason) - order.indexOf(b.reason));
  return (
    <>
      <DataTable
        id="left-out"
        label="Rows that were left out"
        empty="No row was left out."
        pageSize={10}
        columns={[
          { id: "name", label: "Left out", detail: "team" },
          { id: "reason", label: "Why" },
          { id: "source", label: "Source" },
          { id: "season", label: "Season" },
        ]}
        rows={names.slice(0, MOST_NAMES).map((row) => ({ ...row, reason: LEFT_OUT_REASONS[row.reason] }))}
      />
      {names.length > MOST_NAMES && (
        <p className="text-sm text-muted">
          These are the first {MOST_NAMES}. The download below has them all.
        </p>
      )}
      <DataTable
        id="tables"
        label="Tables that are loaded"
        pageSize={10}
        columns={[
          { id: "source", label: "Loaded" },
          { id: "kind", label: "Table of" },
          { id: "season", label: "Season" },
          { id: "strength", label: "Strength" },
          { id: "rows", label: "Rows", format: "integer" },
          { id: "compared", label: "Compared", format: "integer", detail: "why" },
        ]}
        rows={latest.map(({ source, kind, season, strength, rows, compared, provisional }) => ({
          ...{
            source,
            kind: KIND_NAMES[kind],
            season: seasonLabel(season),
            strength: STRENGTH_LABELS[strength],
          },
          ...{ rows, compared, why: provisional ? "our first, self-fitted season" : undefined },
        }))}
      />
    </>
  );
}
