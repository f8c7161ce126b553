import { greatest } from "d3-array";
import { LineFigure } from "#components/figure/chart-figures.tsx";
import { SIDE_COLORS } from "#components/games/shot-words.ts";
import { formatNumber } from "#lib/format/format.ts";
import type { Side } from "#lib/hockey/game.ts";
import type { GameStory } from "#lib/ratings/game-story.ts";
import { swingOf } from "#lib/ratings/goal-swings.ts";
import { formatChance } from "#lib/totals/deserved.ts";
import { gameClockAxis, WIN_AXIS } from "./axes.ts";

interface Props {
  story: Pick<GameStory, "winCurve" | "goals">;
  /** What to call each team. */
  teams: Record<Side, string>;
  /** For a game with no winner yet. */
  title?: string;
  height?: number;
}

/** A winner whose chance fell below this had to come back. */
const COMEBACK = 0.35;

/** The home team's chance of winning through one game, with its goals marked. */
export function WinProbabilityFigure({ story: { winCurve, goals }, teams, title, height = 300 }: Props) {
  const [seconds, result] = winCurve[winCurve.length - 1];
  const bleakest = greatest(winCurve, ([, chance]) => Math.abs(chance - result))?.[1] ?? result;
  const lowPoint = 1 - Math.abs(bleakest - result);
  const noteAt = (index: number) => {
    const [second] = winCurve[index];
    const scored = winCurve[index + 1]?.[0] === second ? [] : goals.filter((goal) => goal.second === second);
    const notes = scored.map((goal) => {
      const { before = 0, after = 0 } = swingOf(winCurve, goal) ?? {};
      const swing = [before, after].map((chance) => formatNumber(chance, "percent0")).join(" to ");
      return `${goal.scorer}, at ${formatNumber(second / 60, "clock")}: ${teams[goal.side]} from ${swing}`;
    });
    return notes.length > 0 && { note: notes.join("; ") };
  };
  return (
    <LineFigure
      id="win-probability"
      title={
        title ??
        `${teams[result ? "home" : "away"]} won, ${lowPoint < COMEBACK ? "after their chance had sunk to" : "and their chance never fell below"} ${formatChance(lowPoint)}`
      }
      subtitle="Win probability from the pre-game odds, the score, the clock, power plays and empty nets"
      note="Dots are goals; the smaller steps are power plays."
      label={`${teams.home}'s chance of winning through the game`}
      height={height}
      x={gameClockAxis(seconds)}
      y={{ ...WIN_AXIS, label: `Chance that ${teams.home} wins` }}
      references={[{ y: 0.5 }]}
      series={[
        {
          label: teams.home,
          color: SIDE_COLORS.home,
          points: winCurve.map(([second, y], index) => ({ x: second / 60, y, ...noteAt(index) })),
        },
      ]}
    />
  );
}
