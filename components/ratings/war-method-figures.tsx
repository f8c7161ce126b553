import { DataTable } from "#components/table/data-table.tsx";
import { WAR_PART_METRICS } from "#lib/boards/definitions/war.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import type { RatedSeasonHead } from "#lib/ratings/summary.ts";
import { FEATURES, type FeatureId } from "#lib/ratings/war/features.ts";
import { WAR_PARTS, type WarPart } from "#lib/ratings/war/player-war.ts";
import { type PriorWeights, type Skill, WEIGHTS } from "#lib/ratings/war/prior.ts";
import type { WarSummary } from "#lib/ratings/war/season-war.ts";

const SKILLS: [Skill, string][] = [
  ["offence", "Offence"],
  ["defence", "Defence"],
  ["powerPlay", "PP"],
  ["penaltyKill", "PK"],
  ["finishing", "Finishing"],
];

/** The weights of skaters' priors, with shifts or without. */
export function PriorWeightsTable({ kind }: { kind: "timed" | "untimed" }) {
  const cells = (read: (weights: PriorWeights) => number | undefined) =>
    Object.fromEntries(SKILLS.map(([skill]) => [skill, read(WEIGHTS[kind][skill]) ?? null]));
  const used = (Object.keys(FEATURES) as FeatureId[]).filter((id) =>
    SKILLS.some(([skill]) => id in WEIGHTS[kind][skill].box),
  );
  return (
    <DataTable
      id={kind}
      label={`The prior's weights ${kind === "timed" ? "with" : "without"} shifts`}
      columns={[
        { id: "name", label: "Input" },
        ...SKILLS.map(([id, label]) => ({ id, label, format: "signed3" as const })),
      ]}
      rows={[
        ...used.map((id) => ({ name: FEATURES[id].label, ...cells(({ box }) => box[id]) })),
        { name: "Carry from earlier seasons", ...cells(({ carry }) => carry), highlight: true },
      ]}
    />
  );
}

export function ReplacementTable({ season, summary }: { season: number; summary: WarSummary }) {
  const level = (role: "F" | "D" | "G", part: WarPart) =>
    (role === "G") === (part === "goaltending") ? summary.replacement[role][part] : null;
  const column = (id: string, label: string) => ({
    id,
    label,
    definition: "Goals above an average player, per 60 minutes.",
    format: "signed2" as const,
  });
  return (
    <DataTable
      id="replacement"
      label={`Replacement level, ${seasonLabel(season)}`}
      columns={[
        { id: "name", label: `Goals per 60, ${seasonLabel(season)}` },
        column("F", "Forwards"),
        column("D", "Defence"),
        column("G", "Goalies"),
      ]}
      rows={WAR_PARTS.map((part) => ({
        name: WAR_PART_METRICS[part].label,
        F: level("F", part),
        D: level("D", part),
        G: level("G", part),
      }))}
    />
  );
}

export function ExchangeRatesTable({ rated }: { rated: RatedSeasonHead[] }) {
  return (
    <DataTable
      id="rates"
      label="What a win and a penalty were worth"
      columns={[
        { id: "season", label: "Season" },
        { id: "win", label: "Goals per win", format: "decimal1" },
        { id: "minor", label: "Goals per minor", format: "decimal2" },
      ]}
      rows={rated
        .toReversed()
        .flatMap(({ season, summary: { war } }) =>
          war ? { season: seasonLabel(season), win: war.goalsPerWin, minor: war.goalsPerMinor } : [],
        )}
    />
  );
}
