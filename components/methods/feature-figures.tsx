import { greatest, least, sum } from "d3-array";
import { IntervalFigure } from "#components/figure/chart-figures.tsx";
import { DataTable } from "#components/table/data-table.tsx";
import { formatCount, formatNumber } from "#lib/format/format.ts";
import { clearSign } from "#lib/stats/estimate.ts";
import { TYPE_LABELS } from "#lib/validation/calibration/dimensions.ts";
import { gapOf } from "#lib/validation/calibration/judge.ts";
import { gapWords } from "#lib/validation/calibration/words.ts";
import type { BehindTheNet, TypeTally } from "#lib/validation/methods/shot-study.ts";
import { BLOCK_NAMES, BLOCKS, type BlockName } from "#lib/xg/logistic/blocks.ts";
import type { LogisticSettings } from "#lib/xg/settings.ts";
import { FEWEST_GOALS_DUE } from "./findings.ts";
import { constant } from "./words.ts";

const READS: Record<BlockName, string> = {
  geometry: "An intercept, straight lines in distance and angle, and their product",
  surface: "A smooth sheet over distance and angle together",
  farBands: "A step for each band of long shots",
  lanes: "Feet out from the goal line, and feet from the middle",
  edges: "Steps for the goal mouth, behind the net and outside the zone",
  strength: "The skaters on each side, and whether the shooter's goalie is pulled",
  strengthGeometry: "How each strength's slopes differ from those at 5v5",
  shotType: "Each type against a wrist shot",
  typeGeometry: "Each type's own curves in distance and angle, and its value with an extra skater",
  hands: "Which wing the shooter is on, and which side the goalie's glove",
  priorEvent: "The last play: what, whose, where and how long ago",
  quickPlay: "Shots straight after a play, and whether that play was the shooter's",
  rebound: "Second chances: off what, from how far, and how far the goalie had to turn",
  rush: "Shots soon after play outside the zone, or after a faceoff in it",
  buildUp: "Time since the play before last, and since the other side's attempt",
  earlierEvent: "What the play before last was, and whose",
  gameState: "The score, home ice, the playoffs and the long change",
};

export function BlocksTable({ penalties }: Pick<LogisticSettings, "penalties">) {
  const rows = BLOCK_NAMES.flatMap((id) => {
    const [{ label, terms }, ridge] = [BLOCKS[id], penalties[id]];
    return ridge
      ? { id, label, reads: READS[id], terms: terms.length, ridge, ridgeText: constant(ridge) }
      : [];
  });
  return (
    <>
      <p>
        This release has{" "}
        {formatCount(
          sum(rows, ({ terms }) => terms),
          "coefficient",
        )}{" "}
        in {formatCount(rows.length, "block")}.
      </p>
      <DataTable
        id="blocks"
        label="The regression's blocks"
        columns={[
          { id: "label", label: "Block", href: "./coefficients?block={id}#the-coefficients" },
          { id: "reads", label: "What it reads", wrap: true, sortable: false },
          { id: "terms", label: "Coefficients", format: "integer" },
          {
            id: "ridge",
            label: "Ridge",
            format: "integer",
            display: "ridgeText",
            definition:
              "The penalty on the block. The larger it is, the more evidence a coefficient needs to move.",
          },
        ]}
        rows={rows}
      />
    </>
  );
}

export function ShotTypeFigure({ types }: { types: readonly TypeTally[] }) {
  const rows = types
    .filter(({ xg }) => xg >= FEWEST_GOALS_DUE)
    .map((tally) => ({ ...tally, label: TYPE_LABELS[tally.type], ...gapOf(tally) }))
    .sort((a, b) => b.value - a.value);
  const [best, worst] = [greatest(rows, ({ value }) => value), least(rows, ({ value }) => value)];
  const tips = rows.find(({ type }) => type === "tip");
  const overall = sum(types, ({ goals }) => goals) / sum(types, ({ shots }) => shots);
  return (
    <>
      {tips && (
        <p>
          Tips show the difference. They go in {formatNumber(tips.goals / tips.shots, "percent1")} of the
          time, against {formatNumber(overall, "percent1")} for all shots, and come from{" "}
          {formatNumber(tips.feet / tips.shots)} ft on average. Their goals are {gapWords(tips.value)} what
          all shots from the same places would bring.
        </p>
      )}
      {best && worst && best !== worst && (
        <IntervalFigure
          id="shot-type"
          title={`From the same spot, ${best.label.toLowerCase()} did best and ${worst.label.toLowerCase()} worst`}
          subtitle="Each type's goals against those of all shots from the same few feet of ice in the same season"
          note={`Lines show the likely range (95%). Types that were due fewer than ${FEWEST_GOALS_DUE} goals are left out.`}
          label="Scoring by shot type, allowing for place"
          x={{ label: "Goals above or below the usual for the place", format: "signedPercent0" }}
          references={[{ x: 0 }]}
          rows={rows.map(({ label, value, low, high }) => ({ label, value, low, high }))}
        />
      )}
      <DataTable
        id="types"
        label="Shots by type, all seasons"
        columns={[
          { id: "label", label: "Type" },
          { id: "shots", label: "Shots", format: "integer" },
          { id: "rate", label: "Scored", format: "percent1" },
          { id: "feet", label: "Distance, ft", format: "decimal1" },
        ]}
        rows={types.map(({ type, shots, goals, feet }) => ({
          label: TYPE_LABELS[type],
          shots,
          rate: goals / shots,
          feet: feet / shots,
        }))}
      />
    </>
  );
}

export function BehindTheNetWords({ behind }: { behind: BehindTheNet }) {
  const { shots, goals, xg, mirrorGoals } = behind;
  const verdict = [
    "The model overvalues shots from behind the net.",
    "The model's value for shots from behind the net is right to within luck.",
    "The model undervalues shots from behind the net.",
  ][clearSign(gapOf(behind)) + 1];
  if (mirrorGoals < FEWEST_GOALS_DUE) {
    return (
      <p>
        Checking the values given to shots from behind the net needs more of them than the{" "}
        {formatNumber(shots)} loaded here.
      </p>
    );
  }
  const rate = (part: number) => formatNumber(part / shots, "percent1");
  return (
    <p>
      <strong>{verdict}</strong> In these games, {formatCount(shots, "shot")} from behind the goal line were
      given {rate(xg)} in advance, and {rate(goals)} went in. Their mirror images in front of it scored{" "}
      {rate(mirrorGoals)}.
    </p>
  );
}
