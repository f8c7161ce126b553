import { DataTable } from "#components/table/data-table.tsx";
import type { GamePart } from "#lib/db/games/game-report.ts";
import { formatNumber, type NumberFormat } from "#lib/format/format.ts";
import type { Side } from "#lib/hockey/game.ts";
import { STRENGTH_LABELS } from "#lib/hockey/strength.ts";

const PERIOD_LABELS = { 1: "1st period", 2: "2nd period", 3: "3rd period", ot: "Overtime" };

const FIGURES: { id: keyof GamePart["home"]; label?: string; format?: NumberFormat }[] = [
  { id: "gf", label: "Goals" },
  { id: "xgf", format: "decimal2" },
  { id: "sf", label: "Shots on goal" },
  { id: "cf", label: "Attempts" },
  { id: "hdf", label: "High danger" },
];

function labelOf({ period, strength }: GamePart, abbrevs: Record<Side, string>): string {
  if (period) return PERIOD_LABELS[period];
  if (strength === "pp" || strength === "pk")
    return `${abbrevs[strength === "pp" ? "home" : "away"]} power play`;
  return strength === "all" ? "Whole game" : STRENGTH_LABELS[strength];
}

interface Props {
  parts: readonly GamePart[];
  abbrevs: Record<Side, string>;
  /** Whether any shot was at an empty net. */
  hasEmptyNets: boolean;
}

export function PartsTable({ parts, abbrevs, hasEmptyNets }: Props) {
  const order = `${abbrevs.away} – ${abbrevs.home}`;
  // The game's xG score leaves out empty nets, so a figure with them in it goes by another name.
  const xgLabel = hasEmptyNets ? "xG with empty nets" : "Expected goals";
  const even = parts.find(({ strength }) => strength === "ev");
  const shown = parts.filter(
    ({ strength, home }) => strength !== "5v5" || home.seconds !== even?.home.seconds,
  );
  return (
    <DataTable
      id="parts"
      label={`By period and strength, ${order}`}
      columns={[
        { id: "part", label: order, sortable: false },
        { id: "minutes", label: "Time", format: "clock", sortable: false },
        ...FIGURES.map(({ id, label }) => ({ id, label: label ?? xgLabel, sortable: false })),
      ]}
      rows={shown.map((part) => ({
        part: labelOf(part, abbrevs),
        minutes: part.home.seconds / 60,
        highlight: !part.period && part.strength === "all",
        ...Object.fromEntries(
          FIGURES.map(({ id, format }) => [
            id,
            `${formatNumber(part.away[id], format)} – ${formatNumber(part.home[id], format)}`,
          ]),
        ),
      }))}
    />
  );
}
