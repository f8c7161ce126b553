import { IntervalFigure } from "#components/figure/chart-figures.tsx";
import { columnOf } from "#components/table/columns.ts";
import { DataTable } from "#components/table/data-table.tsx";
import { skaterFormulas } from "#lib/boards/catalogue.ts";
import type { Together } from "#lib/boards/with-without.ts";
import { formatCount, formatNumber, listWords } from "#lib/format/format.ts";
import type { League } from "#lib/hockey/league.ts";
import { clamp } from "#lib/stats/clamp.ts";
import { intervalOf, marginOf } from "./margin.ts";

const COLUMNS = "toi xgf_pct xgf_per60 xga_per60 gf ga gf_pct cf_pct";
/** With less, an interval covers most of the scale and squeezes the others. */
const FEWEST_MINUTES_DRAWN = 10;

function labelled({ rows, skaters }: Together) {
  const names = (ids: number[]) =>
    listWords(ids.map((id) => skaters.find((each) => each.id === id)?.shortName ?? ""));
  return rows.map(({ on, off, values }) => {
    const nobody = ["", `Without ${names(off)}`, "Neither", "None of them"][off.length];
    const label = on.length === 0 ? nobody : off.length === 0 ? names(on) : `${names(on)} only`;
    return { label, values };
  });
}

/** The answer in a sentence. */
export function describeTogether(together: Together): string {
  const [{ label, values }] = labelled(together);
  const { toi, xgf_pct: share } = values;
  if (!toi || share === null) return `${label} had almost no time together at 5 on 5`;
  const minutes = toi < 1 ? "under a minute" : formatCount(Math.round(toi), "minute");
  return `With ${label} on, ${together.team} had ${formatNumber(share, "percent0")} of the expected goals, in ${minutes}`;
}

export function TogetherResult({
  league,
  together,
  scope,
}: {
  league: League;
  together: Together;
  scope: string;
}) {
  const rows = labelled(together);
  const metrics = skaterFormulas(league, COLUMNS).map(({ metric }) => metric);
  const drawn = rows.flatMap((row, index) => {
    const interval = (row.values.toi ?? 0) >= FEWEST_MINUTES_DRAWN && intervalOf(row, "xgf_pct");
    if (!interval) return [];
    return {
      label: index === 0 && rows.length > 2 ? "Together" : row.label,
      value: interval.value,
      low: clamp(interval.low, 0, 1),
      high: clamp(interval.high, 0, 1),
    };
  });
  return (
    <>
      <DataTable
        id="together"
        label={`${rows[0].label}, together and apart. ${scope}`}
        columns={[
          { id: "label", label: "On the ice", wrap: true, sortable: false },
          ...metrics.map((metric) => ({
            ...columnOf(metric),
            detail: metric.id === "xgf_pct" ? "margin" : undefined,
          })),
        ]}
        rows={rows.map(({ label, values }, index) => ({
          label,
          ...values,
          margin: marginOf({ values }, "xgf_pct", "percent1"),
          highlight: index === 0,
        }))}
      />
      {drawn.length > 1 && (
        <IntervalFigure
          id="together"
          title={`${together.team}'s share of the expected goals, with and without ${rows[0].label}`}
          subtitle={scope}
          note={`Lines show the likely range (95%). Where two overlap widely, the gap may be luck. Rows with under ${FEWEST_MINUTES_DRAWN} minutes are left out.`}
          label="Share of expected goals with each choice of the skaters on the ice"
          rows={drawn}
          x={{ label: "Share of expected goals", format: "percent0" }}
          references={[{ x: 0.5, label: "Even" }]}
        />
      )}
    </>
  );
}
