import { greatest, mean } from "d3-array";
import { COLORS } from "#components/charts/colors.ts";
import { ScatterFigure } from "#components/figure/chart-figures.tsx";
import type { Board } from "#lib/boards/board.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import { describeScope, STYLES_OF_PLAY, subjectHref } from "./board-words.ts";

/** `board` holds every team's `xgf` and `xga` per 60. */
export function TeamScatter({
  league,
  board,
  height = 440,
}: {
  league: LeagueId;
  board: Board;
  height?: number;
}) {
  const points = board.rows.flatMap((row) => {
    const { xgf: x, xga: y } = row.values;
    if (x === null || y === null) return [];
    const color = x >= y ? COLORS.high : COLORS.low;
    return [{ x, y, color, name: row.name, label: row.teams.at(-1), href: subjectHref(league, board, row) }];
  });
  const best = greatest(points, ({ x, y }) => x / (x + y));
  if (!best) return null;
  return (
    <ScatterFigure
      id="team-scatter"
      title={`${best.name} outchanced their opponents most`}
      subtitle={`Expected goals for and against per 60 minutes. ${describeScope(board)}`}
      note="Blue teams created more than they allowed."
      label="Each team's expected goals for against its expected goals against, per 60 minutes"
      height={height}
      x={{ label: "Expected goals for per 60" }}
      y={{ label: "Expected goals against per 60 (fewer is higher)", reversed: true }}
      references={[{ x: mean(points, ({ x }) => x), label: "Average" }, { y: mean(points, ({ y }) => y) }]}
      quadrants={STYLES_OF_PLAY}
      series={[{ label: "Teams", points }]}
    />
  );
}
