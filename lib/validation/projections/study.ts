import { formatCount, formatNumber, listWords, lowerFirst } from "#lib/format/format.ts";
import { addDays, monthEnd } from "#lib/hockey/days.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import type { LeagueSeason } from "#lib/ratings/projections/league-season.ts";
import { PROJECTIONS_VERSION } from "#lib/ratings/projections/projector.ts";
import { clearSign } from "#lib/stats/estimate.ts";
import { type Finding, Needs, type Study } from "../study.ts";
import { estimateFields, seasonField } from "../words.ts";
import { type Backtest, backtest, type Scope, type Scores } from "./backtest.ts";
import { FEWEST_PLAYERS, heldShare, MEASURES } from "./scores.ts";

/** The rows for everyone, over all seasons. */
export const pooled = <Row extends Scope>(rows: readonly Row[]) =>
  rows.filter(({ season, slice }) => season === null && slice === null);

/** The result for points, and every measure that Marcel does better on. */
export function findingOf({ accuracy, coverage }: Scores): Finding {
  const points = pooled(accuracy).find(({ measure }) => measure === "points");
  const ranges = pooled(coverage).find(({ range }) => range === "points");
  if (!points || !ranges)
    return { tone: "neutral", label: "Too few skaters", text: "No test has enough skaters yet." };
  const { saving, players } = points;
  const losses = pooled(accuracy).filter((row) => row !== points && row.saving.value < 0);
  const text = [
    `Over ${formatCount(players, "skater-season")}, our projections of points a game missed by ${formatNumber(Math.abs(saving.value), "percent1")} ${saving.value < 0 ? "more" : "less"} than Marcel, the standard simple method.`,
    `Their 80% ranges held ${formatNumber(heldShare(ranges), "percent0")} of point totals.`,
    ...(losses.length > 0
      ? [
          `Marcel was closer on ${listWords(losses.map(({ measure }) => lowerFirst(MEASURES[measure].label)))}.`,
        ]
      : []),
  ].join(" ");
  if (clearSign(saving) === 0) return { tone: "neutral", label: "Too close to call", text };
  return saving.value > 0
    ? { tone: "good", label: "Beats Marcel", text }
    : { tone: "bad", label: "Loses to Marcel", text };
}

/** The end of the month nearest a season's middle game, since WAR is kept for month-ends. */
function halfwayDay(days: readonly string[]): string {
  const middle = days[Math.floor(days.length / 2)];
  const dayOfMonth = Number(middle.slice(8));
  return dayOfMonth > 15 ? monthEnd(middle) : addDays(middle, -dayOfMonth);
}

export const projectionStudy: Study<Backtest> = {
  id: "projections",
  title: "Projections against what followed",
  version: PROJECTIONS_VERSION,
  reads: ["ratings", "fixtures"],
  async run({ seasons, games, leagueSeason }) {
    const [wholes, halves]: LeagueSeason[][] = [[], []];
    for (const season of seasons) {
      const whole = await leagueSeason(season);
      if (!whole) continue;
      wholes.push(whole);
      const days = games.flatMap((game) =>
        game.season === season && game.type === "regular" ? game.date : [],
      );
      if (whole.progress < 1 || days.length === 0) continue;
      const day = halfwayDay(days);
      const half = day >= days[0] && day < days[days.length - 1] && (await leagueSeason(season, day));
      if (half) halves.push(half);
    }
    const report = backtest(wholes, halves);
    if (report.next.accuracy.some(({ measure }) => measure === "points")) return report;
    return new Needs(
      `two consecutive finished seasons, and ${FEWEST_PLAYERS} skaters who played regularly in the second`,
    );
  },
  tables(report) {
    const both = <Row extends Scope>(rows: (scores: Scores) => Row[]) =>
      (["next", "rest"] as const).flatMap((horizon) =>
        rows(report[horizon]).map(({ season, slice, ...row }) => ({
          horizon,
          season: seasonField(season),
          slice: slice ?? "all",
          ...row,
        })),
      );
    return {
      accuracy: both(({ accuracy }) => accuracy).map(({ saving, ...row }) => ({
        ...row,
        ...estimateFields("saving", saving),
      })),
      ranges: both(({ coverage }) => coverage),
      teams: report.teams.map(({ season, teamId, projectedWar, points, lastPoints }) => ({
        season: seasonLabel(season),
        team_id: teamId,
        projected_war_per_game: projectedWar,
        points_per_game: points,
        last_points_per_game: lastPoints,
      })),
      ageing: report.ageing.map(({ age, change, survivorsChange }) => ({
        age,
        change,
        survivors_change: survivorsChange,
      })),
    };
  },
  finding: ({ next }) => findingOf(next),
};
