import { greatest, sum } from "d3-array";
import { ColorRamp } from "#components/charts/legend.tsx";
import { Figure } from "#components/figure/figure.tsx";
import { VISITORS_FIRST } from "#components/games/shot-words.ts";
import { Note } from "#components/layout/note.tsx";
import { fillHref } from "#components/table/columns.ts";
import { formatNumber } from "#lib/format/format.ts";
import type { ShiftSource, Side } from "#lib/hockey/game.ts";
import type { GameStory, SkaterStory } from "#lib/ratings/game-story.ts";
import { ShiftChart } from "./shift-chart.tsx";
import { STRONGEST_SHIFT, shiftColor } from "./shift-color.ts";

interface Props {
  story: GameStory;
  /** A skater's page for this game's season, with `{id}` to fill in. */
  playerLink: string;
  teams: Record<Side, string>;
  shiftSource: ShiftSource;
  /** To tell namesakes apart. */
  players: ReadonlyMap<number, { nameWith(team: string): string }>;
}

const RAMP = [-1, -0.6, -0.3, 0, 0.3, 0.6, 1].map((share) => shiftColor(share * STRONGEST_SHIFT));
const iceTime = ({ shifts }: SkaterStory) => sum(shifts, ([start, end]) => end - start);

/** Both teams' shift charts, or the reason that a game has none. */
export function ShiftFigure({ story, playerLink, teams, shiftSource, players }: Props) {
  const skaters = story.skaters.map((skater) => ({
    ...skater,
    name: players.get(skater.playerId)?.nameWith(teams[skater.side]) ?? skater.name,
  }));
  const best = greatest(skaters, ({ xgax }) => xgax);
  if (!best) {
    return (
      <Note>
        {shiftSource === "estimated"
          ? "This game's shifts are estimated. They are too rough to show one by one, so there is no shift chart."
          : "This game has no shifts, so there is no shift chart."}
      </Note>
    );
  }
  const skatersOf = (side: Side) =>
    skaters
      .filter((skater) => skater.side === side)
      .sort((a, b) => Number(a.position === "D") - Number(b.position === "D") || iceTime(b) - iceTime(a))
      .map((skater) => ({ ...skater, href: fillHref(playerLink, { id: skater.playerId }) ?? "" }));
  const [seconds] = story.winCurve[story.winCurve.length - 1];
  return (
    <Figure
      id="shifts"
      title={`${best.name} tilted the ice most, by ${formatNumber(best.xgax, "decimal2")} expected goals`}
      subtitle="How each shift's chances compared with what is usual for a shift like it. Each skater's total (xGAx) is at the right."
      note="Solid lines are the team's goals, and dotted lines its opponent's."
    >
      <ColorRamp colors={RAMP} from="Worse than usual" to="Better" />
      {VISITORS_FIRST.map((side) => (
        <ShiftChart
          key={side}
          team={teams[side]}
          skaters={skatersOf(side)}
          goals={story.goals}
          seconds={seconds}
        />
      ))}
    </Figure>
  );
}
