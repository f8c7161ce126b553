import { bisectRight, greatest, groups, max } from "d3-array";
import { sequentialColor } from "#components/charts/colors.ts";
import { ColorRamp } from "#components/charts/legend.tsx";
import { Figure } from "#components/figure/figure.tsx";
import { Rink } from "#components/rink/rink.tsx";
import { formatNumber } from "#lib/format/format.ts";
import { distanceToNet } from "#lib/hockey/rink.ts";
import { roundTo } from "#lib/stats/round-to.ts";
import { CELL_FEET, type ScoringCell } from "#lib/totals/scoring-map.ts";

/** The chance of a goal at which each darker step begins. */
const STEPS = [0.03, 0.06, 0.1, 0.15];
const SHADES = [0.18, 0.36, 0.56, 0.78, 1].map((share) => sequentialColor(share));
/** A square with less than this share of the busiest one's shots is too small to see. */
const FEWEST = 0.012;

interface Props {
  cells: readonly ScoringCell[];
  season: string;
  recordsMisses: boolean;
}

/** Expected goals in one picture: where shots come from, and what one is worth there. */
export function ScoringMap({ cells, season, recordsMisses }: Props) {
  const most = max(cells, ({ shots }) => shots) ?? 1;
  const drawn = cells.filter(({ shots }) => shots >= FEWEST * most);
  const richest = greatest(drawn, ({ xg }) => xg);
  if (!richest) return null;
  const square = ({ x, y, shots }: ScoringCell) => {
    const side = roundTo(0.94 * CELL_FEET * Math.cbrt(shots / most), 1);
    return `M${x - side / 2},${y - side / 2}h${side}v${side}h-${side}z`;
  };
  return (
    <Figure
      id="scoring-map"
      title={`From ${formatNumber(distanceToNet(richest.x, richest.y))} feet, 1 shot in ${formatNumber(richest.shots / richest.xg)} should score`}
      subtitle={`Bigger squares had more ${recordsMisses ? "unblocked shots" : "shots on goal"} in ${season}`}
      csv={drawn.map(({ x, y, shots, xg }) => ({ x, y, shots, xg: roundTo(xg, 2) }))}
    >
      <Rink
        view="half"
        label="Shots by place on the ice. Their chance of scoring is highest just in front of the net."
        underlay={groups(drawn, ({ xg, shots }) => bisectRight(STEPS, xg / shots)).map(([step, own]) => (
          <path key={step} d={own.map(square).join("")} fill={SHADES[step]} />
        ))}
      />
      <ColorRamp
        colors={SHADES}
        from={`Under ${formatNumber(STEPS[0], "percent0")}`}
        to={`Over ${formatNumber(STEPS.at(-1), "percent0")} chance of a goal`}
      />
    </Figure>
  );
}
