import { extent, greatest } from "d3-array";
import type { ReactNode } from "react";
import { resolveAxis } from "#components/charts/axis.ts";
import { seriesColor } from "#components/charts/colors.ts";
import { LineChart, type LinePoint } from "#components/charts/line-chart.tsx";
import { Figure } from "#components/figure/figure.tsx";
import type { Role } from "#lib/ekf/settings.ts";
import { oddsEffect, type TalentEstimate, type Trajectory } from "#lib/ekf/trajectory.ts";
import { formatNumber } from "#lib/format/format.ts";

export const TALENT_WORDS = {
  shooter: {
    skill: "Finishing",
    axis: "Odds of scoring, against an average shooter",
    subtitle:
      "Finishing talent as estimated after each game: how much a shooter raises the odds that a given chance goes in",
    does: ["raises the odds of a goal by", "lowers the odds of a goal by"],
  },
  goalie: {
    skill: "Saving",
    axis: "Cut in the odds of a goal, against an average goalie",
    subtitle:
      "Saving talent as estimated after each game: how much a goalie cuts the odds that a given chance goes in",
    does: ["cuts the odds of a goal by", "raises the odds of a goal by"],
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

function titleOf(trajectories: readonly Trajectory[], role: Role): string {
  const latest = trajectories.map(({ name, points }) => ({
    name,
    ...oddsEffect(points[points.length - 1], role),
  }));
  const { name, value } = greatest(latest, (player) => player.value) ?? latest[0];
  const size = formatNumber(Math.abs(value), Math.abs(value) < 0.1 ? "percent1" : "percent0");
  const most =
    latest.length > 1 && value > 0
      ? `, ${latest.length > 2 ? "the most of these players" : "the higher of the two"}`
      : "";
  return `${name} ${TALENT_WORDS[role].does[value < 0 ? 1 : 0]} ${size}${most}`;
}

interface Props {
  /** One to six, all of one role. Each takes the series colour of its place. */
  trajectories: readonly Trajectory[];
  /** Of a chart of one or two players. */
  height?: number;
  aside?: ReactNode;
}

/** More bands than this on one chart are mud, so each player gets a panel. */
const MOST_OVERLAID = 2;

export function TalentFigure({ trajectories, height = 380, aside }: Props) {
  if (trajectories.length === 0) return null;
  const { role } = trajectories[0];
  const words = TALENT_WORDS[role];
  const isShared = (lastName: string) =>
    trajectories.filter((other) => other.lastName === lastName).length > 1;
  const series = trajectories.map(({ name, lastName, points }, i) => ({
    label: name,
    shortLabel: isShared(lastName) ? name : lastName,
    color: seriesColor(i),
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
    "Bands are 95% intervals, and zero is the league's average. No estimate uses a later shot.",
    points.some((point) => point.y === null) && "A line breaks over seasons with no games.",
  ];
  return (
    <Figure
      title={titleOf(trajectories, role)}
      subtitle={words.subtitle}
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
