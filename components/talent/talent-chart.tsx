import { extent, greatest } from "d3-array";
import type { ReactNode } from "react";
import { seriesColor } from "#components/charts/colors.ts";
import { LineChart, type LinePoint } from "#components/charts/line-chart.tsx";
import { resolveAxis } from "#components/charts/ticks.ts";
import { Figure } from "#components/figure/figure.tsx";
import type { Role } from "#lib/ekf/settings.ts";
import { oddsEffect, type TalentEstimate, type Trajectory } from "#lib/ekf/trajectory.ts";
import { formatDate, formatNumber } from "#lib/format/format.ts";

export const TALENT_WORDS = {
  shooter: {
    skill: "Finishing",
    axis: "Extra goals, compared with an average shooter",
    subtitle:
      "Finishing talent after each game. At +10%, a shooter scores about 10% more goals than an average one would from the same chances.",
    player: "finisher",
  },
  goalie: {
    skill: "Saving",
    axis: "Goals prevented, compared with an average goalie",
    subtitle:
      "Saving talent after each game. At +10%, a goalie allows about 10% fewer goals than an average one would on the same shots.",
    player: "goalie",
  },
} satisfies Record<Role, unknown>;

/** A line with its band, broken wherever more than `bridged` seasons separate two points. */
export function estimateLine(points: readonly TalentEstimate[], role: Role, bridged = 1): LinePoint[] {
  return points.flatMap((point, i) => {
    const { value, low, high } = oddsEffect(point, role);
    const gap = i > 0 && point.season - points[i - 1].season > bridged ? [{ x: point.date, y: null }] : [];
    return [...gap, { x: point.date, y: value, low, high }];
  });
}

/** An effect smaller than this is too slight to call better or worse. */
const ABOUT_AVERAGE = 0.02;

export function talentHeadline(trajectories: readonly Trajectory[], role: Role): string {
  const latest = trajectories.map(({ name, points }) => ({
    name,
    ...oddsEffect(points[points.length - 1], role),
  }));
  const { name, value, low, high } = greatest(latest, (player) => player.value) ?? latest[0];
  const { player } = TALENT_WORDS[role];
  if (latest.length > 2) return `${name} rates as the best ${player} of these players`;
  if (latest.length > 1) return `${name} rates as the better ${player} of the two`;
  if (Math.abs(value) < ABOUT_AVERAGE) return `${name} rates as an average ${player}`;
  const verb = low > 0 || high < 0 ? "is" : "may be";
  return `${name} ${verb} a ${value > 0 ? "better" : "worse"} ${player} than average`;
}

interface Props {
  /** One to six, all of one role. By default each takes the series colour of its place. */
  trajectories: readonly (Trajectory & { color?: string })[];
  /** By default, who rates best. */
  title?: string;
  /** Of a chart of one or two players. */
  height?: number;
  aside?: ReactNode;
}

/** More bands than this on one chart are mud, so each player gets a panel. */
const MOST_OVERLAID = 2;

export function TalentFigure({ trajectories, title, height = 380, aside }: Props) {
  if (trajectories.length === 0) return null;
  const { role } = trajectories[0];
  const words = TALENT_WORDS[role];
  const isShared = (lastName: string) =>
    trajectories.filter((other) => other.lastName === lastName).length > 1;
  const series = trajectories.map(({ name, lastName, points, color }, i) => ({
    label: name,
    shortLabel: isShared(lastName) ? name : lastName,
    color: color ?? seriesColor(i),
    points: estimateLine(points, role),
  }));
  const points = series.flatMap((line) => line.points);
  const [first = "", last = ""] = extent(points, ({ x }) => String(x));
  const shared = {
    x: { format: "date", domain: first < last ? ([first, last] as const) : undefined },
    references: [{ y: 0 }],
  } as const;
  const y = { label: words.axis, format: "signedPercent1" } as const;
  const { domain } = resolveAxis(
    { zero: true },
    points.flatMap(({ low = 0, high = 0 }) => [low, high]),
    5,
  );
  const notes = [
    "The band is the likely range (95%).",
    points.some((point) => point.y === null) && "A line breaks over seasons with no games.",
  ];
  return (
    <Figure
      id={`${role}-talent`}
      title={title ?? talentHeadline(trajectories, role)}
      subtitle={`${words.subtitle} As it stood on ${formatDate(last)}.`}
      note={notes.filter(Boolean).join(" ")}
      aside={aside}
    >
      {series.length <= MOST_OVERLAID ? (
        <LineChart
          {...shared}
          label={`${words.skill} talent over time of ${series.map(({ label }) => label).join(" and ")}`}
          height={height}
          y={y}
          series={series}
        />
      ) : (
        <div className="grid grid-cols-2 gap-x-2 gap-y-5 sm:gap-x-6 lg:grid-cols-3">
          {series.map((line, i) => (
            <div key={trajectories[i].id} className="flex flex-col justify-between">
              <p className="flex flex-wrap gap-x-2 text-sm max-sm:flex-col">
                <span className="font-semibold">{line.label}</span>
                <span className="text-muted">{formatNumber(line.points.at(-1)?.y, y.format)}</span>
              </p>
              <LineChart
                {...shared}
                label={`${words.skill} talent over time of ${line.label}`}
                height={210}
                y={{ ...y, domain, hideLabel: true }}
                series={[line]}
              />
            </div>
          ))}
        </div>
      )}
    </Figure>
  );
}
