import type { ValueCard } from "#lib/boards/value-card.ts";
import { formatCount, formatDate, formatNumber, formatOrdinal } from "#lib/format/format.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import type { Projection } from "#lib/ratings/projections/projector.ts";

const RECENT_SEASONS = 3;

export const formatWins = (wins: number) => formatNumber(wins, "decimal1");

export function valueHeadline(name: string, { war, rank, count, peers }: ValueCard): string {
  const worth = `${name} was worth ${formatWins(Math.abs(war.war))} wins ${war.war < -0.05 ? "less" : "more"} than a call-up`;
  return rank === null ? worth : `${worth}, ${formatOrdinal(rank)} of ${formatNumber(count)} ${peers}`;
}

export function valueScope({ war, standsAt }: ValueCard): string {
  return `${seasonLabel(war.season)} regular season${standsAt ? ` to ${formatDate(standsAt)}` : ""}`;
}

export function ageAndRole({ age, role }: ValueCard): string[] {
  return [age === null ? null : `Age ${age}`, role].filter((fact) => fact !== null);
}

/** WAR in the last three seasons, then as projected for the next. */
export function recentWins({ seasons, next }: ValueCard) {
  return [
    ...seasons
      .slice(-RECENT_SEASONS)
      .map(({ season, war }) => ({ label: seasonLabel(season), wins: war, isProjected: false })),
    ...(next ? [{ label: seasonLabel(next.target), wins: next.war, isProjected: true }] : []),
  ];
}

function projected({ games, goals, points, war, warLow, warHigh }: Projection): string {
  const whole = (count: number | null, noun: string) => formatCount(Math.round(count ?? 0), noun);
  const scoring = points === null ? "" : `${whole(goals, "goal")}, ${whole(points, "point")} and `;
  return `${scoring}${formatWins(war)} WAR (likely ${formatWins(warLow)} to ${formatWins(warHigh)}) in ${whole(games, "game")}`;
}

export function projectionSentences({ next, rest }: ValueCard): string[] {
  return [
    ...(rest ? [`Projected for the rest of ${seasonLabel(rest.target)}: ${projected(rest)}.`] : []),
    ...(next ? [`Projected for ${seasonLabel(next.target)}: ${projected(next)}.`] : []),
  ];
}
