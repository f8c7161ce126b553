import { reliabilityPoint } from "#components/calibration/reliability.ts";
import { COLORS } from "#components/charts/colors.ts";
import { IntervalFigure, ScatterFigure } from "#components/figure/chart-figures.tsx";
import { Columns } from "#components/layout/section.tsx";
import { DataTable } from "#components/table/data-table.tsx";
import { FindingLine } from "#components/validation/finding-line.tsx";
import { formatCount, formatNumber } from "#lib/format/format.ts";
import { CHECKPOINTS, type OddsRecord, oddsFinding } from "#lib/validation/season-odds.ts";
import { periodLabel } from "#lib/validation/words.ts";

const percent = (share: number) => formatNumber(share, "percent0");

/** How the playoff odds and projected points of finished seasons turned out. */
export function PlayoffOddsRecord(record: Omit<OddsRecord, "calls">) {
  const { overall, seasons, calibration } = record;
  const ahead = overall.filter(({ saved }) => saved.low > 0).length;
  const surest = calibration[calibration.length - 1];
  return (
    <>
      <FindingLine finding={oddsFinding(record)} />
      <Columns>
        <ScatterFigure
          id="playoff-calibration"
          title={`Teams given ${percent(surest.expected / surest.count)} on average made it ${percent(surest.observed / surest.count)} of the time`}
          subtitle="Playoff odds at every check, grouped by the chance given"
          note="Lines show the likely range (95%) if every call stood alone. A team is counted at each check, so the true range is wider."
          label="Forecast against observed playoff places"
          diagonal="Perfect calibration"
          x={{ label: "Chance of the playoffs", format: "percent0", domain: [0, 1] }}
          y={{ label: "Teams that made it", format: "percent0", domain: [0, 1] }}
          series={[
            {
              label: "Groups of teams",
              joined: true,
              color: COLORS.accent,
              points: calibration.map(({ from, to, ...bin }) => ({
                ...reliabilityPoint(bin),
                name: `${formatCount(bin.count, "call")} of ${percent(from)} to ${percent(to)}`,
              })),
            },
          ]}
        />
        <IntervalFigure
          id="playoff-brier"
          title={`The lead over coin flips is clear at ${ahead} of ${formatCount(overall.length, "stage")} of the season`}
          subtitle="How much better the playoff odds scored, over all seasons. Left of zero, ours were worse."
          note="Lines show the likely range (95%). One that crosses zero could be luck."
          label="Brier score saved against coin flips, through the season"
          x={{ label: "Brier score saved", format: "signed3", zero: true }}
          references={[{ x: 0 }]}
          rows={overall.map(({ played, saved }) => ({ label: CHECKPOINTS.get(played) ?? "", ...saved }))}
        />
      </Columns>
      <DataTable
        id="playoffs"
        label="Playoff odds and projected points, against coin flips"
        columns={[
          { id: "checkpoint", label: "Check", detail: "period" },
          {
            id: "brier",
            label: "Our odds",
            definition: "The Brier score of the playoff odds: their average squared miss. Lower is better.",
            format: "decimal4",
          },
          {
            id: "coinBrier",
            label: "Coin flips",
            definition: "The same, from that day's table with every game to come a coin flip.",
            format: "decimal4",
          },
          { id: "best", label: "Better", tone: "tone" },
          {
            id: "miss",
            label: "Points missed by",
            definition: "How far projected points were from the final total, on average.",
            format: "decimal1",
          },
          { id: "coinMiss", label: "By coin flips", format: "decimal1" },
          {
            id: "held",
            label: "Range held",
            definition: "The share of final totals inside their 80% range.",
            format: "percent0",
          },
          { id: "teams", label: "Teams", format: "integer" },
        ]}
        rows={[...overall, ...seasons].map(({ saved, ...row }) => ({
          ...row,
          checkpoint: CHECKPOINTS.get(row.played),
          period: periodLabel(row.season),
          best: saved.value > 0 ? "Ours" : "Coin flips",
          tone: saved.value > 0 ? "good" : "warn",
          highlight: row.season === null,
        }))}
      />
    </>
  );
}
