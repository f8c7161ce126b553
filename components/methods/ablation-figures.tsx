import { COLORS } from "#components/charts/colors.ts";
import { IntervalFigure } from "#components/figure/chart-figures.tsx";
import { DataTable } from "#components/table/data-table.tsx";
import { formatCount, formatDate, formatNumber } from "#lib/format/format.ts";
import { clearSign } from "#lib/stats/estimate.ts";
import type { Ablation, AblationReport } from "#lib/validation/methods/ablation.ts";
import { perThousand } from "#lib/validation/words.ts";
import { blocksVerdict, familyTitle, lossVerdict } from "./findings.ts";
import { estimateWords } from "./words.ts";

function LossFigure({
  id,
  title,
  ablations,
  heldOut,
}: { id: string; title: string } & Pick<AblationReport, "ablations" | "heldOut">) {
  return (
    <IntervalFigure
      id={id}
      title={title}
      subtitle={`How much worse the model does without each one, on ${formatCount(heldOut.shots, "later shot")}`}
      note="Lines show the likely range (95%). Grey ones could be luck."
      label="The change in log loss when each is dropped"
      x={{ label: "Extra log loss per 1,000 shots", format: "signed2" }}
      references={[{ x: 0 }]}
      rows={ablations
        .toSorted((a, b) => b.logLoss.value - a.logLoss.value)
        .map(({ label, logLoss }) => ({
          label,
          ...perThousand(logLoss),
          color: [COLORS.low, COLORS.muted, COLORS.high][clearSign(logLoss) + 1],
        }))}
    />
  );
}

function ofKind(ablations: readonly Ablation[], kind: Ablation["kind"]): Ablation[] {
  return ablations.filter((one) => one.kind === kind);
}

export function FamilyFigure({ ablations, heldOut }: AblationReport) {
  const families = ofKind(ablations, "family");
  return <LossFigure id="families" title={familyTitle(families)} ablations={families} heldOut={heldOut} />;
}

export function BlockFigure({ ablations, heldOut }: AblationReport) {
  const blocks = ofKind(ablations, "block");
  const missed = blocks.filter(({ logLoss }) => clearSign(logLoss) > 0).length;
  return (
    <>
      <p>{blocksVerdict(ablations)}</p>
      <LossFigure
        id="blocks"
        title={`${missed} of ${blocks.length} blocks ${missed === 1 ? "is" : "are"} clearly missed when dropped alone`}
        ablations={blocks}
        heldOut={heldOut}
      />
    </>
  );
}

export function RidgeWords({ ablations }: AblationReport) {
  const [freed, dropped] = ["freed", "block"].map((kind) =>
    ablations.find((one) => one.kind === kind && one.id === "strengthGeometry"),
  );
  const says = ({ logLoss }: Ablation) =>
    `${lossVerdict(logLoss)}: log loss per 1,000 shots moved by ${estimateWords(perThousand(logLoss), "signed2")}`;
  if (!freed || !dropped)
    return <p>This release gives every strength the geometry of 5v5, so there is no ridge to test.</p>;
  return (
    <p>
      Setting the slopes free made the model {says(freed)}. Giving every strength the slopes of 5v5 made it{" "}
      {says(dropped)}.
    </p>
  );
}

export function DiagnosticsTable({ training, heldOut }: AblationReport) {
  const parts = [
    { name: "Fitted on", ...training },
    { name: "Held out", ...heldOut },
  ];
  return (
    <>
      <p>
        With every block in, AUC is {formatNumber(training.auc, "decimal3")} on the shots it was fitted on and{" "}
        {formatNumber(heldOut.auc, "decimal3")} on the later ones.{" "}
        {heldOut.auc < training.auc
          ? "The drop mixes overfitting with change in the games, and it is why we quote only forward results."
          : "Doing no worse on unseen shots suggests that they happened to be easier to rank."}
      </p>
      <DataTable
        id="diagnostics"
        label="The full regression on its own shots and on later ones"
        columns={[
          { id: "name", label: "Shots" },
          { id: "dates", label: "Dates", sortable: false },
          { id: "shots", label: "Count", format: "integer" },
          { id: "rate", label: "Scored", format: "percent2" },
          { id: "logLoss", label: "Log loss", format: "decimal4" },
          { id: "brier", label: "Brier", format: "decimal4" },
          { id: "auc", label: "AUC", format: "decimal3" },
          {
            id: "calibrationError",
            label: "Cal. error",
            format: "decimal4",
            definition: "The mean gap between xG and the goal rate, over ten equal groups of shots.",
          },
        ]}
        rows={parts.map((part) => ({
          ...part,
          rate: part.goals / part.shots,
          dates: `${formatDate(part.firstDate)} to ${formatDate(part.lastDate)}`,
        }))}
      />
    </>
  );
}
