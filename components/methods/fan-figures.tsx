import { greatest } from "d3-array";
import { COLORS } from "#components/charts/colors.ts";
import { IntervalFigure } from "#components/figure/chart-figures.tsx";
import { formatCount, formatNumber } from "#lib/format/format.ts";
import type { Band } from "#lib/validation/calibration/judge.ts";
import { addTallies, NO_SHOTS } from "#lib/validation/calibration/tally.ts";
import { bandWords } from "#lib/validation/calibration/words.ts";
import { oneIn } from "./words.ts";

const percent = (part: number, { shots }: Band) => formatNumber(part / shots, "percent1");

/** What the model said of each band of shots, and what happened. */
export function PromiseFigure({ bands }: { bands: readonly Band[] }) {
  const all = bands.reduce(addTallies, NO_SHOTS);
  const richest = greatest(bands, ({ xg }) => xg);
  if (!richest) return null;
  const worst = greatest(bands, ({ goals, xg, shots }) => Math.abs(goals - xg) / shots) ?? richest;
  return (
    <>
      <p>
        Of the {formatCount(all.shots, "shot")} that it has valued in advance, {oneIn(all.goals / all.shots)}{" "}
        went in. It expected {formatCount(Math.round(all.xg), "goal")} from them, and there were{" "}
        {formatNumber(all.goals)}. Its widest miss was on shots rated {bandWords(worst)}, where it said{" "}
        {percent(worst.xg, worst)} and {percent(worst.goals, worst)} scored.
      </p>
      <IntervalFigure
        id="promise"
        title={`Shots given about ${percent(richest.xg, richest)} went in ${percent(richest.goals, richest)} of the time`}
        subtitle="Shots grouped by the chance that the model gave them, all seasons"
        label="Forecast and actual scoring for each group of shots"
        mark="bar"
        x={{ label: "Share of shots", format: "percent1" }}
        rows={bands.flatMap((band) => [
          {
            label: `Rated ${bandWords(band)}`,
            series: "Expected to score",
            value: band.xg / band.shots,
            color: COLORS.muted,
          },
          {
            label: `Rated ${bandWords(band)}`,
            series: "Scored",
            value: band.goals / band.shots,
            color: COLORS.accent,
          },
        ])}
      />
    </>
  );
}
