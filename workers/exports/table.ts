import { joinedIds, metricsFor } from "#lib/boards/catalogue.ts";
import { boardFilters } from "#lib/boards/filters.ts";
import { parseParams } from "#lib/boards/params.ts";
import { columnName, metricHeader, metricRecord, ratingsDateColumn } from "#lib/boards/records.ts";
import { queryBoard } from "#lib/db/boards/board.ts";
import { checkFilters } from "#lib/db/boards/check-filters.ts";
import { columnsOf, rowsOf } from "#lib/format/columns.ts";
import { metricRowSchema } from "#lib/site/tables/metric-table.ts";
import type { Subject } from "#lib/totals/subject.ts";
import { VARIANTS } from "#lib/xg/variants.ts";
import { createLog } from "../runtime/log.ts";
import type { Exporter } from "./exporter.ts";

const exportFilters = boardFilters.omit({ page: true, limit: true, preset: true, columns: true });

const FIRST_COLUMNS: Record<Subject, string[]> = {
  skaters: ["player_id", "name", "toi", "cf", "ca", "gf", "ga"],
  goalies: ["player_id", "name", "toi"],
  teams: ["team_id", "name", "toi", "cf", "ca", "gf", "ga"],
};

/** Every row of a board with the whole catalogue, and each xG metric again in all four variants. */
export function exportTable(subject: Subject): Exporter {
  return async (view, options) => {
    const given = parseParams(exportFilters, options);
    await checkFilters(view, subject, given);
    const everyRow = { minToi: 0, ...given, page: 1, limit: Number.MAX_SAFE_INTEGER };
    const board = await queryBoard(view, subject, { ...everyRow, columns: ["all"] });
    for (const note of board.notes) createLog().warn(note);
    const { rate } = board.filters;
    const metrics = metricsFor(subject, view.league);
    const records = new Map(board.rows.map((row) => [row.key, metricRecord(subject, row, metrics, rate)]));

    const expected = metrics.filter(({ defaultVariant }) => defaultVariant);
    const inVariant = (metric: (typeof metrics)[number], variant: string) =>
      `${columnName(metric, rate)}_${variant}`;
    for (const variant of VARIANTS) {
      const { rows } = await queryBoard(view, subject, {
        ...everyRow,
        variant,
        sort: "name",
        columns: expected.map(({ id }) => id),
      });
      for (const { key, values } of rows) {
        const record = records.get(key) ?? {};
        for (const metric of expected) record[inVariant(metric, variant)] = values[metric.id];
      }
    }

    const variants = expected.flatMap((metric) => VARIANTS.map((variant) => inVariant(metric, variant)));
    const names = metricHeader(
      subject,
      [...metrics.map((metric) => columnName(metric, rate)), ...variants],
      [...joinedIds(subject, view.league), ...ratingsDateColumn(board.rows)],
    );
    const header = [...new Set([...FIRST_COLUMNS[subject].filter((name) => names.includes(name)), ...names])];
    return {
      columns: columnsOf(metricRowSchema({ shape: {} }), header),
      batches: [rowsOf([...records.values()], header)],
    };
  };
}
