import { groups } from "d3-array";
import type { League } from "#lib/hockey/league.ts";
import type { Subject } from "#lib/totals/subject.ts";
import { columnFormulas, type Formula, formulasFor, metricIds } from "./catalogue.ts";
import type { GameFilters, MetricFilters } from "./filters.ts";
import { type Preset, presetsFor } from "./presets.ts";
import { columnName } from "./records.ts";

export interface Columns {
  preset: Preset;
  /** The reader's own choice, if any of it can be shown. */
  custom: string[] | undefined;
  shown: Formula[];
  /** Every metric that these games can give. */
  available: Map<string, Formula>;
  rate: MetricFilters["rate"];
}

/** Playoff games earn none. */
const ABOUT_POINTS: readonly string[] = metricIds("standings_points points_pct ot_losses");

/** Per 60, a total and its named rate are one column, of which the first is kept. */
export function distinctColumns(formulas: readonly Formula[], rate: MetricFilters["rate"]): Formula[] {
  return groups(formulas, ({ metric }) => columnName(metric, rate)).map(([, [first]]) => first);
}

/** Without shifts, skaters fall back to individual totals, so that a table is never all blanks. */
export function chooseColumns(
  subject: Subject,
  league: League,
  filters: Pick<MetricFilters, "rate" | "preset" | "columns" | "strength"> &
    Partial<Pick<GameFilters, "type">>,
  hasShifts: boolean,
): Columns {
  const timed = hasShifts || subject !== "skaters";
  const rate = timed ? filters.rate : "totals";
  const formulas = columnFormulas(subject, league, rate).filter(({ metric }) => timed || !metric.needsShifts);
  const available = new Map(formulas.map((formula) => [formula.metric.id, formula]));
  const presets = presetsFor(subject, hasShifts, filters.strength);
  const preset = presets.find(({ id }) => id === filters.preset) ?? presets[0];
  const asked = filters.columns?.includes("all")
    ? formulasFor(subject, league).map(({ metric }) => metric.id)
    : filters.columns;
  const possible = asked?.filter((id) => available.has(id));
  const custom = possible?.length ? possible : undefined;
  const usual = preset.columns.filter((id) => filters.type !== "playoffs" || !ABOUT_POINTS.includes(id));
  const listed = (custom ?? usual).flatMap((id) => available.get(id) ?? []);
  const shown = distinctColumns(listed, rate);
  return { preset, custom, shown, available, rate };
}
