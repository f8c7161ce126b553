import { median, sum } from "d3-array";
import { COLORS } from "#components/charts/colors.ts";
import { Legend } from "#components/charts/legend.tsx";
import { LineFigure } from "#components/figure/chart-figures.tsx";
import { Figure } from "#components/figure/figure.tsx";
import { EmptyState } from "#components/layout/empty-state.tsx";
import { ShotMap } from "#components/player/shot-map.tsx";
import { HeatKey, HeatMap } from "#components/rink/heat-map.tsx";
import type { MappedShot } from "#lib/boards/profile.ts";
import type { Player, PlayerShot } from "#lib/db/boards/profile.ts";
import type { GameRow } from "#lib/db/boards/splits.ts";
import { formatCount, formatNumber } from "#lib/format/format.ts";
import { distanceToNet, RINK } from "#lib/hockey/rink.ts";
import { roundTo } from "#lib/stats/round-to.ts";
import { DANGER } from "#lib/totals/chances.ts";
import { density, HEAT_UNIT } from "#lib/totals/heat-map.ts";
import { runningTotals } from "#lib/totals/running.ts";

interface Props {
  player: Player;
  /** The games and the strength, in words. */
  games: string;
}

function runningLine(log: readonly GameRow[], pick: (values: GameRow["values"]) => number | null) {
  return runningTotals(log.map(({ values }) => pick(values))).map((y, i) => ({ x: log[i].date, y }));
}

export function GoalsOverTime({ player, games, log }: Props & { log: readonly GameRow[] }) {
  const scored = runningLine(log, ({ goals }) => goals);
  const average = runningLine(log, ({ ixg }) => ixg);
  const [goals, expected] = [scored, average].map((line) => line.at(-1)?.y ?? 0);
  return (
    <LineFigure
      id="goals-over-time"
      title={`${player.lastName} scored ${formatNumber(goals)}, to an average shooter's ${formatNumber(expected, expected < 10 ? "decimal1" : "integer")}`}
      subtitle={`Running totals of goals and expected goals. ${games}.`}
      label={`${player.name}'s goals and expected goals over time`}
      height={380}
      x={{ format: "date" }}
      y={{ label: "Goals", format: "decimal1", zero: true }}
      series={[
        { label: "Goals", points: scored, step: true, dots: log.length === 1 },
        {
          label: "Expected (ixG)",
          shortLabel: "ixG",
          color: COLORS.muted,
          dashed: true,
          points: average,
        },
      ]}
    />
  );
}

export function SavesOverTime({ player, games, log }: Props & { log: readonly GameRow[] }) {
  const saved = runningLine(log, ({ gsax }) => gsax);
  const total = saved.at(-1)?.y ?? 0;
  const onGoal = log.some(({ values }) => "gsax_on_goal" in values)
    ? [
        {
          label: "Shots on goal only",
          shortLabel: "On goal",
          points: runningLine(log, (values) => values.gsax_on_goal),
        },
      ]
    : [];
  return (
    <LineFigure
      id="saves-over-time"
      title={`${player.lastName} ${total < 0 ? "allowed" : "saved"} ${formatNumber(Math.abs(total), "decimal1")} goals more than expected`}
      subtitle={`Running total of goals saved above expected (GSAx). ${games}.`}
      note={
        onGoal.length > 0
          ? "GSAx counts a miss as a save. The shots-on-goal line gives no credit for one."
          : undefined
      }
      label={`${player.name}'s goals saved above expected over time`}
      height={380}
      x={{ format: "date" }}
      y={{ label: "Goals saved above expected", format: "signed1", zero: true }}
      references={[{ y: 0 }]}
      series={[{ label: "GSAx", points: saved, dots: log.length === 1 }, ...onGoal]}
    />
  );
}

/** A goalie faces too many shots to draw, so the routine ones are left off. */
export function ShotMapFigure({ player, games, shots }: Props & { shots: readonly PlayerShot[] }) {
  const inNet = player.subject === "goalies";
  const chosen = shots.filter(({ goal, quality }) => !inNet || goal || quality >= DANGER.high);
  const mapped = chosen.flatMap(({ x, y, xg, goal }): MappedShot[] =>
    x !== null && y !== null && x >= RINK.blueLine ? [[x, y, roundTo(xg, 3), Number(goal)]] : [],
  );
  if (mapped.length === 0) return <EmptyState title="No shots to map">{games}.</EmptyState>;
  const goals = mapped.filter(([, , , goal]) => goal);
  const told = goals.length >= 4 ? goals : mapped;
  const feet = Math.ceil(median(told, ([x, y]) => distanceToNet(x, y)) ?? 0);
  const what = told === goals ? "goals" : inNet ? "best chances" : "shots";
  const color = inNet ? COLORS.low : COLORS.high;
  const unmapped = chosen.length - mapped.length;
  return (
    <Figure
      id="shot-map"
      title={`Half ${inNet ? `the ${what} against ${player.lastName}` : `of ${player.lastName}'s ${what}`} came from within ${feet} feet`}
      subtitle={`Bigger circles were better chances. ${games}.`}
      note={
        unmapped > 0
          ? `Not shown: ${formatCount(unmapped, "shot")} from outside the zone, or with no recorded place.`
          : undefined
      }
    >
      <div className="max-w-md">
        <ShotMap
          label={`Where the shots ${inNet ? "against" : "by"} ${player.name} came from`}
          shots={mapped}
          color={color}
        />
      </div>
      <Legend
        entries={[
          { label: formatCount(goals.length, "goal"), color },
          {
            label: `${formatCount(mapped.length - goals.length, inNet ? "high-danger chance" : "other shot")}${inNet ? " kept out" : ""}`,
            color: COLORS.muted,
            hollow: true,
          },
        ]}
      />
    </Figure>
  );
}

/** The least that is shaded: goals per 100 square feet, over the whole span. */
const SAVED_STEP = 0.25;
const NEAR_FEET = 20;

export function SavesByPlace({ player, games, shots }: Props & { shots: readonly PlayerShot[] }) {
  const savedOn = ({ xg, goal }: PlayerShot) => xg - Number(goal);
  const saved = shots.flatMap(({ x, y }, i) =>
    x !== null && y !== null ? { x, y, weight: savedOn(shots[i]) } : [],
  );
  const [near, far] = [true, false].map((isNear) =>
    sum(saved, ({ x, y, weight }) => (distanceToNet(x, y) <= NEAR_FEET === isNear ? weight : 0)),
  );
  const unplaced = sum(shots, savedOn) - near - far;
  return (
    <Figure
      id="saves-by-place"
      title={`Goals saved above expected: ${formatNumber(near, "signed1")} within ${NEAR_FEET} feet, ${formatNumber(far, "signed1")} beyond`}
      subtitle={`${player.lastName}, by where the shot came from. ${games}.`}
      note={`A goal or two can make a patch.${Math.abs(unplaced) >= 0.05 ? ` Shots with no recorded place add ${formatNumber(unplaced, "signed1")}.` : ""}`}
    >
      <div className="max-w-md lg:pt-6">
        <HeatMap
          label={`${player.name}'s goals saved above expected, by place`}
          values={density(saved)}
          step={SAVED_STEP / HEAT_UNIT}
          good={1}
          measure="gsax_per_100_sq_ft"
        />
      </div>
      <HeatKey good={1} from="Let in more" to="Saved more" />
    </Figure>
  );
}
