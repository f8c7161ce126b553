import { IntervalFigure } from "#components/figure/chart-figures.tsx";
import { Columns } from "#components/layout/section.tsx";
import { DataTable } from "#components/table/data-table.tsx";
import { formatNumber } from "#lib/format/format.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import type { PowerPlayEvidence, Separation } from "#lib/validation/peers/power-play.ts";
import { OURS, PEER_COLOR } from "./sides.ts";

const multiple = ({ goals, others }: Separation) => (goals !== null && others ? goals / others : null);

export function PowerPlayFigures({
  evidence: { source, season, even, advantage },
}: {
  evidence: PowerPlayEvidence;
}) {
  const states = Object.entries({ "5v5": even, "5v4": advantage });
  const sides = [
    { side: "theirs", series: source, color: PEER_COLOR },
    { side: "ours", series: OURS.label, color: OURS.color },
  ] as const;
  const moves = (side: "theirs" | "ours") => (advantage.auc[side] > even.auc[side] ? "rises" : "falls");
  const far = advantage.bands.findLast(({ theirs }) => multiple(theirs) !== null) ?? advantage.bands[0];
  const scope = `${seasonLabel(season)} regular season`;
  return (
    <>
      <Columns>
        <IntervalFigure
          id="power-play-auc"
          title={`On the power play, their knack for spotting goals ${moves("theirs")}, and ours ${moves("ours")}`}
          subtitle={`How often a goal was rated above a shot that stayed out, on the same shots; ${scope}`}
          label="AUC at 5v5 and at 5v4"
          x={{ label: "AUC", format: "decimal3", domain: [0.5, 1] }}
          rows={states.flatMap(([label, { auc }]) =>
            sides.map(({ side, ...look }) => ({ label, ...look, value: auc[side] })),
          )}
        />
        <IntervalFigure
          id="power-play-values"
          title={`${far.label} at 5v4, the file rates goals ${formatNumber(multiple(far.theirs), "decimal1")} times as high as other shots`}
          subtitle={`How much higher goals were rated than other shots from the same range, at 5v4; ${scope}`}
          label="Value of goals against other shots at 5v4, by distance"
          mark="bar"
          x={{ label: "Multiple", format: "decimal1" }}
          rows={advantage.bands.flatMap((band) =>
            sides.flatMap(({ side, ...look }) => {
              const value = multiple(band[side]);
              return value === null ? [] : { label: band.label, ...look, value };
            }),
          )}
        />
      </Columns>
      <DataTable
        id="power-play"
        label={`Mean values that ${source} and Slotline gave to goals and to other shots, ${scope}`}
        columns={[
          { id: "range", label: "Range" },
          { id: "shots", label: "Shots", format: "integer" },
          { id: "goals", label: "Goals", format: "integer" },
          {
            id: "theirGoals",
            label: "File: goals",
            format: "decimal3",
            definition: "The mean value in the file of the shots that went in.",
          },
          { id: "theirOthers", label: "File: others", format: "decimal3" },
          { id: "ourGoals", label: "Ours: goals", format: "decimal3" },
          { id: "ourOthers", label: "Ours: others", format: "decimal3" },
        ]}
        rows={states.flatMap(([state, { bands }]) =>
          bands.map(({ label, shots, goals, theirs, ours }) => ({
            ...{ range: `${state}, ${label.toLowerCase()}`, shots, goals },
            ...{
              theirGoals: theirs.goals,
              theirOthers: theirs.others,
              ourGoals: ours.goals,
              ourOthers: ours.others,
            },
          })),
        )}
      />
    </>
  );
}
