import { max, sum } from "d3-array";
import { Figure } from "#components/figure/figure.tsx";
import { HeatKey, HeatMap } from "#components/rink/heat-map.tsx";
import { formatNumber } from "#lib/format/format.ts";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";
import { impactMap, type PlacedImpact } from "#lib/ratings/impact-map.ts";
import type { Rates } from "#lib/totals/heat-map.ts";

/** The least effect that is shaded, as a share of the league's busiest place. */
const STEP = 0.012;
/** An effect smaller than this share of the league's rate is none to speak of. */
const SLIGHT = 0.01;

interface Props {
  name: string;
  season: Season;
  impact: PlacedImpact;
  league: Rates;
}

/** Where a skater changes the chances at each end, with teammates and opponents held equal. */
export function ImpactMaps({ name, season, impact, league }: Props) {
  return (["for", "against"] as const).map((end) => {
    const total = sum(impact[end]);
    const change = total / league.per60;
    const good = end === "for" ? 1 : -1;
    const whose = end === "for" ? "the team's chances" : "the opponents' chances";
    const size = formatNumber(Math.abs(change), "percent0");
    return (
      <Figure
        key={end}
        id={`impact-${end}`}
        title={
          Math.abs(change) < SLIGHT
            ? `${name} makes little difference to ${whose}`
            : `${name} ${change > 0 ? "raises" : "cuts"} ${whose} by ${size}`
        }
        subtitle={`Expected goals ${end}: ${formatNumber(total, "signed2")} per 60 minutes, compared with an average skater in the same company. ${seasonLabel(season)} regular season, 5 on 5.`}
      >
        <div className="max-w-md">
          <HeatMap
            label={`The isolated effect of ${name} on chances ${end}, by place`}
            values={impactMap(impact[end], league)}
            step={STEP * (max(league.density) ?? 0)}
            good={good}
            measure="added_xg_per_60_per_100_sq_ft"
          />
        </div>
        <HeatKey good={good} from="Fewer chances" to="More" />
      </Figure>
    );
  });
}
