import { INK, SERIF, ShareFigure, shareRoute } from "#app/_shared/share-image.tsx";
import { describePeers } from "#components/player/percentile-card.tsx";
import { valueRows } from "#components/player/value-figure.tsx";
import {
  ageAndRole,
  formatWins,
  recentWins,
  valueHeadline,
  valueScope,
} from "#components/player/value-words.ts";
import { describeGames } from "#lib/boards/scope-words.ts";
import type { ValueCard } from "#lib/boards/value-card.ts";
import { queryPercentileCard } from "#lib/db/boards/profile.ts";
import { formatNumber } from "#lib/format/format.ts";
import { STRENGTH_LABELS } from "#lib/hockey/strength.ts";
import { loadPlayer, POSITION_NAMES } from "../load.ts";

export const dynamic = "force-dynamic";

const FIGURES = ["goals", "ixg", "gax", "wins", "sv_pct", "gsax"];
const BARS = 7;

type Bar = { id: string; name: string; percentile: number | null };

function Bars({ title, rows }: { title: string; rows: readonly Bar[] }) {
  return (
    <div style={{ display: "flex", flexDirection: "column", gap: 13 }}>
      <div style={{ fontSize: 17, color: INK.muted }}>{title}</div>
      {rows.slice(0, BARS).map(({ id, name, percentile }) => (
        <div key={id} style={{ display: "flex", flexDirection: "column" }}>
          <div style={{ display: "flex", justifyContent: "space-between", alignItems: "center" }}>
            <div style={{ fontSize: 20 }}>{name}</div>
            <div style={{ fontFamily: SERIF, fontSize: 24 }}>{formatNumber(percentile)}</div>
          </div>
          <div style={{ display: "flex", height: 12, background: INK.wash }}>
            <div
              style={{
                width: `${percentile === null ? 0 : Math.max(1, percentile)}%`,
                background: (percentile ?? 0) < 50 ? INK.orange : INK.blue,
              }}
            />
          </div>
        </div>
      ))}
    </div>
  );
}

function valueShare(name: string, card: ValueCard) {
  const rows = valueRows(card).map((row) => ({ ...row, name: `${row.name}  ${formatWins(row.value)}` }));
  return {
    lede: [valueScope(card), valueHeadline(name, card), ...ageAndRole(card), ""].join(". ").trim(),
    figures: (
      <div style={{ display: "flex", gap: 32 }}>
        {recentWins(card).map(({ label, wins, isProjected }) => (
          <ShareFigure
            key={label}
            label={isProjected ? "Projected" : label}
            value={formatWins(wins)}
            color={isProjected ? INK.muted : INK.ink}
          />
        ))}
      </div>
    ),
    graphic: <Bars title={`Wins, and percentile among regular ${card.peers}`} rows={rows} />,
  };
}

export const GET = shareRoute(async (view, id, read) => {
  const { player, played } = (await loadPlayer(view, id, read)) ?? {};
  if (!player) return undefined;
  const position = POSITION_NAMES[player.position];
  if (!played) return { eyebrow: position, title: player.name, lede: "Dressed, but yet to play." };
  const { filters } = played.profile;
  const eyebrow = `${view.league.name} · ${played.teams.map(({ abbrev }) => abbrev).join("/")} · ${position}`;
  if (played.value) return { eyebrow, title: player.name, ...valueShare(player.lastName, played.value) };
  const card = await queryPercentileCard(view, player, filters, played.hasShifts);
  const title = `Percentile among ${describePeers(card)}, ${STRENGTH_LABELS[card.strength].toLowerCase()}`;
  return {
    eyebrow,
    title: player.name,
    lede: `${describeGames(filters)}. ${played.story}`,
    figures: played.headlines
      .filter(({ metric }) => FIGURES.includes(metric.id))
      .map(({ metric, text }) => <ShareFigure key={metric.id} label={metric.label} value={text} />),
    graphic: card.rows.length > 0 ? <Bars title={title} rows={card.rows} /> : undefined,
  };
});
