import { INK, SERIF, ShareFigure, shareRoute } from "#app/_shared/share-image.tsx";
import { describePeers } from "#components/player/percentile-card.tsx";
import type { PercentileCard } from "#lib/boards/profile.ts";
import { describeGames } from "#lib/boards/scope-words.ts";
import { queryPercentileCard } from "#lib/db/boards/profile.ts";
import { STRENGTH_LABELS } from "#lib/hockey/strength.ts";
import { loadPlayer, POSITION_NAMES } from "../load.ts";

export const dynamic = "force-dynamic";

const FIGURES = ["goals", "ixg", "gax", "wins", "sv_pct", "gsax"];
const BARS = 7;

function Bars({ card }: { card: PercentileCard }) {
  return (
    <div style={{ display: "flex", flexDirection: "column", gap: 13 }}>
      <div style={{ fontSize: 17, color: INK.muted }}>
        {`Percentile among ${describePeers(card)}, ${STRENGTH_LABELS[card.strength].toLowerCase()}`}
      </div>
      {card.rows.slice(0, BARS).map(({ id, name, percentile }) => (
        <div key={id} style={{ display: "flex", flexDirection: "column" }}>
          <div style={{ display: "flex", justifyContent: "space-between", alignItems: "center" }}>
            <div style={{ fontSize: 20 }}>{name}</div>
            <div style={{ fontFamily: SERIF, fontSize: 24 }}>{String(percentile)}</div>
          </div>
          <div style={{ display: "flex", height: 12, background: INK.wash }}>
            <div
              style={{
                width: `${Math.max(1, percentile)}%`,
                background: percentile < 50 ? INK.orange : INK.blue,
              }}
            />
          </div>
        </div>
      ))}
    </div>
  );
}

export const GET = shareRoute(async (view, id, read) => {
  const { player, played } = (await loadPlayer(view, id, read)) ?? {};
  if (!player) return undefined;
  const position = POSITION_NAMES[player.position];
  if (!played) return { eyebrow: position, title: player.name, lede: "Dressed, but yet to play." };
  const { filters } = played.profile;
  const card = await queryPercentileCard(view, player, filters, played.hasShifts);
  return {
    eyebrow: `${view.league.name} · ${played.teams.map(({ abbrev }) => abbrev).join("/")} · ${position}`,
    title: player.name,
    lede: `${describeGames(filters)}. ${played.story}`,
    figures: played.headlines
      .filter(({ metric }) => FIGURES.includes(metric.id))
      .map(({ metric, text }) => <ShareFigure key={metric.id} label={metric.label} value={text} />),
    graphic: card.rows.length > 0 ? <Bars card={card} /> : undefined,
  };
});
