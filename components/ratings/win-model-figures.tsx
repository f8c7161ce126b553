import { COLORS, divergingColor } from "#components/charts/colors.ts";
import { LineFigure, ScatterFigure } from "#components/figure/chart-figures.tsx";
import { Verdict } from "#components/layout/verdict.tsx";
import { formatCount, formatNumber } from "#lib/format/format.ts";
import { REGULATION_SECONDS } from "#lib/hockey/game.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import type { RatedSeasonHead } from "#lib/ratings/summary.ts";
import { winVerdict } from "#lib/ratings/win-calibration.ts";
import { estimateOf } from "#lib/stats/estimate.ts";
import type { SeasonWinCalibration } from "#lib/validation/forecasts/win-study.ts";
import { gameClockAxis, WIN_AXIS } from "./axes.ts";

export function winHeadline({ error }: SeasonWinCalibration): string {
  return `The chances we gave were off by ${formatNumber(100 * error, "decimal1")} percentage points, on average`;
}

export function WinCalibrationFigure({ calibration }: { calibration: SeasonWinCalibration }) {
  const { season, deciles, games } = calibration;
  const { tone, words } = winVerdict(calibration);
  return (
    <ScatterFigure
      id="win-calibration"
      title={winHeadline(calibration)}
      subtitle={`Every minute of regulation in ${formatCount(games, "game")} of ${seasonLabel(season)}, in ten equal groups`}
      note="Bars show the likely range (95%)."
      aside={<Verdict tone={tone}>{words}</Verdict>}
      label="Forecast against observed home wins, by decile"
      diagonal="Perfect calibration"
      x={{ ...WIN_AXIS, label: "Forecast chance of a home win" }}
      y={{ ...WIN_AXIS, label: "Home teams that won" }}
      series={[
        {
          label: "Deciles",
          joined: true,
          points: deciles.map(({ forecast, observed, standardError, games: reached }) => {
            const { low, high } = estimateOf(observed, standardError);
            return {
              x: forecast,
              y: observed,
              low: Math.max(0, low),
              high: Math.min(1, high),
              name: formatCount(reached, "game"),
            };
          }),
        },
      ]}
    />
  );
}

export function WinByLeadFigure({ head: { season, summary } }: { head: RatedSeasonHead }) {
  return (
    <LineFigure
      id="win-by-lead"
      title="What a lead is worth as the clock runs"
      subtitle={`Two average teams, by the model after the last game of ${seasonLabel(season)}, at even strength with both goalies in`}
      label="The home team's chance of winning by lead and time"
      height={400}
      x={gameClockAxis(REGULATION_SECONDS)}
      y={{ ...WIN_AXIS, label: "Home team's chance of winning" }}
      series={summary.winByLead.map(({ lead, curve }) => ({
        label: lead === 0 ? "Tied" : `${lead > 0 ? "Up" : "Down"} ${Math.abs(lead)}`,
        color: lead === 0 ? COLORS.muted : divergingColor(Math.sign(lead) * (0.55 + 0.15 * Math.abs(lead))),
        points: curve.map(([second, y]) => ({ x: second / 60, y })),
      }))}
    />
  );
}
