import { COLORS } from "#components/charts/colors.ts";
import type { LinePoint } from "#components/charts/line-chart.tsx";
import { IntervalFigure, LineFigure } from "#components/figure/chart-figures.tsx";
import { gameClockAxis } from "#components/ratings/axes.ts";
import { formatNumber } from "#lib/format/format.ts";
import { otherSide, SIDES, type Side } from "#lib/hockey/game.ts";
import { roundTo } from "#lib/stats/round-to.ts";
import { type Deserved, formatChance, WIDEST_MARGIN } from "#lib/totals/deserved.ts";
import { type GameShot, isContested } from "#lib/totals/game-shots.ts";
import type { GameSummary } from "#lib/totals/game-summary.ts";
import type { Goal, KeyEvents } from "#lib/totals/key-events.ts";
import { runningTotals } from "#lib/totals/running.ts";
import { SIDE_COLORS, shooterOf } from "./shot-words.ts";

interface Props {
  game: GameSummary;
  places: Record<Side, string>;
}

/** One side's expected goals from the first faceoff to the end, in minutes, with its goals noted. */
export function runningXg(
  shots: readonly GameShot[],
  side: Side,
  seconds: number,
  goals: readonly Goal[] = [],
): (LinePoint & { x: number; y: number })[] {
  const own = shots.filter((shot) => shot.side === side && isContested(shot));
  const totals = runningTotals(own.map(({ xg }) => xg));
  const steps = own.map((shot, i) => ({
    x: roundTo(shot.second / 60, 3),
    y: totals[i],
    ...(shot.result === "goal" && {
      note: `Goal: ${shooterOf(shot)}, ${formatChance(shot.xg)} to score`,
      tag: goals.find(({ id }) => id === shot.id)?.player?.lastName,
    }),
  }));
  return [{ x: 0, y: 0 }, ...steps, { x: seconds / 60, y: totals.at(-1) ?? 0 }];
}

interface RunningProps extends Pick<Props, "places"> {
  game: Record<Side, Pick<GameSummary[Side], "abbrev" | "xg">>;
  shots: readonly GameShot[];
  seconds: number;
  events: KeyEvents;
  /** The game has not ended. */
  isOn?: boolean;
}

export function RunningXgFigure({ game, places, shots, seconds, events, isOn = false }: RunningProps) {
  const ahead: Side = game.home.xg >= game.away.xg ? "home" : "away";
  const [more, fewer] = [ahead, otherSide(ahead)].map((side) => formatNumber(game[side].xg, "decimal1"));
  return (
    <LineFigure
      id="running-xg"
      title={
        more === fewer
          ? `The chances ${isOn ? "are" : "were"} even, at ${more} expected goals each`
          : `${places[ahead]} ${isOn ? "leads" : "led"} on expected goals, ${more}\u00a0to\u00a0${fewer}`
      }
      subtitle="Running total of expected goals, with empty nets left out"
      note="Dots are goals. A shaded band is a power play for the team of that colour."
      label="Each side's expected goals through the game"
      height={356}
      ranges={events.powerPlays.map(({ side, start, end }) => ({
        from: start / 60,
        to: end / 60,
        color: SIDE_COLORS[side],
      }))}
      x={gameClockAxis(seconds)}
      y={{ label: "Expected goals", format: "decimal2", zero: true }}
      series={SIDES.map((side) => ({
        label: game[side].abbrev,
        color: SIDE_COLORS[side],
        step: true,
        points: runningXg(shots, side, seconds, events.goals),
      }))}
    />
  );
}

export function MarginsFigure({ game, places, deserved: { margins, wins } }: Props & { deserved: Deserved }) {
  const better: Side = wins.home >= wins.away ? "home" : "away";
  const rows = margins.map(({ margin, chance }) => {
    const side = margin > 0 ? "home" : "away";
    const by = `${game[side].abbrev} by ${Math.abs(margin)}${Math.abs(margin) === WIDEST_MARGIN ? "+" : ""}`;
    return {
      label: margin === 0 ? "Tied" : by,
      value: roundTo(chance, 6),
      color: margin === 0 ? COLORS.faint : SIDE_COLORS[side],
    };
  });
  return (
    <IntervalFigure
      id="margins"
      title={`With these chances, ${places[better]} would win ${formatChance(wins[better])} of the time`}
      subtitle="How the game would end if it were played over and over with the same shots"
      note="A tie counts as half a win for each side."
      label="The chance of each final margin"
      mark="bar"
      x={{ label: "Chance", format: "percent0" }}
      rows={rows}
    />
  );
}
