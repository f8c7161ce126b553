import { curveStepAfter, line } from "d3-shape";
import { INK, ShareFigure, shareRoute } from "#app/_shared/share-image.tsx";
import { runningXg } from "#components/games/deserved-figures.tsx";
import type { GameDetail } from "#lib/db/games/game-detail.ts";
import { formatDate, formatNumber } from "#lib/format/format.ts";
import { scorelineHeading } from "#lib/totals/deserved.ts";
import { loadGame } from "../load.ts";

export const dynamic = "force-dynamic";

const ORDER = ["away", "home"] as const;
const COLORS = { home: INK.blue, away: INK.orange };
const [WIDTH, HEIGHT, MARGIN] = [484, 400, 12];

function Race({ detail: { shots, game, summary } }: { detail: GameDetail }) {
  const most = Math.max(summary.home.xg, summary.away.xg, 0.1);
  const left = ({ x }: { x: number }) => MARGIN + ((WIDTH - 2 * MARGIN) * 60 * x) / game.seconds;
  const top = ({ y }: { y: number }) => HEIGHT - MARGIN - ((HEIGHT - 2 * MARGIN) * y) / most;
  const steps = line<{ x: number; y: number }>(left, top).curve(curveStepAfter);
  return (
    <div style={{ display: "flex", flexDirection: "column", gap: 12 }}>
      <div style={{ fontSize: 19, color: INK.muted }}>Expected goals through the game. Dots are goals.</div>
      <svg aria-hidden="true" width={WIDTH} height={HEIGHT}>
        <path d={`M0,${HEIGHT - MARGIN}H${WIDTH}`} stroke={INK.wash} strokeWidth={2} />
        {ORDER.map((side) => {
          const points = runningXg(shots, side, game.seconds);
          return (
            <g key={side}>
              <path
                d={steps(points) ?? ""}
                fill="none"
                stroke={COLORS[side]}
                strokeWidth={4}
                strokeLinejoin="round"
              />
              {points
                .filter(({ note }) => note)
                .map((goal) => (
                  <circle
                    key={goal.x}
                    cx={left(goal)}
                    cy={top(goal)}
                    r={9}
                    fill={COLORS[side]}
                    stroke={INK.paper}
                    strokeWidth={2}
                  />
                ))}
            </g>
          );
        })}
      </svg>
    </div>
  );
}

export const GET = shareRoute(async (view, id, read) => {
  const detail = await loadGame(view, id, read);
  if (!detail) return undefined;
  const { summary, verdict } = detail;
  return {
    eyebrow: `${view.league.name} · ${formatDate(summary.date, "weekday")}`,
    title: scorelineHeading(summary),
    lede: `${verdict.headline}. ${verdict.detail}`,
    figures: ORDER.map((side) => (
      <ShareFigure
        key={side}
        label={summary[side].name}
        value={`${formatNumber(summary[side].xg, "decimal1")} xG`}
        color={COLORS[side]}
      />
    )),
    graphic: <Race detail={detail} />,
  };
});
