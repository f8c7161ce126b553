import { inSentence } from "#components/board/board-words.ts";
import { COLORS, divergingColor } from "#components/charts/colors.ts";
import { Figure } from "#components/figure/figure.tsx";
import { EmptyState } from "#components/layout/empty-state.tsx";
import type { PercentileCard } from "#lib/boards/profile.ts";
import { formatCount, formatNumber } from "#lib/format/format.ts";

export function describePeers({ count, peers, minToi }: PercentileCard): string {
  return `${formatNumber(count)} ${peers}${minToi > 0 ? ` with ${formatNumber(minToi)}+ minutes` : ""}`;
}

/** Grey would be lost on the track, so even an average bar keeps some colour. */
function barColor(percentile: number): string {
  const lean = (percentile - 50) / 50;
  return divergingColor((lean < 0 ? -1 : 1) * (0.45 + 0.55 * Math.abs(lean)));
}

type Bar = Omit<PercentileCard["rows"][number], "percentile"> & { percentile: number | null };

/** `compact` is for names short enough to share a phone's line with their bars. */
export function PercentileBars({ rows, compact }: { rows: readonly Bar[]; compact?: boolean }) {
  const columns = compact
    ? "grid-cols-[6rem_2.25rem_1fr_1.75rem] py-2"
    : "grid-cols-[1fr_auto] py-1.5 sm:grid-cols-[15.5rem_3.25rem_1fr_1.75rem] sm:py-2.5";
  return (
    <ul className="text-sm">
      {rows.map(({ id, name, value, format, percentile }) => (
        <li key={id} className={`grid items-center gap-x-3 border-t ${columns}`}>
          <span>{name}</span>
          <span className="text-right text-muted tabular-nums">{formatNumber(value, format)}</span>
          <span className="col-span-2 grid grid-cols-[1fr_1.75rem] items-center gap-x-3">
            <svg aria-hidden="true" className="h-4 w-full">
              <rect y={3} width="100%" height={10} fill={COLORS.wash} />
              {percentile !== null && (
                <rect y={3} width={`${Math.max(1, percentile)}%`} height={10} fill={barColor(percentile)} />
              )}
              <rect x="50%" width={1} height={16} fill={COLORS.muted} />
            </svg>
            <span className="text-right font-semibold tabular-nums">{formatNumber(percentile)}</span>
          </span>
        </li>
      ))}
    </ul>
  );
}

/** The measure on each kind of card that best sums a player up. The longest bar would flatter everyone. */
const OVERALL = ["gsax_per_100", "xgf_pct", "primary_points"];

export function PercentileFigure({
  name,
  card,
  games,
  estimated,
}: {
  name: string;
  card: PercentileCard;
  games: string;
  /** Some of the ice time behind the rates comes from estimated shifts. */
  estimated: boolean;
}) {
  const main = card.rows.find(({ id }) => OVERALL.includes(id)) ?? card.rows.at(0);
  if (!main) {
    return (
      <EmptyState title="Too little play to rank">
        {card.minToi > 0
          ? `Percentiles take ${formatCount(card.minToi, "minute")}.`
          : "There is nothing to rank."}{" "}
        {games}.
      </EmptyState>
    );
  }
  const measure = inSentence(main.name);
  const standing =
    main.percentile === 100 ? `in the top ${Math.ceil(100 / card.count)}%` : `ahead of ${main.percentile}%`;
  return (
    <Figure
      id="percentiles"
      title={`${name} is ${standing} of ${card.peers} in ${measure}`}
      subtitle={`${games}. Percentile among ${describePeers(card)}${estimated ? ", from estimated shifts" : ""}.`}
      note="A longer bar is always better. The tick marks the middle of the league."
      csv={card.rows.map(({ id, name, value, percentile }) => ({ metric: id, name, value, percentile }))}
    >
      <PercentileBars rows={card.rows} />
    </Figure>
  );
}
