import { greatest } from "d3-array";
import { UrlChips } from "#components/controls/url-chips.tsx";
import { Columns, Section } from "#components/layout/section.tsx";
import { DataTable } from "#components/table/data-table.tsx";
import { formatCount, lowerFirst } from "#lib/format/format.ts";
import { DIMENSIONS } from "#lib/validation/calibration/dimensions.ts";
import type { Slice } from "#lib/validation/calibration/study.ts";
import { verdictOf } from "#lib/validation/calibration/verdict.ts";
import { intervalWords } from "#lib/validation/words.ts";
import { type DeskChoice, deskHref, scopeWords } from "./desk-link.ts";
import { GapFigure } from "./gap-figure.tsx";
import { ReliabilityFigure } from "./reliability-figure.tsx";

interface Props {
  choice: DeskChoice;
  /** At least one. */
  slices: readonly Slice[];
  /** The key of the slice whose own plot is wanted. */
  wanted: string | undefined;
}

/** The slices of one dimension: `by` if these shots can be cut by it, or else the first. */
export function slicesBy(slices: readonly Slice[], by: DeskChoice["by"]): Slice[] {
  const shown = slices.some(({ dimension }) => dimension === by) ? by : slices[0]?.dimension;
  return slices.filter(({ dimension }) => dimension === shown);
}

export function SliceSection({ choice, slices, wanted }: Props) {
  const dimensions = [...new Set(slices.map(({ dimension }) => dimension))];
  const rows = slicesBy(slices, choice.by).map((slice) => ({ ...slice, href: deskHref(choice, slice) }));
  const by = rows[0].dimension;
  const { label, noun } = DIMENSIONS[by];
  // Arenas have no order of their own.
  if (by === "arena") rows.sort((a, b) => b.gap.value - a.gap.value);
  const chosen =
    rows.find(({ key }) => key === wanted) ??
    rows.find(({ standing }) => standing === "off") ??
    greatest(rows, ({ xg }) => xg) ??
    rows[0];
  const verdict = verdictOf(chosen);
  const scope = scopeWords(choice);
  return (
    <Section
      id="slices"
      title="Slice by slice"
      lede={`The same shots, cut into ${formatCount(slices.length, "slice")}. Among that many, a few will look wrong by chance, so one is called off only if it stands out from all of them. Choose a slice for its own plot.`}
    >
      <UrlChips
        name="by"
        label="Slice by"
        value={by}
        clears={["slice", "slices-page"]}
        options={dimensions.map((value) => ({ value, label: DIMENSIONS[value].label }))}
      />
      <Columns>
        <GapFigure noun={noun} scope={scope} rows={rows} />
        <div id="slice" className="min-w-0">
          <ReliabilityFigure
            id="slice"
            title={`${chosen.label}: ${lowerFirst(verdict.label).replace(":", ",")}`}
            subtitle={scope}
            note={verdict.text}
            bands={chosen.bands}
          />
        </div>
      </Columns>
      <DataTable
        id="slices"
        label={`Calibration by ${noun}. ${scope}`}
        pageSize={40}
        columns={[
          { id: "label", label, href: "{href}" },
          { id: "verdict", label: "Verdict", tone: "tone" },
          {
            id: "gap",
            label: "Gap",
            definition: "How far goals ran above or below xG.",
            format: "signedPercent1",
          },
          { id: "low", label: "Likely range", format: "signedPercent0", display: "interval" },
          { id: "goals", label: "Goals", format: "integer" },
          { id: "xg", label: "xG", format: "decimal1" },
          { id: "shots", label: "Shots", format: "integer" },
        ]}
        rows={rows.map((row) => {
          const { tone, label: verdict } = verdictOf(row);
          const { label, href, goals, xg, shots, gap } = row;
          const interval = intervalWords(gap, "signedPercent0");
          return {
            label,
            href,
            verdict,
            tone,
            gap: gap.value,
            low: gap.low,
            interval,
            goals,
            xg,
            shots,
            highlight: row === chosen,
          };
        })}
      />
    </Section>
  );
}
