import { greatest, sum } from "d3-array";
import { sequentialColor } from "#components/charts/colors.ts";
import { IntervalFigure } from "#components/figure/chart-figures.tsx";
import { type Drivers, edgeOf } from "#lib/forecasts/forecast.ts";
import type { ResultChances, ScoreChance } from "#lib/forecasts/scores.ts";
import type { Stakes } from "#lib/forecasts/season/odds.ts";
import { formatNumber, possessive } from "#lib/format/format.ts";
import { type GameType, otherSide, type Side } from "#lib/hockey/game.ts";
import { sigmoid } from "#lib/stats/sigmoid.ts";
import { formatChance } from "#lib/totals/deserved.ts";
import { SIDE_COLORS, VISITORS_FIRST } from "./shot-words.ts";

interface Props {
  /** What to call each team. */
  places: Record<Side, string>;
}

const CHANCE_AXIS = { label: "Chance", format: "percent1" } as const;
const paler = (side: Side) => sequentialColor(0.55, SIDE_COLORS[side]);

/** `a 60% chance`, `an 8% chance`. */
export function chanceWithArticle(chance: number): string {
  const words = formatChance(chance);
  return `${/^(8|11|18|over|under)/.test(words) ? "an" : "a"} ${words} chance`;
}

export function ResultsFigure({ places, results, type }: Props & { results: ResultChances; type: GameType }) {
  const extra = type === "playoffs" ? "overtime" : "overtime or a shootout";
  const row = (side: Side, ending: "Regulation" | "ExtraTime") => ({
    label: `${places[side]} in ${ending === "Regulation" ? "regulation" : extra}`,
    value: results[`${side}${ending}`],
    color: ending === "Regulation" ? SIDE_COLORS[side] : paler(side),
  });
  return (
    <IntervalFigure
      id="results"
      title={`There is ${chanceWithArticle(results.homeExtraTime + results.awayExtraTime)} of overtime`}
      subtitle="The four ways the game can end"
      label="The chance of each result"
      mark="bar"
      x={CHANCE_AXIS}
      rows={[
        row("away", "Regulation"),
        row("away", "ExtraTime"),
        row("home", "ExtraTime"),
        row("home", "Regulation"),
      ]}
    />
  );
}

const SCORES_SHOWN = 12;

/** `scores` are likeliest first. */
export function ScoresFigure({ places, scores }: Props & { scores: readonly ScoreChance[] }) {
  const rows = scores.slice(0, SCORES_SHOWN).map(({ home, away, extraTime, chance }) => {
    const winner = home > away ? "home" : "away";
    return {
      label: `${places[winner]} ${Math.max(home, away)}–${Math.min(home, away)}${extraTime ? " (OT)" : ""}`,
      value: chance,
      color: extraTime ? paler(winner) : SIDE_COLORS[winner],
    };
  });
  return (
    <IntervalFigure
      id="scores"
      title={`The likeliest score, ${rows[0].label}, has only ${chanceWithArticle(rows[0].value)}`}
      subtitle={`These ${rows.length} scores together have ${chanceWithArticle(sum(rows, ({ value }) => value))}`}
      label="The likeliest final scores"
      mark="bar"
      x={CHANCE_AXIS}
      rows={rows}
    />
  );
}

const DRIVER_WORDS: Record<keyof Drivers, { label: string; reason: string }> = {
  skaters: { label: "Team play", reason: "being the stronger team" },
  goaltending: { label: "Goaltending", reason: "goaltending" },
  homeIce: { label: "Home ice", reason: "home ice" },
  rest: { label: "Rest", reason: "being better rested" },
  lineups: { label: "Line-ups", reason: "who is in the line-up" },
};

/** The favourite, and its chance above even, shared among the drivers in proportion to their log-odds. */
export function favouriteOf(drivers: Drivers) {
  const edge = edgeOf(drivers);
  const side: Side = edge >= 0 ? "home" : "away";
  const chance = sigmoid(Math.abs(edge));
  const perEdge = edge === 0 ? 0.25 : (chance - 0.5) / edge;
  const parts = (Object.keys(DRIVER_WORDS) as (keyof Drivers)[]).map((id) => ({
    ...DRIVER_WORDS[id],
    value: drivers[id] * perEdge,
  }));
  return { side, chance, parts, reason: greatest(parts, ({ value }) => value)?.reason };
}

export function DriversFigure({ places, drivers }: Props & { drivers: Drivers }) {
  const { side, chance, parts, reason } = favouriteOf(drivers);
  return (
    <IntervalFigure
      id="drivers"
      title={`${possessive(places[side])} edge comes mostly from ${reason}`}
      subtitle={`What moves ${possessive(places[side])} chance from 50% to ${formatNumber(chance, "percent1")}`}
      label="What drives the forecast"
      mark="bar"
      x={{ label: "Change in the chance of winning", format: "signedPercent1" }}
      rows={parts
        .filter(({ value }) => value !== 0)
        .map(({ label, value }) => ({
          label,
          value,
          color: SIDE_COLORS[value > 0 ? side : otherSide(side)],
        }))}
    />
  );
}

/** Less than this between a win and a loss is nothing to speak of. */
const SLIGHTEST_STAKE = 0.005;

export function stakeWords(type: GameType): string {
  return type === "playoffs" ? "of winning the series" : "of making the playoffs";
}

/** A result that ends a series is certain, which no simulated chance of the playoffs is. */
function formatStake(chance: number, type: GameType): string {
  const endsSeries = type === "playoffs" && (chance === 0 || chance === 1);
  return endsSeries ? formatNumber(chance, "percent0") : formatChance(chance);
}

export function StakesFigure({ places, stakes, type }: Props & { stakes: Stakes; type: GameType }) {
  const swing = (side: Side) => stakes[side].ifWin - stakes[side].ifLoss;
  const side = greatest(VISITORS_FIRST, swing) ?? "home";
  return (
    <IntervalFigure
      id="stakes"
      title={
        swing(side) < SLIGHTEST_STAKE
          ? `The result barely moves either side's chance ${stakeWords(type)}`
          : `${possessive(places[side])} chance ${stakeWords(type)} is ${formatStake(stakes[side].ifWin, type)} with a win, and ${formatStake(stakes[side].ifLoss, type)} with a loss`
      }
      subtitle="From playing out the rest of the season many times"
      label={`Each side's chance ${stakeWords(type)}, after a win and after a loss`}
      mark="bar"
      x={{ ...CHANCE_AXIS, domain: [0, 1] }}
      rows={VISITORS_FIRST.flatMap((each) => [
        { label: `${places[each]} after a win`, value: stakes[each].ifWin, color: SIDE_COLORS[each] },
        { label: `${places[each]} after a loss`, value: stakes[each].ifLoss, color: paler(each) },
      ])}
    />
  );
}
