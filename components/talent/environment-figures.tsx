import { groups } from "d3-array";
import { IntervalFigure, LineFigure } from "#components/figure/chart-figures.tsx";
import { Columns } from "#components/layout/section.tsx";
import { oddsEffect, type TalentEstimate } from "#lib/ekf/trajectory.ts";
import { eraOf, type League } from "#lib/hockey/league.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { estimateLine } from "./talent-chart.tsx";

const POINTS = 300;
const AXIS = { label: "Extra goals, beyond what the shots suggest", format: "signedPercent1" } as const;

function headline(day: TalentEstimate): string {
  const { low, high } = oddsEffect(day);
  const ease = low > 0 ? "more easily than" : high < 0 ? "less easily than" : "about as easily as";
  return `In ${seasonLabel(day.season)} goals came ${ease} the shots suggested`;
}

/** The environment day by day, and where each season ended. */
export function EnvironmentFigures({ league, days }: { league: League; days: readonly TalentEstimate[] }) {
  const eraLabel = ({ season }: TalentEstimate) => eraOf(league, season).label;
  const ends = days.filter((day, i) => days[i + 1]?.season !== day.season);
  const eras = groups(days, eraLabel);
  const stride = Math.ceil(days.length / POINTS);
  const latest = ends.at(-1);
  const caveat =
    eras.length > 1
      ? " Shots were recorded differently in each era, so compare seasons only within one."
      : "";
  return (
    <Columns>
      <LineFigure
        id="environment"
        title="How easily goals have come, day by day"
        subtitle="League-wide scoring that the chances, shooters and goalies do not explain"
        note={`The band is the likely range (95%).${caveat}`}
        label="The league's scoring environment over time"
        height={300}
        x={{ format: "date" }}
        y={AXIS}
        references={[{ y: 0 }]}
        ranges={eras
          .slice(1)
          .map(([label, own]) => ({ label, from: own[0].date, to: own[own.length - 1].date }))}
        series={[
          {
            label: "Environment",
            points: estimateLine(
              days.filter((day, i) => i % stride === 0 || ends.includes(day)),
              "shooter",
              0,
            ),
          },
        ]}
      />
      {latest && (
        <IntervalFigure
          id="environment-by-season"
          title={headline(latest)}
          subtitle="The estimate after each season's last game"
          note={`Lines show the likely range (95%).${caveat}`}
          label="The scoring environment at the end of each season"
          x={AXIS}
          references={[{ x: 0 }]}
          rows={ends.map((day) => ({
            label: seasonLabel(day.season),
            series: eras.length > 1 ? eraLabel(day) : undefined,
            ...oddsEffect(day),
          }))}
        />
      )}
    </Columns>
  );
}
