import type { Provenance } from "./provenance.tsx";

export type Cell = string | number | null;

export interface Sheet {
  header: string[];
  rows: Cell[][];
}

/** One sheet from several charts': a column for each heading that any of them fills. */
export function mergeSheets(charts: readonly (Sheet & { label: string })[]): Sheet {
  const records = charts.flatMap(({ label, header, rows }) =>
    rows.map((row) => {
      const cells = header.map((name, i): [string, Cell] => [name, row[i]]);
      return new Map(charts.length > 1 ? [["chart", label], ...cells] : cells);
    }),
  );
  const names = new Set(["chart", ...charts.flatMap((chart) => chart.header)]);
  const header = [...names].filter((name) => records.some((record) => (record.get(name) ?? null) !== null));
  return { header, rows: records.map((record) => header.map((name) => record.get(name) ?? null)) };
}

/** The caption and provenance go in columns, not in a preamble, so that the file stays one table. */
export function captioned({ header, rows }: Sheet, caption: string, provenance: Provenance | null): Sheet {
  const extra = {
    caption,
    ...(provenance && {
      source: provenance.credit,
      model_version: provenance.release,
      data_through: provenance.dataThrough,
    }),
  };
  return {
    header: [...header, ...Object.keys(extra)],
    rows: rows.map((row) => [...row, ...Object.values(extra)]),
  };
}
