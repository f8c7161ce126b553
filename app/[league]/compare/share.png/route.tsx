import { extent } from "d3-array";
import { drawable, INK, SERIF, shareRoute } from "#app/_shared/share-image.tsx";
import type { Ranked } from "#components/compare/measures.ts";
import { formatNumber } from "#lib/format/format.ts";
import { loadComparison } from "../load.ts";

export const dynamic = "force-dynamic";

/** Each bar runs from the measure's average. */
function Bars({ measure: { name, format, even = 0 }, rows }: Ranked) {
  const [low = 0, high = 0] = extent([even, ...rows.map(({ value }) => value)]);
  const percent = (length: number) => `${(100 * length) / (high - low || 1)}%`;
  return (
    <div style={{ display: "flex", flexDirection: "column", gap: rows.length > 4 ? 14 : 28 }}>
      <div style={{ fontSize: 20, color: INK.muted }}>
        {even ? `${name}, drawn from ${formatNumber(even, "percent0")}` : name}
      </div>
      {rows.map(({ label, value }) => (
        <div key={label} style={{ display: "flex", flexDirection: "column" }}>
          <div style={{ display: "flex", justifyContent: "space-between", alignItems: "center" }}>
            <div style={{ fontSize: 21 }}>{drawable(label)}</div>
            <div style={{ fontFamily: SERIF, fontSize: 30 }}>{formatNumber(value, format)}</div>
          </div>
          <div style={{ display: "flex", height: 16, background: INK.wash }}>
            <div
              style={{
                marginLeft: percent(Math.min(value, even) - low),
                width: percent(Math.abs(value - even)),
                background: value < even ? INK.orange : INK.blue,
              }}
            />
          </div>
        </div>
      ))}
    </div>
  );
}

export const GET = shareRoute(async (view, _, read) => {
  const { title, games, lead } = await loadComparison(view, read);
  return (
    lead && {
      eyebrow: `${view.league.name} · ${games}`,
      title,
      lede: `${lead.story}.`,
      graphic: <Bars {...lead} />,
    }
  );
});
