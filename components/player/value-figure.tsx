import { extent } from "d3-array";
import { scaleLinear } from "d3-scale";
import { ChartText } from "#components/charts/chart-text.tsx";
import { COLORS } from "#components/charts/colors.ts";
import { Figure } from "#components/figure/figure.tsx";
import { WAR_PART_METRICS } from "#lib/boards/definitions/war.ts";
import type { ValueCard } from "#lib/boards/value-card.ts";
import { estimateOf } from "#lib/stats/estimate.ts";
import { PercentileBars } from "./percentile-card.tsx";
import {
  ageAndRole,
  formatWins,
  projectionSentences,
  recentWins,
  valueHeadline,
  valueScope,
} from "./value-words.ts";

const [HEIGHT, TOP, BOTTOM] = [170, 22, 52];

function RecentSeasons({ card }: { card: ValueCard }) {
  const bars = recentWins(card);
  const [low = 0, high = 1] = extent([0, 1, ...bars.map(({ wins }) => wins)]);
  const y = scaleLinear([low, high], [HEIGHT - BOTTOM, TOP]);
  const across = (index: number, part: number) => `${(100 * (index + part)) / Math.max(bars.length, 3)}%`;
  return (
    <svg
      role="img"
      aria-label={`WAR by season: ${bars.map(({ label, wins }) => `${label}, ${formatWins(wins)}`).join("; ")}`}
      width="100%"
      height={HEIGHT}
    >
      <rect y={y(0)} width="100%" height={1} fill={COLORS.faint} />
      {bars.map(({ label, wins, isProjected }, index) => {
        const color = wins < 0 ? COLORS.low : COLORS.high;
        const middle = { x: across(index, 0.5), textAnchor: "middle" } as const;
        return (
          <g key={label}>
            <rect
              x={across(index, 0.2)}
              width={across(0, 0.6)}
              y={y(Math.max(0, wins))}
              height={Math.abs(y(wins) - y(0))}
              fill={color}
              fillOpacity={isProjected ? 0.25 : 1}
              stroke={isProjected ? color : undefined}
              strokeDasharray="4 3"
            />
            <ChartText {...middle} y={y(Math.max(0, wins)) - 11} fill={COLORS.ink} fontWeight={600}>
              {formatWins(wins)}
            </ChartText>
            <ChartText {...middle} y={HEIGHT - BOTTOM + 16}>
              {label}
            </ChartText>
            {isProjected && (
              <ChartText {...middle} y={HEIGHT - BOTTOM + 31}>
                projected
              </ChartText>
            )}
          </g>
        );
      })}
    </svg>
  );
}

/** WAR, then each part, with its percentile. A goalie's one part would only repeat the whole. */
export function valueRows({ war, percentile, parts }: ValueCard) {
  const each = parts.map(({ part, wins, percentile }) => {
    const { id, label } = WAR_PART_METRICS[part];
    return { id, name: label, value: wins, percentile };
  });
  return [{ id: "war", name: "Total WAR", value: war.war, percentile }, ...(each.length > 1 ? each : [])];
}

/** A player's card. */
export function ValueFigure({ name, card }: { name: string; card: ValueCard }) {
  const { low, high } = estimateOf(card.war.war, card.war.error);
  const rows = valueRows(card);
  const notes = [
    card.rank === null
      ? "There is too little ice time to rank."
      : `Bars are percentiles among regular ${card.peers}${card.parts.length > 1 ? ", and for special teams among those who play them" : ""}.`,
    !card.hasShifts &&
      card.parts.length > 1 &&
      "Without shifts, offence, defence and special teams are estimated from the box score.",
  ];
  return (
    <div className="rounded border bg-raised p-4 sm:p-6">
      <Figure
        id="card"
        title={valueHeadline(name, card)}
        subtitle={`Wins above replacement (WAR), ${valueScope(card)}. Likely range: ${formatWins(low)} to ${formatWins(high)}.`}
        note={notes.filter(Boolean).join(" ")}
        csv={rows.map(({ id, name, value, percentile }) => ({ metric: id, name, value, percentile }))}
      >
        <div className="grid grid-cols-1 gap-x-12 gap-y-6 lg:grid-cols-2">
          <div>
            <p className="mb-2 text-sm font-semibold">{ageAndRole(card).join(" · ")}</p>
            <PercentileBars compact rows={rows.map((row) => ({ ...row, format: "decimal1" }))} />
          </div>
          <div>
            <p className="mb-2 text-sm font-semibold">WAR by season</p>
            <RecentSeasons card={card} />
            {projectionSentences(card).map((sentence) => (
              <p key={sentence} className="text-sm">
                {sentence}
              </p>
            ))}
          </div>
        </div>
      </Figure>
    </div>
  );
}
