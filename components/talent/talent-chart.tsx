import { greatest } from "d3-array";
import type { ReactNode } from "react";
import { LineChart, type LinePoint } from "#components/charts/line-chart.tsx";
import { Figure } from "#components/figure/figure.tsx";
import type { Role } from "#lib/ekf/settings.ts";
import { formatNumber } from "#lib/metrics/format.ts";
import { oddsEffect, type TalentEstimate, type Trajectory } from "#lib/metrics/talent.ts";

export const TALENT_WORDS = {
  shooter: {
    skill: "Finishing",
    axis: "Odds of scoring, against an average shooter",
    subtitle:
      "Finishing talent as estimated after each game: how much a shooter raises the odds that a given chance goes in",
    average: "Average shooter",
    does: ["raises the odds of a goal by", "lowers the odds of a goal by"],
  },
  goalie: {
    skill: "Saving",
    axis: "Cut in the odds of a goal, against an average goalie",
    subtitle:
      "Saving talent as estimated after each game: how much a goalie cuts the odds that a given chance goes in",
    average: "Average goalie",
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
      ? `, ${latest.length > 2 ? "the most of these" : "the more of the two"}`
      : "";
  return `${name} ${TALENT_WORDS[role].does[value < 0 ? 1 : 0]} ${size}${most}`;
}

interface Props {
  /** One to six, all of one role. Each takes the series colour of its place. */
  trajectories: readonly Trajectory[];
  height?: number;
  aside?: ReactNode;
}

export function TalentFigure({ trajectories, height = 380, aside }: Props) {
  if (trajectories.length === 0) return null;
  const { role } = trajectories[0];
  const words = TALENT_WORDS[role];
  const isShared = (lastName: string) =>
    trajectories.filter((other) => other.lastName === lastName).length > 1;
  return (
    <Figure
      title={titleOf(trajectories, role)}
      subtitle={words.subtitle}
      note="Bands are 95% intervals. Each estimate uses only the shots before it, so it starts near the average and moves as evidence comes in. A line breaks over seasons with no games."
      aside={aside}
    >
      <LineChart
        label={`${words.skill} talent over time of ${trajectories.map(({ name }) => name).join(", ")}`}
        height={height}
        x={{ format: "date" }}
        y={{ label: words.axis, format: "signedPercent1" }}
        references={[{ y: 0, label: words.average }]}
        series={trajectories.map(({ name, lastName, points }) => ({
          label: name,
          shortLabel: isShared(lastName) ? name : lastName,
          points: estimateLine(points, role),
        }))}
      />
    </Figure>
  );
}
