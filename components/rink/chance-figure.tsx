import { Figure } from "#components/figure/figure.tsx";
import { formatCount, formatNumber } from "#lib/format/format.ts";
import { type ChanceMap, SMOOTHING_FEET } from "#lib/totals/heat-map.ts";
import { HeatKey, HeatMap } from "./heat-map.tsx";

/** Fewer minutes than this would map luck alone. */
export const LEAST_MAPPED_MINUTES = 20;

/** `12% more`, `8% fewer`; null when too close to call a difference. */
export function moreOrFewer(rate: number, usual: number): string | null {
  const gap = usual > 0 ? rate / usual - 1 : 0;
  return Math.abs(gap) < 0.02
    ? null
    : `${formatNumber(Math.abs(gap), "percent0")} ${gap > 0 ? "more" : "fewer"}`;
}

interface Props {
  title: string;
  /** The games and the strength. */
  games: string;
  end: "for" | "against";
  /** One map, or two side by side. */
  maps: { label: string; map: ChanceMap }[];
  /** The least difference that is shaded, in the units of a map. */
  step: number;
}

/** Where chances came from, against the league's average. */
export function ChanceFigure({ title, games, end, maps, step }: Props) {
  const good = end === "for" ? 1 : -1;
  const { leaguePer60 } = maps[0].map;
  return (
    <Figure
      id={`chances-${end}`}
      title={title}
      subtitle={`Expected goals ${end}, compared with the league's ${formatNumber(leaguePer60, "decimal2")} per 60 minutes. ${games}.`}
      note={`Each shot is spread over about ${SMOOTHING_FEET} feet, so that patterns show.`}
    >
      <div className={maps.length > 1 ? "grid grid-cols-2 gap-3 sm:gap-5" : "max-w-md"}>
        {maps.map(({ label, map }) => (
          <div key={label}>
            <p className="text-sm font-semibold">{label}</p>
            <p className="mb-2 text-xs text-muted tabular-nums">
              {map.minutes > 0 && `${formatNumber(map.per60, "decimal2")} per 60, `}
              {formatCount(Math.round(map.minutes), "minute")}
            </p>
            {map.minutes < LEAST_MAPPED_MINUTES ? (
              <p className="grid aspect-[86/79] place-items-center rounded bg-wash p-4 text-center text-sm text-muted">
                Too few minutes to map
              </p>
            ) : (
              <HeatMap
                label={`Chances ${end} compared with the league, by place: ${label}`}
                values={map.excess}
                step={step}
                good={good}
                measure="excess_xg_per_60_per_100_sq_ft"
              />
            )}
          </div>
        ))}
      </div>
      <HeatKey good={good} from="Fewer chances" to="More" />
    </Figure>
  );
}
